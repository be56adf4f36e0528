#!/usr/bin/env bash
# usage: libraries.sh
# Builds the libraries for Windows from Debian's source packages, into $RAIDERS_WINDOWS_PREFIX.
# Each is built once, and again only if its options here change.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=${RAIDERS_WINDOWS_PREFIX:?}
work=$prefix-work

# Unpacks a source package as $work/source. The list of sources is private, so it needs no root.
fetch() {
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o APT::Sandbox::User=root)
    if [[ ! -d $work/lists ]]; then
        mkdir -p "$work/lists/partial" "$work/cache"
        # shellcheck disable=SC2016  # these are apt's variables
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Created-By: Packages' 'Component: main' \
            "Codename: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sort -u >"$work/sources.list"
        "${apt[@]}" update
    fi
    rm -rf "$work/download" "$work/source"
    mkdir "$work/download"
    (cd "$work/download" && "${apt[@]}" source --download-only "$1")
    dpkg-source -q --no-check --no-copy -x "$work"/download/*.dsc "$work/source"
}

# library PACKAGE [CMAKE OPTIONS...]
library() {
    local package=$1 stamp=$prefix/built/$1 log=$work/$1.log
    shift
    [[ ! -f $stamp || $(<"$stamp") != "$*" ]] || return 0
    echo "Building $package for Windows" >&2
    mkdir -p "$work" "$prefix/built" "$prefix/licences"
    fetch "$package" >"$log" 2>&1 || { cat "$log" >&2 && exit 1; }
    local project=(-S "$work/source")
    [[ -f $work/source/CMakeLists.txt ]] || project=(-S "$here/plain" "-DNAME=$package" "-DSOURCE=$work/source")
    rm -rf "$work/build"
    if ! {
        cmake "${project[@]}" -B "$work/build" -G Ninja --toolchain "$here/Toolchain.cmake" \
            -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=$prefix" -DBUILD_SHARED_LIBS=OFF "$@" &&
            cmake --build "$work/build" -j "$(nproc)" && cmake --install "$work/build" --strip
    } >>"$log" 2>&1; then
        tail -n 40 "$log" >&2
        exit 1
    fi
    cp "$work/source/debian/copyright" "$prefix/licences/$package.txt"
    sed -n '1s/ (\([^)]*\)).*/ \1/p' "$work/source/debian/changelog" >"$prefix/licences/$package.version"
    echo "$*" >"$stamp"
}

off() {
    local prefix=$1 name
    shift
    for name; do echo "-D$prefix$name=OFF"; done
}

mapfile -t qt_parts < <(off FEATURE_ sql network dbus printsupport concurrent xml vulkan pkg_config \
    tabletevent direct2d1_1 icu system_zlib system_png system_jpeg)
mapfile -t webp_tools < <(off WEBP_BUILD_ ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP VWEBP WEBPINFO WEBPMUX EXTRAS)
mapfile -t zip_parts < <(off ENABLE_ BZIP2 LZMA ZSTD GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO COMMONCRYPTO &&
    off BUILD_ TOOLS REGRESS EXAMPLES DOC)

library qt6-base -DBUILD_SHARED_LIBS=ON -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=dynamic \
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${qt_parts[@]}"
library nlohmann-json3 -DJSON_BuildTests=OFF
library giflib
library libdeflate
library icu
library libpng1.6 -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
library libwebp "${webp_tools[@]}"
library libzip "${zip_parts[@]}"
library libzstd
library libogg -DBUILD_TESTING=OFF -DINSTALL_DOCS=OFF
library libvorbis
library libsoxr -DBUILD_SHARED_LIBS=ON -DWITH_{OPENMP,LSR_BINDINGS}=OFF -DBUILD_TESTS=OFF
library pugixml
library libstb
library libsdl2 -DSDL_SHARED=ON -DSDL_STATIC=OFF -DSDL_TEST=OFF
library qt6-imageformats -DBUILD_SHARED_LIBS=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DFEATURE_webp=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_WrapWebP=ON
rm -rf "$work"
