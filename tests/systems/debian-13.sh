#!/usr/bin/env bash
# usage: debian-13.sh BUILD [CTEST ARGUMENTS...]
# The README's commands in a bare Debian 13, with warnings as errors.
set -euo pipefail
# shellcheck source=tests/systems/root.sh
source "$(dirname "${BASH_SOURCE[0]}")/root.sh"
make_root debian-13
copy_checkout debian-13
in_root debian-13 RAIDERS_WERROR=1 /checkout/run --level first-light --headless --bot
in_root debian-13 RAIDERS_WERROR=1 /checkout/run test "${@:2}"
