#include "importers/other_kinds.h"

#include "model/file_set.h"
#include "model/text.h"

#include <algorithm>

namespace pr::packer {
namespace {

struct OtherKind {
    const char* extensions;
    /// Something that only such a file holds; none if the extension is enough.
    const char* mark;
    const char* what;
    const char* advice;
};

constexpr const char* exportIt = "export it as a PNG";
constexpr const char* packItsImages = "pack the images that it was made from";

const std::vector<OtherKind>& otherKinds() {
    static const std::vector<OtherKind> kinds{
        {"psb", nullptr, "a large Photoshop document", exportIt},
        {"xcf", nullptr, "a GIMP image", exportIt},
        {"kra", nullptr, "a Krita document", exportIt},
        {"ora", nullptr, "an OpenRaster image", exportIt},
        {"piskel", nullptr, "a Piskel document", exportIt},
        {"pxo", nullptr, "a Pixelorama project", exportIt},
        {"pyxel", nullptr, "a Pyxel Edit document", exportIt},
        {"pdf", nullptr, "a PDF document", exportIt},
        {"avif heic jxl qoi pcx exr", nullptr, "a picture in another format", exportIt},
        {"dds ktx ktx2 pvr ccz pkm astc basis", nullptr, "a compressed GPU texture", exportIt},
        {"zip 7z rar gz", nullptr, "an archive", "unpack it first"},
        {"tps", nullptr, "a TexturePacker project", "run atlas-packer migrate on it"},
        {"tpsheet", nullptr, "a TexturePacker sheet for Unity or Godot", "publish it as JSON"},
        {"meta", nullptr, "a Unity .meta file", packItsImages},
        {"tres res tscn", nullptr, "a Godot resource", packItsImages},
        {"css", nullptr, "a style sheet", packItsImages},
        {"lua", nullptr, "a Lua script", packItsImages},
        {"h", nullptr, "a C header", packItsImages},
        {"fnt", nullptr, "a bitmap font", "pack its image"},
        {"tmx tmj", nullptr, "a Tiled map", "pass its tileset"},
        {"skel", nullptr, "a Spine skeleton", "pass its .atlas file"},
        {"plist", "bplist0", "a binary property list", "save it as XML"},
        {"plist", "<key>subimages</key>", "a SpriteKit atlas", packItsImages},
        {"plist", "<key>maxParticles</key>", "a particle system", "pack its image"},
        {"xml", "<chars", "a bitmap font", "pack its image"},
        {"xml", "<map ", "a Tiled map", "pass its tileset"},
        {"json", "\"tilesets\"", "a Tiled or LDtk map", "pass its tileset"},
        {"json", "\"SubTexture\"", "a DragonBones atlas", "export it as XML"},
        {"json", "\"ATLAS\"", "an Adobe Animate texture atlas", "export it as a sprite sheet"},
        {"json", "\"bones\"", "a Spine or DragonBones skeleton", "pass its .atlas file"},
        {"json", "\"images\"", "a CreateJS sprite sheet", "cut its image with slice"},
    };
    return kinds;
}

} // namespace

std::string whatItIs(const std::string& path, std::string_view text) {
    for (const OtherKind& kind : otherKinds()) {
        if (std::ranges::count(split(kind.extensions, ' '), io::extensionOf(path)) > 0 &&
            (!kind.mark || text.find(kind.mark) != std::string_view::npos)) {
            return std::string("it is ") + kind.what + ", which is not read; " + kind.advice;
        }
    }
    return {};
}

} // namespace pr::packer
