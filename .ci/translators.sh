# shellcheck shell=bash
# Installs the real models and the server that the translators' tests run against, and exports
# the variables that switch those tests on. Source it with the project's virtual environment active.

install_translators() {
    local here parts
    here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd) || return
    parts="${XDG_CACHE_HOME:-$HOME/.cache}/doclint-mt-ci"
    mkdir -p "$parts" || return

    # The `local` extra, and the library that writes llama.cpp's model format.
    local packages=(ctranslate2 huggingface-hub safetensors sentencepiece gguf)
    if command -v uv >/dev/null; then
        uv pip install --quiet "${packages[@]}" || return
    else
        python -m pip install --quiet "${packages[@]}" || return
    fi
    # The tests download these two by name, as a user would.
    export DOCLINT_MT_TEST_MODELS=google/flan-t5-small,google-t5/t5-small

    local server
    server=$(command -v llama-server || echo "$parts/llama.cpp/bin/llama-server")
    if [ ! -x "$server" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "The tests against llama.cpp need llama-server or micromamba on the PATH." >&2
            return 1
        fi
        micromamba create --yes --quiet --prefix "$parts/llama.cpp" \
            --override-channels --channel conda-forge 'llama.cpp=*=cpu*' || return
    fi
    if [ ! -f "$parts/smollm2.gguf" ]; then
        python "$here/make_gguf.py" "$parts/smollm2.gguf" || return
    fi
    export DOCLINT_MT_TEST_LLAMA_SERVER="$server"
    export DOCLINT_MT_TEST_GGUF="$parts/smollm2.gguf"
}

install_translators
