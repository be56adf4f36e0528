#!/usr/bin/env bash
# usage: building.sh REVISION...
# For each revision, in a fresh clone with empty caches: the time until ./run has a game to play,
# until the rest of .ci/run has ended, and to build again after a change to one mode's rules.
set -euo pipefail
repository=$(git -C "$(dirname "${BASH_SOURCE[0]}")" rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export RAIDERS_WERROR=1

timed() {
    local start=$SECONDS
    "$@" >"$work/log" 2>&1 || { tail -n 60 "$work/log" && exit 1; }
    printf '  %-24s %5d s\n' "$*" $((SECONDS - start))
}

for revision; do
    place=$(mktemp -d -p "$work")
    export XDG_CACHE_HOME=$place/cache CCACHE_DIR=$place/ccache
    git clone --quiet "$repository" "$place/clone"
    cd "$place/clone"
    git checkout --quiet --detach "$(git -C "$repository" rev-parse "$revision")"
    echo "Building $revision"
    timed ./run --list
    timed .ci/run
    echo 'int benchmarkChange() { return 1; }' >>"$(git ls-files '*/racer/rules.cpp')"
    timed ./run build
done
