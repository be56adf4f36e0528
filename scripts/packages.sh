# shellcheck shell=bash disable=SC2034
# The Debian packages for each job, and how to get them. Sourced by ./run.

build_packages=(
    g++ cmake ninja-build pkgconf ccache mold
    qt6-base-dev libqt6opengl6-dev qt6-qpa-plugins qt6-image-formats-plugins
    libgl-dev libgl1-mesa-dri fonts-dejavu-core
    libqt6svg6 libicu-dev zlib1g-dev libdeflate-dev libpng-dev libwebp-dev libzip-dev libsdl2-dev
    libgif-dev libvorbis-dev nlohmann-json3-dev libpugixml-dev librsvg2-2
)
test_packages=(
    xvfb xauth xdotool weston qt6-wayland make zip unzip libarchive-tools git python3-jsonschema
    vorbis-tools
)
web_packages=(
    clang-19 lld-19 libstb-dev wasi-libc
    libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck git)
interop_packages=(
    chromium firefox-esr webkit2gtk-driver gir1.2-webkit2-4.1 gjs
    xvfb xserver-xorg-core xserver-xorg-video-dummy x11-apps xdotool openbox
    godot3 godot3-server love libsdl2-image-dev vorbis-tools wabt
)
bench_packages=(tiled time chromium optipng)
clang_packages=(clang-19 libclang-rt-19-dev)
fuzz_packages=(llvm-19)
package_packages=(dpkg-dev file)

# Installs those of the packages that are missing. Off Debian it only says what they are, once,
# before the first build.
need() {
    if ! command -v apt-get >/dev/null || ! grep -qs '^ID=debian' /etc/os-release; then
        if [[ ! -f ${build:?}/build.ninja ]]; then
            echo "This is not Debian, so nothing is installed for you." >&2
            echo "If the build fails, install your system's equivalents of: $*" >&2
        fi
        return
    fi
    local package missing=() as_root=()
    local installed
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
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
