#!/usr/bin/env bash
# usage: isolated.sh [--display | --desktop | --wayland] COMMAND...
# Runs a command with empty user folders and no sound device: with no display, on a new X server,
# on one with a window manager and a touch screen, or on a new Weston within one.
# With --display, the X server's pixels are the file $RAIDERS_TEST_SCREEN.
# With --desktop, the touch screen takes its fingers from the socket $RAIDERS_TEST_TOUCH.
set -euo pipefail
home=$(mktemp -d)
servers=()
trap '((${#servers[@]} == 0)) || kill "${servers[@]}"; wait; rm -rf "$home"' EXIT
unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM QT_QPA_PLATFORMTHEME QT_SCALE_FACTOR XDG_CURRENT_DESKTOP
export XDG_DATA_HOME=$home/data XDG_CONFIG_HOME=$home/config XDG_RUNTIME_DIR=$home
export SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
# Qt's five minutes for one test function are too few under the sanitizers on a busy machine.
export QTEST_FUNCTION_TIMEOUT=1200000
here=$(realpath "$(dirname "$0")")
export LSAN_OPTIONS="suppressions='$here/leaks.txt':print_suppressions=0"

start_server() {
    # Mesa and fontconfig keep memory until exit, so only tests without them look for leaks.
    export ASAN_OPTIONS=detect_leaks=0
    mkfifo "$home/display"
    "$@" -displayfd 3 -nolisten tcp -noreset 3>"$home/display" >"$home/log" 2>&1 &
    servers+=($!)
    read -r number <"$home/display" || { cat "$home/log" && exit 1; }
    export DISPLAY=:$number
}

start_x() {
    export RAIDERS_TEST_SCREEN=$home/Xvfb_screen0
    start_server Xvfb -screen 0 1920x1200x24 -fbdir "$home"
}

# Xvfb has no input drivers, so this is Xorg on a screen in memory.
start_x_with_touch() {
    export RAIDERS_TEST_TOUCH=$home/touch
    sed "s|@SOCKET@|$RAIDERS_TEST_TOUCH|" "$here/touch-screen.conf" >"$home/xorg.conf"
    start_server /usr/lib/xorg/Xorg -config "$home/xorg.conf" -logfile "$home/xorg.log" -novtswitch -sharevts
}

start_openbox() {
    openbox >"$home/log" 2>&1 &
    servers+=($!)
}

start_weston() {
    weston --backend=x11-backend.so --use-pixman --width=1920 --height=1200 --socket=wayland-test \
        --no-config --idle-time=0 >"$home/log" 2>&1 &
    servers+=($!)
    until [[ -S $home/wayland-test ]]; do
        kill -0 $! || { cat "$home/log" && exit 1; }
        sleep 0.05
    done
    unset DISPLAY
    export WAYLAND_DISPLAY=wayland-test QT_QPA_PLATFORM=wayland
}

case $1 in
--display) start_x && shift ;;
--desktop) start_x_with_touch && start_openbox && shift ;;
--wayland) start_x && start_weston && shift ;;
esac
"$@"
