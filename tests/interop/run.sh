#!/usr/bin/env bash
# usage: run.sh BUILD_DIR
# Loads atlas-packer's output in PixiJS, Phaser, Firefox, Godot, LÖVE and SDL2, and plays exported pages in three browsers.
set -euo pipefail

if (($# != 1)) || [[ ! -x $1/bin/atlas-packer ]]; then
    echo "Usage: $0 BUILD_DIR (the folder that holds bin/atlas-packer)" >&2
    exit 2
fi
RAIDERS_BUILD=$(realpath "$1")
export RAIDERS_BUILD ATLAS_PACKER=$RAIDERS_BUILD/bin/atlas-packer
cd "$(dirname "${BASH_SOURCE[0]}")"

node --test --test-reporter=spec ./*.test.js web/guest.test.js
../isolated.sh --display node --test --test-reporter=spec native/engines.test.js
../isolated.sh --desktop node --test --test-reporter=spec web/browsers.test.js
