#!/usr/bin/env bash
# usage: newest-qt.sh BUILD [CTEST ARGUMENTS...]
# Builds against conda-forge's newest Qt, each source file by itself, and runs the tests.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1/newest-qt
conda=${XDG_CACHE_HOME:-$HOME/.cache}/pixel-raiders/conda
if [[ ! -d $conda ]]; then
    command -v micromamba >/dev/null || { echo "This needs micromamba." >&2 && exit 1; }
    micromamba create -y -q -p "$conda" -c conda-forge --override-channels qt6-main \
        icu libpng zlib libwebp libdeflate
fi
# Its libraries need its own C++ library, which is newer than the compiler's. Its Qt needs
# its own libxkbcommon too: were the system's SDL to load the system's first, a key would crash it.
keyboard="-Wl,--push-state,--no-as-needed -lxkbcommon -Wl,--pop-state"
cmake -S "$checkout" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$conda" \
    -DCMAKE_UNITY_BUILD=OFF -DCMAKE_OPTIMIZE_DEPENDENCIES=ON -DRAIDERS_WERROR=ON -DRAIDERS_WEB_PLAYER=OFF \
    -DCMAKE_CXX_FLAGS_RELEASE="-Og -DNDEBUG" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    -DCMAKE_INSTALL_RPATH="$conda/lib" \
    -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=mold -L$conda/lib -Wl,-rpath,$conda/lib $keyboard"
cmake --build "$build" -j "$(nproc)" -- -k 0
cp "$1/share/pixel-raiders/player.wasm" "$build/share/pixel-raiders/"
ctest --test-dir "$build" --output-on-failure -j "$(nproc)" "${@:2}"
