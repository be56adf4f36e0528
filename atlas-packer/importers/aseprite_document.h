#pragma once

#include "formats/timeline.h"
#include "importers/blend_modes.h"

namespace pr::packer {

/// What an .aseprite file holds, before its layers are flattened. All its indices are valid.
struct AsepriteDocument {
    struct Layer {
        /// The group that it is in; -1 for none.
        int parent = -1;
        int depth = 0;
        /// With its groups. A reference layer never is.
        bool isShown = true;
        bool isBackground = false;
        BlendMode mode = BlendMode::Normal;
        int opacity = 255;
        std::uint32_t tileset = 0;
    };

    /// The bits of a tile map's entries.
    struct TileBits {
        std::uint32_t id = 0;
        std::uint32_t flipX = 0;
        std::uint32_t flipY = 0;
        std::uint32_t transpose = 0;
    };

    /// Pixels as they are stored, or the entries of a tile map.
    struct Raster {
        Size size;
        int bytesEach = 0;
        std::string bytes;
        std::optional<TileBits> tileBits;

        std::string_view at(Point point) const {
            return {&bytes[((static_cast<std::size_t>(point.y) * size.w) + point.x) * bytesEach],
                    static_cast<std::size_t>(bytesEach)};
        }
    };

    struct Tileset {
        Size tile;
        /// The tiles, one below the other.
        Raster strip;
        bool hasEmptyFirst = true;
    };

    struct Cel {
        Point corner;
        int opacity = 255;
        /// By how many layers it is moved to the front.
        int lift = 0;
        /// Linked cels share one.
        std::shared_ptr<const Raster> raster;
    };

    struct Frame {
        int duration = 0;
        /// By layer.
        std::map<int, Cel> cels;
        std::vector<Colour> palette;
    };

    Size size;
    /// 4 for RGBA, 2 for grey with alpha, 1 for indices.
    int pixelBytes = 0;
    int transparentIndex = 0;
    /// Whether a group is flattened by itself first, and has a blend mode and opacity.
    bool composesGroups = false;
    std::vector<Layer> layers;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Frame> frames;
    std::vector<io::Tag> tags;
    std::vector<io::Slice> slices;
};

/// By docs/ase-file-specs.md of Aseprite's source.
AsepriteDocument parseAseprite(std::string_view bytes, const std::string& file, Problems& warnings);

} // namespace pr::packer
