#!/usr/bin/env bash
# usage: lint.sh BUILD [FILE.cpp...]
# clang-tidy is slow, so it reads files in the batches in which they are compiled, and a batch that
# has passed is skipped until one of our files in it, or the configuration, changes.
set -euo pipefail
build=$1
shift
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tracked() {
    git ls-files --cached --others --exclude-standard "$@" | while read -r file; do
        [[ ! -f $file ]] || echo "$file"
    done
}

tidy() {
    local file=$1 stamp output
    stamp=$cache/$({
        echo "$configuration"
        # Paths within the checkout, since its own may have spaces.
        sed "s|$PWD/||" "$file" | tee /dev/fd/3 |
            g++ -x c++ -MM -MG -nostdinc -Ishared -Iatlas-packer -Igame -Ieditor -Itests - |
            tr ' ' '\n' | grep -E '\.(h|cpp)$' | sort -u | xargs cat 2>/dev/null
    } 3>&1 | sha256sum | cut -d' ' -f1)
    [[ ! -f $stamp ]] || return 0
    if ! output=$(clang-tidy-19 --quiet -p "$database" "$file" 2>&1); then
        grep -v 'warnings\? generated' <<<"$output"
        return 1
    fi
    touch "$stamp"
}

tracked run .ci/run '*.sh' | xargs shellcheck -x
tracked '*.c' '*.cpp' '*.h' | xargs clang-format-19 --dry-run --Werror
npx eslint .
npx tsc

cache=${XDG_CACHE_HOME:-$HOME/.cache}/pixel-raiders/lint
database=$build/lint
mkdir -p "$cache" "$database"
# Clang does not know all of GCC's warnings, and finds a deprecated call inside libstdc++ 12's own
# stable_sort.
# The web host is only in the build for WebAssembly.
node -e 'const [desktop, web] = process.argv.slice(1).map((file) => require(file));
    console.log(JSON.stringify([...desktop, ...web.filter(({file}) => /raiders_web.dir|game.web/.test(file))], null, 1))' \
    "$build/compile_commands.json" "$build/web/compile_commands.json" |
    sed -E 's/ -Wall / -Wall -Wno-deprecated-declarations /
        s/ -Wno-(restrict|maybe-uninitialized|subobject-linkage)| --param=[a-z0-9=-]*//g
        s/ -include [^"]*cmake_pch[.]hxx//' >"$database/compile_commands.json"
configuration=$({ clang-tidy-19 --version | head -1 && cat .clang-tidy cmake/Toolchain.cmake; } | sha256sum)
export cache database configuration
export -f tidy

# Prints the batch that a file is compiled in, or else the file.
batch_of() {
    local batch
    for batch in "${batches[@]}"; do
        if [[ $(<"$batch") == *"/$1\""* ]]; then
            echo "$batch"
            return
        fi
    done
    echo "$1"
}

mapfile -t batches < <(sed -nE 's/^ *"file": "(.*\/Unity\/[^"]*)".*/\1/p' "$database/compile_commands.json")
if (($# == 0)); then
    mapfile -t files < <(tracked '*.cpp')
    set -- "${files[@]}"
fi
# shellcheck disable=SC2016  # $1 is the inner shell's
for file; do batch_of "$file"; done | sort -u |
    xargs -d '\n' -P "$(nproc)" -n 1 bash -c 'tidy "$1"' tidy
echo "lint: $# files are clean"
