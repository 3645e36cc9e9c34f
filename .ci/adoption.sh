# shellcheck shell=bash
# Source this from the top of the project, with its virtual environment active. It installs the
# tools that test the hook and the action, and switches those tests on.

if python -m pip --version >/dev/null 2>&1; then
    python -m pip install --quiet --disable-pip-version-check pre-commit pyyaml zizmor || return
else
    uv pip install --quiet pre-commit pyyaml zizmor || return
fi

# actionlint's makers publish no Python package. It checks shell steps only if shellcheck is there.
if ! { command -v actionlint && command -v shellcheck; } >/dev/null; then
    adoption_tools="$PWD/.cache/actionlint"
    if [ ! -x "$adoption_tools/bin/actionlint" ]; then
        micromamba create --quiet --yes --prefix "$adoption_tools" \
            --override-channels --channel conda-forge actionlint shellcheck || return
    fi
    export PATH="$PATH:$adoption_tools/bin"
fi

# With this set, a missing tool fails its test instead of skipping it.
export DOCLINT_MT_TEST_INSTALLS=1
