# shellcheck shell=bash
# Bare Debian 13 roots, which are made once and kept. Sourced by the checks that need one.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
roots=${RAIDERS_ROOTS:-${XDG_CACHE_HOME:-$HOME/.cache}/pixel-raiders/roots}
((EUID == 0)) || exec sudo RAIDERS_ROOTS="$roots" "$0" "$@"

make_root() {
    [[ -f $roots/$1/etc/debian_version && ! -d $roots/$1/debootstrap ]] ||
        debootstrap --variant=minbase trixie "$roots/$1" >&2
    cp /etc/hosts /etc/resolv.conf "$roots/$1/etc/"
}

# in_root NAME COMMAND...: what it mounts and starts ends with it.
in_root() {
    # shellcheck disable=SC2016  # these are the inner shell's
    unshare --mount --pid --fork --kill-child bash -c \
        'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$roots/$1" /usr/bin/env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin \
        DEBIAN_FRONTEND=noninteractive "${@:2}"
}

# copy_checkout NAME: to /checkout there, without what is built.
copy_checkout() {
    mkdir -p "$roots/$1/checkout"
    find "$roots/$1/checkout" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
    git -c safe.directory='*' -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -T - -c | tar -C "$roots/$1/checkout" -x
}
