#!/usr/bin/env bash
# Loads atlas-packer's output in PixiJS, Phaser and Firefox.
# Usage: run.sh BUILD_DIR
set -euo pipefail

if (($# != 1)) || [[ ! -x $1/bin/atlas-packer ]]; then
    echo "Usage: $0 BUILD_DIR (the folder that holds bin/atlas-packer)" >&2
    exit 2
fi
ATLAS_PACKER=$(realpath "$1/bin/atlas-packer")
export ATLAS_PACKER
cd "$(dirname "${BASH_SOURCE[0]}")"

installed=node_modules/.installed-lock.json
if ! cmp -s package-lock.json "$installed"; then
    npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json "$installed"
fi
exec node --test --test-reporter=spec ./*.test.js
