#!/usr/bin/env bash
# usage: isolated.sh [--display] COMMAND...
# Runs a command with empty user folders and no sound device, and with a new X server or none.
set -euo pipefail
home=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$home"' EXIT
unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM QT_QPA_PLATFORMTHEME QT_SCALE_FACTOR XDG_CURRENT_DESKTOP
export XDG_DATA_HOME=$home/data XDG_CONFIG_HOME=$home/config XDG_RUNTIME_DIR=$home
export SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
# Qt's five minutes for one test function are too few under the sanitizers on a busy machine.
export QTEST_FUNCTION_TIMEOUT=1200000

if [[ $1 == --display ]]; then
    shift
    # Mesa and fontconfig keep memory until exit, so only tests without them look for leaks.
    export ASAN_OPTIONS=detect_leaks=0
    mkfifo "$home/display"
    Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$home/display" >"$home/log" 2>&1 &
    server=$!
    read -r number <"$home/display" || { cat "$home/log" && exit 1; }
    export DISPLAY=:$number
fi
"$@"
