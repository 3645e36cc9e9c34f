# shellcheck shell=bash
# Installs what the tests of the HTML report need. Source it with the virtual environment active.

if ! command -v chromium >/dev/null && ! command -v chromium-browser >/dev/null; then
    as_root=()
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core
fi
python -m pip install --quiet "playwright>=1.49"
