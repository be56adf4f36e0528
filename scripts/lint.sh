#!/usr/bin/env bash
# usage: lint.sh BUILD [FILE.cpp...]
# clang-tidy is slow, so a file that has passed is skipped until it, a header of ours that it
# includes, or the configuration changes.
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
        echo "$configuration $file"
        g++ -MM -MG -nostdinc -Ishared -Iatlas-packer -Igame -Ieditor -Itests "$file" |
            tr ' ' '\n' | grep -E '\.(h|cpp)$' | sort -u | xargs cat 2>/dev/null
    } | sha256sum | cut -d' ' -f1)
    [[ ! -f $stamp ]] || return 0
    if ! output=$(clang-tidy-19 --quiet -p "$database" "$file" 2>&1); then
        grep -v 'warnings\? generated' <<<"$output"
        return 1
    fi
    touch "$stamp"
}

tracked run .ci/run '*.sh' | xargs shellcheck -x
tracked '*.cpp' '*.h' | xargs clang-format-19 --dry-run --Werror

cache=${XDG_CACHE_HOME:-$HOME/.cache}/pixel-raiders/lint
database=$build/lint
mkdir -p "$cache" "$database"
# Clang cannot read GCC's precompiled headers, does not know all of its warnings, and finds a
# deprecated call inside libstdc++ 12's own stable_sort.
sed -E 's/ -Wall / -Wall -Wno-deprecated-declarations /
    s/ -Winvalid-pch -include [^ ]+//; s/ -Wno-(restrict|maybe-uninitialized)//g' \
    "$build/compile_commands.json" >"$database/compile_commands.json"
configuration=$({ clang-tidy-19 --version | head -1 && cat .clang-tidy cmake/Toolchain.cmake; } | sha256sum)
export cache database configuration
export -f tidy

if (($# == 0)); then
    mapfile -t files < <(tracked '*.cpp')
    set -- "${files[@]}"
fi
# shellcheck disable=SC2016  # $1 is the inner shell's
printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 bash -c 'tidy "$1"' tidy
echo "lint: $# files are clean"
