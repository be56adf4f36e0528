#!/usr/bin/env bash
# usage: drive_editor.sh FOLDER COMMAND...
# On the present X server, makes a game with the editor that COMMAND starts, as a user would: paints,
# saves, plays and exports FOLDER/game.html. Screenshots of the steps go into FOLDER too.
set -euo pipefail
cd "$1"
shift
editor=("$@")
trap 'shot last; jobs -p | xargs -r kill 2>/dev/null || true' EXIT

shot() {
    import -window root "$1.png"
}

# soon WHAT COMMAND...
soon() {
    for _ in {1..240}; do
        ! "${@:2}" >/dev/null 2>&1 || return 0
        sleep 0.25
    done
    echo "This has not happened: $1" >&2
    return 1
}

# Prints a sum of the pixels of this part of the editor's window.
look() {
    import -window root -crop "$1" +repage rgb:- | cksum
}

differs() {
    [[ $(look "$1") != "$2" ]]
}

press() {
    xdotool key --delay 300 "$@"
    sleep 1
}

openbox >/dev/null 2>&1 &
"${editor[@]}" --new game
cp game/levels/first.json before.json
"${editor[@]}" game &
soon "the editor's window" xdotool search --onlyvisible --name 'Pixel Raiders'
window=$(xdotool search --onlyvisible --name 'Pixel Raiders' | tail -1)
sleep 3
xdotool windowmove "$window" 0 0 windowsize "$window" 1280 800 windowactivate --sync "$window"
sleep 2

xdotool mousemove 520 280 mousedown 1 sleep 0.2 mousemove 600 370 sleep 0.2 mousemove 700 370 sleep 0.2 mouseup 1
press ctrl+s
soon "a painted level on the disk" bash -c '! cmp before.json game/levels/first.json'
shot painted

canvas=400x300+440+200
edited=$(look $canvas)
press F5
soon "the playtest" differs $canvas "$edited"
xdotool keydown space keydown Left
sleep 2
soon "a game that moves" differs $canvas "$(look $canvas)"
shot playing
xdotool keyup space keyup Left
press F5

press alt+f w
soon "the file dialog" xdotool search --onlyvisible --name 'Export a web page'
sleep 2
shot exporting
press Return
soon "the page" test -s game.html
xdotool windowactivate --sync "$window"
press ctrl+q
soon "the editor's end" bash -c "! kill -0 $!"
wait $!
