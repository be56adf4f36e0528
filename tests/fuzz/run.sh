#!/usr/bin/env bash
# usage: run.sh BUILD [SECONDS] [READER...]
# What a run finds is written to tests/fuzz/finds/, where the tests pick it up.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
seconds=${2:-600}
shift $(($# > 1 ? 2 : 1))
(($# > 0)) || set -- pack project level atlas aseprite replay sound

status=0
for reader; do
    corpus=$build/corpus/$reader
    mkdir -p "$corpus" "$here/finds"
    FUZZ_READER=$reader FUZZ_CORPUS=$corpus "$build/tests/fuzz/fuzzer" "$corpus" \
        -max_total_time="$seconds" -max_len=100000 -timeout=25 -report_slow_units=25 \
        -malloc_limit_mb=1000 -artifact_prefix="$here/finds/$reader-" \
        >"$build/$reader.log" 2>&1 || status=1
    echo "$reader: $(grep -E '^(Done|SUMMARY)' "$build/$reader.log" | head -1) (see $build/$reader.log)"
done
exit "$status"
