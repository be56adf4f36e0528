#!/usr/bin/env bash
# usage: run.sh BUILD [packer] [lossy] [game] [editor] [campaigns] [growth] [web] [building]
# Prints each figure beside its peer or target. Nothing here passes or fails.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
shift
(($# > 0)) || set -- packer lossy game editor campaigns growth web
cache=${XDG_CACHE_HOME:-$HOME/.cache}/pixel-raiders/bench
release=$cache/1.1.0
release_pack=$release/build/share/pixel-raiders/pixel-raiders.raiders
export PATH=$build/bin:$build/tests/bench:$PATH

# The art stays its authors': it is unpacked into the cache, to be measured there.
fetch_set() {
    local name=$1 folder=$2 work
    [[ ! -d $cache/$name ]] || return 0
    work=$(mktemp -d -p "$cache")
    (
        cd "$work"
        apt-get -qq -o APT::Sandbox::User="$(id -un)" download "$name-data"
        dpkg -x ./*.deb package
        find "package/$folder" ! -type d ! \( -type f -name '*.png' \) -delete
        mv "package/$folder" "$cache/$name"
    )
    rm -rf "$work"
}

prepare_packers() {
    mkdir -p "$cache"
    fetch_set starfighter usr/share/starfighter/gfx
    fetch_set pingus usr/share/games/pingus/data/images/groundpieces
    fetch_set freeciv usr/share/games/freeciv/flags
    fetch_set frozen-bubble usr/share/games/frozen-bubble/gfx/pinguins
    rm -rf "$cache/built-in"
    cp -r "$here/../../assets/builtin/sprites" "$cache/built-in"
    # "npm ci" would refuse the lock file, which lacks AssetPack's optional parts for other systems.
    [[ -d $here/node_modules/@assetpack ]] || (cd "$here" && npm install --no-save --ignore-scripts --silent)
}

# Builds the measurement of the rules as release 1.1.0 had them, and its pack, once.
build_release() {
    [[ ! -x $release/build/tests/bench/bench_simulation || ! -f $release_pack ]] || return 0
    mkdir -p "$release"
    git -C "$here/../.." archive 4b707bb | tar -x -C "$release"
    cmake -S "$release" -B "$release/build" -G Ninja --log-level=WARNING -DRAIDERS_WEB_PLAYER=OFF >&2
    cmake --build "$release/build" -j "$(nproc)" --target bench_simulation bundled_pack >&2
}

for part; do
    case $part in
    packer)
        prepare_packers
        bench_packer "$cache" "$here/free_tex_packer.js"
        ;;
    lossy)
        prepare_packers
        fetch_set supertux usr/share/games/supertux2/images/objects
        fetch_set lincity-ng usr/share/games/lincity-ng/images/tiles
        fetch_set tuxmath usr/share/tuxmath/images/tux
        bench_lossy "$here/asset_pack.mjs" \
            "$cache"/{starfighter,pingus,freeciv,frozen-bubble,built-in,supertux,lincity-ng,tuxmath}
        ;;
    game)
        build_release
        echo "Release 1.1.0:"
        "$release/build/tests/bench/bench_simulation" "$release_pack"
        echo "This checkout, on the same levels:"
        bench_simulation "$release_pack"
        "$here/../isolated.sh" --display bench_drawing "$build/share/pixel-raiders/pixel-raiders.raiders"
        ;;
    editor)
        "$here/../isolated.sh" --display bench_editor
        ;;
    campaigns)
        bench_campaigns "$build/share/pixel-raiders/pixel-raiders.raiders"
        ;;
    growth)
        bench_growth "$build/share/pixel-raiders/pixel-raiders.raiders"
        ;;
    web)
        RAIDERS_BUILD=$build node "$here/../interop/web/bench.js"
        ;;
    building)
        # Beside release 1.1.0. It takes about two hours, so it runs only when it is asked for.
        "$here/building.sh" 4b707bb HEAD
        ;;
    *)
        echo "usage: ./run bench [packer] [lossy] [game] [editor] [campaigns] [growth] [web] [building]" >&2
        exit 2
        ;;
    esac
done
