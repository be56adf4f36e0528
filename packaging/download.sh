#!/usr/bin/env bash
# usage: download.sh linux|windows BUILD
# Makes the archive for that system in BUILD: the programs at its top, with the libraries that the
# system does not bring itself. BUILD is the one for Linux; that for Windows lies within it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
system=$1
build=$2
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
archive=$build/pixel-raiders-$version-$system
rm -rf "$build/download"
mkdir -p "$build/download/pixel-raiders/licences"
cd "$build/download/pixel-raiders"

# Every desktop has these, and its graphics and sound drivers need its own versions of them.
desktop_libraries='^(ld-linux|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z|zstd|lzma|expat|ffi|GL[A-Za-z]*|EGL|OpenGL'
desktop_libraries+='|drm|gbm|X11|X11-xcb|Xext|Xcursor|Xi|Xfixes|Xrandr|Xrender|ICE|SM|xcb|xcb-(glx|randr|shm|sync|xfixes)'
desktop_libraries+='|xkbcommon(-x11)?|wayland-[a-z]+|fontconfig|freetype|harfbuzz|glib-2\.0|gobject-2\.0|gio-2\.0|dbus-1|udev|asound|pulse)\.so)'

# The package that a file of this system comes from, with its licence and its source's version.
credit() {
    local package
    package=$(dpkg -S "*/$(basename "$(realpath "$1")")" | sed -n '1s/[:,].*//p')
    cp "/usr/share/doc/$package/copyright" "licences/$package.txt"
    dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package" >>licences/sources.txt
}

# Copies into lib/ what this file needs, and lets it look there.
add_linux_libraries() {
    local file=$1 name path
    # shellcheck disable=SC2016  # the loader fills this in
    patchelf --set-rpath '$ORIGIN/'"$(realpath -m --relative-to="$(dirname "$file")" lib)" "$file"
    for name in $(patchelf --print-needed "$file"); do
        [[ ! -e lib/$name && ! $name =~ $desktop_libraries ]] || continue
        path=$(ldd "$2" | awk -v name="$name" '$1 == name {print $3}')
        install -D -m 644 "$path" "lib/$name"
        credit "$path"
        add_linux_libraries "lib/$name" "$path"
    done
}

linux() {
    local program plugin plugins
    plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    for plugin in platforms/libq{xcb,offscreen} xcbglintegrations/libqxcb-glx-integration \
        platforminputcontexts/lib{compose,ibus}platforminputcontextplugin \
        imageformats/libq{jpeg,ico,tga,tiff,icns,wbmp}; do
        install -D -m 644 "$plugins/$plugin.so" "plugins/$plugin.so"
        credit "$plugins/$plugin.so"
        add_linux_libraries "plugins/$plugin.so" "$plugins/$plugin.so"
    done
    credit /usr/include/stb/stb_image.h
    for program in raiders raiders-editor atlas-packer; do
        install -s "$build/bin/$program" .
        add_linux_libraries "$program" "$build/bin/$program"
    done
}

add_windows_libraries() {
    local name folder
    for name in $(x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/.*DLL Name: //p'); do
        for folder in "$RAIDERS_WINDOWS_PREFIX/bin" /usr/x86_64-w64-mingw32/lib \
            "$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")"; do
            [[ ! -e $name && -f $folder/$name ]] || continue
            x86_64-w64-mingw32-strip -o "$name" "$folder/$name"
            [[ $folder != /usr/* ]] || credit "$folder/$name"
            add_windows_libraries "$name"
        done
    done
}

windows() {
    local program plugin
    for plugin in platforms/qwindows imageformats/q{jpeg,ico,tga,tiff,icns,wbmp}; do
        install -D -m 644 "$RAIDERS_WINDOWS_PREFIX/plugins/$plugin.dll" "plugins/$plugin.dll"
        add_windows_libraries "plugins/$plugin.dll"
    done
    for program in raiders raiders-editor atlas-packer; do
        x86_64-w64-mingw32-strip -o "$program.exe" "$build/windows/bin/$program.exe"
        add_windows_libraries "$program.exe"
    done
    for program in raiders raiders-editor; do
        x86_64-w64-mingw32-objcopy --subsystem windows "$program.exe"
        x86_64-w64-mingw32-gcc-posix -O2 -s -Wall -Wextra -Werror -o "$program.com" \
            "$root/packaging/windows/console_twin.c"
    done
    cp "$RAIDERS_WINDOWS_PREFIX"/licences/*.txt licences/
    cat "$RAIDERS_WINDOWS_PREFIX"/licences/*.version >>licences/sources.txt
}

"$system"
printf '[Paths]\nPlugins=plugins\n' >qt.conf
cp /usr/share/common-licenses/{LGPL-2.1,LGPL-3,GPL-2,GPL-3,Apache-2.0} licences/
sources=$(sort -u licences/sources.txt)
printf '%s\n\n%s\n' "The libraries here are built from these Debian source packages: https://snapshot.debian.org/" \
    "$sources" >licences/sources.txt

# What --standalone passes on with a game.
runtime=$(find . -type f ! -name 'raiders*' ! -name 'atlas-packer*' -printf '%P\n' | sort)
mkdir -p share/pixel-raiders
echo "$runtime" >share/pixel-raiders/runtime.txt
cp "$build"/share/pixel-raiders/{pixel-raiders.raiders,player.wasm} share/pixel-raiders/
cp -r "$root"/{README.md,CHANGELOG.md,LICENSE,docs} .

cd ..
if [[ $system == linux ]]; then
    archive+=.tar.gz
    tar --owner=0 --group=0 -czf "$archive" pixel-raiders
else
    archive+=.zip
    rm -f "$archive"
    zip -qr9 "$archive" pixel-raiders
fi
echo "$archive: $(numfmt --to=si --format=%.1fB "$(stat -c %s "$archive")")"
