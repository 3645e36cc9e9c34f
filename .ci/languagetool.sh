# shellcheck shell=bash
# Fetches LanguageTool with Maven, starts its server on loopback, and exports the variables that
# switch on the tests against it. Source it with the project's virtual environment active.
# The server stops when the sourcing shell ends.

start_languagetool() {
    local here home folder port
    if ! { command -v java && command -v mvn; } >/dev/null; then
        echo "The tests against LanguageTool need Java 17 and Maven on the PATH." >&2
        return 1
    fi
    if command -v uv >/dev/null; then
        uv pip install --quiet "language-tool-python>=3.4,<3.5" || return
    else
        python -m pip install --quiet "language-tool-python>=3.4,<3.5" || return
    fi

    here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd) || return
    home="${XDG_CACHE_HOME:-$HOME/.cache}/doclint-mt-ci/languagetool"
    # The folder and the jar are named as language-tool-python expects of a local LanguageTool.
    folder="$home/LanguageTool-6.8"
    if [ ! -f "$folder/languagetool-server.jar" ]; then
        mvn --batch-mode --quiet --file "$here/languagetool/pom.xml" dependency:copy-dependencies \
            -DincludeScope=runtime -DoutputDirectory="$folder/libs" || return
        python "$here/languagetool/make_jar.py" "$folder" || return
    fi

    port=$(python -c "
import socket
with socket.create_server(('127.0.0.1', 0)) as free:
    print(free.getsockname()[1])") || return
    # Without --public the server listens on loopback only.
    java -Xmx1g -cp "$folder/languagetool-server.jar" org.languagetool.server.HTTPServer \
        --port "$port" >"$home/server.log" 2>&1 </dev/null &
    local server=$! shell=$$
    # A watcher, as a trap would replace the one that the sourcing script may have set.
    (
        while kill -0 "$shell" && kill -0 "$server"; do sleep 1; done
        kill "$server"
    ) >/dev/null 2>&1 </dev/null &
    disown "$server" $!  # so that a plain `wait` in that script does not wait for them

    local url="http://127.0.0.1:$port" _
    for _ in $(seq 90); do
        if curl --silent --fail --noproxy '*' --max-time 5 "$url/v2/healthcheck" >/dev/null; then
            export DOCLINT_MT_TEST_LANGUAGETOOL_URL="$url"
            export DOCLINT_MT_TEST_LANGUAGETOOL_HOME="$home"
            return
        fi
        kill -0 "$server" 2>/dev/null || break
        sleep 1
    done
    echo "LanguageTool did not start:" >&2
    tail -n 20 "$home/server.log" >&2
    return 1
}

start_languagetool
