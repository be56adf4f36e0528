#!/usr/bin/env bash
# usage: run.sh BUILD [SECONDS] [READER...]
# What a run finds is written to tests/fuzz/finds/, where the tests pick it up.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
seconds=${2:-600}
shift $(($# > 1 ? 2 : 1))

# The source files over which each reader's coverage is counted.
declare -A sources=(
    [pack]='pack_file|pack_loader|atlas_builder'
    [project]='project_json|validate|path_points|parts/[a-z]+'
    [level]='level_json|validate|modes/[a-z]+/(setup|rules|waves)'
    [shell]='shell|words|layout/[a-z]+|typesetter'
    [replay]='replay_file|stage_json'
    [challenge]='challenge'
    [saves]='saves/(preferences|progress|scores|user_file)'
    [sound]='audio/[a-z]+|wave_file|vorbis_stream'
    [atlas]='atlas_json_reader|atlas_builder|importers/([a-z]+_reader|xml_tree)'
    [aseprite]='aseprite_[a-z]+|blend_modes'
    [picture]='nine_patch|clip|animation|animated_png|(gif|webp)_decoder'
    [photoshop]='photoshop_picture'
    [build]='build_file'
    [tps]='tps_(project|value)'
    [map]='tiled/[a-z_]+|map_import|zstd_stream'
    [font]='font_import|pixel_font|typesetter'
)
(($# > 0)) || set -- "${!sources[@]}"

# Prints how many lines of its source files a reader's run has reached.
coverage() {
    llvm-profdata-19 merge -o "$build/$1.profdata" "$build/$1.profraw" || return 0
    llvm-cov-19 export -format=lcov -summary-only -instr-profile "$build/$1.profdata" "$fuzzer" |
        awk -F: -v files="/(${sources[$1]})[.]cpp$" '
            $1 == "SF" {counts = $2 ~ files}
            counts && $1 == "LH" {reached += $2}
            counts && $1 == "LF" {all += $2}
            END {printf "%d of %d lines", reached, all}'
}

fuzzer=$build/tests/fuzz/fuzzer
export ASAN_SYMBOLIZER_PATH=/usr/bin/llvm-symbolizer-19
status=0
for reader; do
    corpus=$build/corpus/$reader
    log=$build/$reader.log
    mkdir -p "$corpus" "$here/finds"
    rm -f "$build/$reader.profraw"
    LLVM_PROFILE_FILE=$build/$reader.profraw FUZZ_READER=$reader FUZZ_CORPUS=$corpus "$fuzzer" "$corpus" \
        -max_total_time="$seconds" -max_len=100000 -timeout=25 -report_slow_units=25 \
        -malloc_limit_mb=1000 -artifact_prefix="$here/finds/$reader-" \
        >"$log" 2>&1 || status=1
    echo "$reader: $(grep -E '^(Done|SUMMARY)' "$log" | head -1); $(coverage "$reader") (see $log)"
done
exit "$status"
