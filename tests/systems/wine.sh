#!/usr/bin/env bash
# usage: wine.sh BUILD [PART...]
# Checks the Windows ZIP under Wine. The parts are: programs, editor, and tests.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
[[ -n ${RAIDERS_TEST_SCREEN:-} ]] || exec "$here/../isolated.sh" --display "$here/wine.sh" "$@"
checkout=$(dirname "$(dirname "$here")")
build=$1
shift
work=$build/on-wine
programs="$work/my 作品/pixel-raiders"
export WINEPREFIX=$XDG_RUNTIME_DIR/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
trap 'wineserver -k; wineserver -w' EXIT

archives=("$build"/pixel-raiders-*-windows.zip)
(($(stat -c %s "${archives[-1]}") <= 30000000)) || { echo "The ZIP is over 30 MB." >&2 && exit 1; }
rm -rf "$work"
mkdir -p "$programs"
unzip -q "${archives[-1]}" -d "$programs/.."
cd "$work"
wineboot --init 2>/dev/null

# both PROGRAM ARGUMENTS...: runs it in linux/ and in windows/, and compares what it prints.
both() {
    local ours=$programs/$1.com
    [[ -f $ours ]] || ours=$programs/$1.exe
    diff <(cd linux && "$build/bin/$1" "${@:2}" 2>&1; echo $?) <(cd windows && wine "$ours" "${@:2}" 2>&1; echo $?)
}

programs() {
    local format replay
    mkdir linux
    cp -r "$checkout/assets" "$checkout/tests/golden/replays" linux/
    cp -r linux windows
    for format in json-hash phaser gdx sparrow cocos godot css lua c; do
        both atlas-packer pack assets/sprites -o "out/$format" --format "$format"
    done
    both atlas-packer pack assets/sprites -o out/more --rotate --scales 1,0.5,2.5 --image webp
    both atlas-packer pack assets/sprites -o out/few --scales 1,0.7 --colours 32 --dither --bleed
    both atlas-packer pack assets/sprites -o out/lossy --scales 1,0.7 --image webp --quality 80
    both atlas-packer unpack out/json-hash.json -o out/frames
    both atlas-packer pack nowhere --wrong
    wine "$programs/raiders-editor.com" --new 'windows\新しい' --mode snake
    cp -r windows/新しい linux/
    both raiders-editor --export assets -o game.raiders
    both raiders-editor --export 新しい --demos --web -o page.html
    for replay in $(cd linux && echo replays/*.replay); do
        both raiders --replay "$replay" --headless
    done
    [[ -s linux/out/json-hash.png && -s linux/page.html ]]
    diff -qr linux windows
    # The control: the comparison notices another result.
    cp "linux/replays/$(basename "$replay")" linux/one.replay
    if both raiders --replay one.replay --headless >/dev/null; then
        return 1
    fi

    wine "$programs/raiders-editor.com" --export windows/新しい --standalone -o gift
    [[ $(wine gift/play.exe --list) == $'first\tsnake' ]]
    wine gift/play.exe --ticks 60 --screenshot gift.png
    wine gift/play.exe --ticks 30 --gif gift.gif
    echo "The programs print and write the same as on Linux."
}

editor() {
    mkdir with-opengl in-software
    "$here/drive_editor.sh" with-opengl wine "$programs/raiders-editor.exe"
    MESA_GL_VERSION_OVERRIDE=2.1 "$here/drive_editor.sh" in-software wine "$programs/raiders-editor.exe"
    node "$checkout/tests/interop/web/play_page.js" with-opengl/game.html page.png
}

tests() {
    local program name failed=()
    cp "$build"/windows/tests/{,portable/}*.exe "$RAIDERS_WINDOWS_PREFIX/bin/Qt6Test.dll" "$programs/"
    wine "$programs/golden_player.exe" "$checkout/tests/golden/replays" >golden.log
    for program in "$programs"/*_tests.exe; do
        for name in $(wine "$program" | sed -n 's/^  //p'); do
            wine "$program" "$name" -o "${name/\//-}.log,txt" >/dev/null 2>&1 || failed+=("$name")
            echo "$name: $(grep -aE '^(Totals|FAIL|   )' "${name/\//-}.log")"
        done
    done
    ((${#failed[@]} == 0)) || { echo "Failed: ${failed[*]}" >&2 && return 1; }
}

(($# > 0)) || set -- programs editor tests
for part; do
    "$part"
done
