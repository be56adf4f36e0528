# shellcheck shell=bash disable=SC2034
# The Debian packages for each job, and how to get them. Sourced by ./run.

build_packages=(
    g++ cmake ninja-build pkgconf ccache mold
    qt6-base-dev libqt6opengl6-dev qt6-qpa-plugins qt6-image-formats-plugins
    libgl-dev libgl1-mesa-dri fonts-dejavu-core
    librsvg2-bin libicu-dev zlib1g-dev libdeflate-dev libpng-dev libwebp-dev libzip-dev libsdl2-dev
    libgif-dev libvorbis-dev libsoxr-dev nlohmann-json3-dev libpugixml-dev libzstd-dev libstb-dev
)
test_packages=(
    xvfb xauth xdotool weston qt6-wayland make zip unzip libarchive-tools git python3-jsonschema
    vorbis-tools tiled zstd
)
web_packages=(
    clang-19 lld-19 wasi-libc
    libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck git)
interop_packages=(
    chromium firefox-esr webkit2gtk-driver gir1.2-webkit2-4.1 gjs
    xvfb xserver-xorg-core xserver-xorg-video-dummy x11-apps xdotool openbox
    godot3 godot3-server love libsdl2-image-dev vorbis-tools wabt
)
bench_packages=(tiled time chromium optipng pngquant)
clang_packages=(clang-19 libclang-rt-19-dev)
fuzz_packages=(llvm-19)
package_packages=(dpkg-dev file patchelf)
windows_packages=(
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-dev-tools icu-devtools icoutils dpkg-dev zip
)
wine_packages=(wine wine64 fonts-wine unzip xvfb xdotool openbox x11-apps imagemagick chromium)
root_packages=(debootstrap)

# Prints those of the packages that are not installed, neither themselves nor as part of another.
missing_of() {
    local package installed
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed' | tr , ' ')
    for package; do
        [[ $installed == *" $package "* ]] || echo "$package"
    done
}

# Prints those of the packages that apt can install.
offered_of() {
    local package
    for package; do
        if apt-get install --simulate --no-install-recommends "$package" >/dev/null 2>&1; then
            echo "$package"
        fi
    done
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        exit 1
    fi
}

# Installs those of the packages that are missing, on Debian and its relatives. Elsewhere it only
# says what they are, once, before the first build.
need() {
    if ! command -v apt-get >/dev/null || ! grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release; then
        if [[ ! -f ${build:?}/build.ninja ]]; then
            echo "This is no relative of Debian, so nothing is installed for you." >&2
            echo "If the build fails, install your system's equivalents of: $*" >&2
        fi
        return
    fi
    local missing offered lacking=$build/lacking-packages.txt
    # What this system turned out not to have is not asked for again.
    mapfile -t missing < <(missing_of "$@" | grep -vxFf <(cat "$lacking" 2>/dev/null))
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    if ! apt-get install --simulate --no-install-recommends "${missing[@]}" >/dev/null 2>&1; then
        mapfile -t offered < <(offered_of "${missing[@]}")
        mkdir -p "$build"
        printf '%s\n' "${missing[@]}" | grep -vxFf <(printf '%s\n' "${offered[@]}") | tee -a "$lacking" |
            xargs echo "This system does not offer these, so what needs them is left out or fails:" >&2
        missing=("${offered[@]}")
    fi
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_node() {
    command -v npm >/dev/null || need nodejs npm
}

# Installs the npm packages of a folder, unless they are as its lock file says.
need_modules() {
    local installed=$1/node_modules/.installed-lock.json
    if ! cmp -s "$1/package-lock.json" "$installed"; then
        (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund >&2)
        cp "$1/package-lock.json" "$installed"
    fi
}
