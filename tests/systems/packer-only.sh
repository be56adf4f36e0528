#!/usr/bin/env bash
# usage: packer-only.sh BUILD
# Builds and installs the packer where CMake may find nothing for windows or sound.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1/packer-only
cmake -S "$checkout" -B "$build" -G Ninja --log-level=WARNING --no-warn-unused-cli \
    -DRAIDERS_PACKER_ONLY=ON -DRAIDERS_WERROR=ON -DCMAKE_CXX_FLAGS_RELEASE=-O0 \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Qt6Widgets,Qt6OpenGL,Qt6OpenGLWidgets,SDL2}=ON
cmake --build "$build"
cmake --install "$build" --prefix "$build/installed" >/dev/null
packer=$build/installed/bin/atlas-packer
if { ninja -C "$build" -t deps && readelf -d "$packer"; } |
    grep -E '/(QtWidgets|QtOpenGL|SDL2|vorbis|ogg)/|NEEDED.*(Widgets|OpenGL|SDL|vorbis|ogg)'; then
    echo "The packer uses these." >&2
    exit 1
fi
"$packer" pack "$checkout/assets/sprites" -o "$build/out/sprites"
"$packer" verify "$build/out/sprites.json" "$checkout/assets/sprites"
