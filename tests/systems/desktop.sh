#!/usr/bin/env bash
# usage: desktop.sh BUILD
# Uses the Linux archive as an ordinary user of a Debian 13 that has no Qt, SDL or ICU of its own.
set -euo pipefail
# shellcheck source=tests/systems/root.sh
source "$(dirname "${BASH_SOURCE[0]}")/root.sh"
build=$1
archives=("$build"/pixel-raiders-*-linux.tar.gz)
(($(stat -c %s "${archives[-1]}") <= 50000000)) || { echo "The archive is over 50 MB." >&2 && exit 1; }

make_root desktop
in_root desktop apt-get update -qq
in_root desktop apt-get install -y -qq --no-install-recommends \
    libgl1 libegl1 libopengl0 libgl1-mesa-dri libgbm1 libx11-xcb1 libxcursor1 libxi6 libxfixes3 libxrandr2 libsm6 \
    libxkbcommon-x11-0 libwayland-{client0,cursor0,egl1} libfontconfig1 libharfbuzz0b libglib2.0-0t64 \
    libdbus-1-3 libasound2t64 libpulse0 fonts-dejavu-core xvfb xdotool openbox imagemagick >/dev/null
if in_root desktop dpkg-query -W | grep -E '^lib(qt|sdl|icu)'; then
    exit 1
fi
copy_checkout desktop
home="/tmp/my 作品"
rm -rf "$roots/desktop$home" "$build/on-desktop"
mkdir -p "$roots/desktop$home/work"
tar -C "$roots/desktop$home" -xf "${archives[-1]}"
chmod 777 "$roots/desktop$home/work"
trap 'cp -r "$roots/desktop$home/work" "$build/on-desktop"' EXIT

as_user() {
    in_root desktop setpriv --reuid=nobody --regid=nogroup --clear-groups \
        env -C "$home/work" HOME="$home/work" PATH="$home/pixel-raiders:/usr/bin" "$@"
}
as_user atlas-packer pack /checkout/assets/sprites -o sheet
as_user convert sheet.png photo.jpg
as_user atlas-packer pack photo.jpg -o photo-sheet
as_user atlas-packer verify sheet.json /checkout/assets/sprites
as_user /checkout/tests/isolated.sh --display /checkout/tests/systems/drive_editor.sh . raiders-editor
as_user convert photo.jpg -resize 64x64 game/sprites/photo.jpg
as_user raiders-editor --export game --everything --web -o photo.html
as_user raiders-editor --export game --standalone -o gift
as_user raiders --level first-light --gif game.gif --ticks 30
rm -r "$roots/desktop$home/pixel-raiders"
as_user /checkout/tests/isolated.sh --display gift/play --ticks 60 --screenshot gift.png
echo "The archive works."
