#include "importers/aseprite_document.h"
#include "importers/clip.h"
#include "model/bytes.h"

#include <set>

namespace pr::packer {
namespace {

/// Paints one frame's layers over each other.
class Flattener {
    using Document = AsepriteDocument;

public:
    Flattener(const Document& document, const Document::Frame& frame)
        : m_document(document), m_frame(frame) {
        for (const auto& entry : frame.cels) {
            for (int layer = entry.first; layer >= 0 && document.layers[layer].isShown;) {
                const int group = document.composesGroups ? document.layers[layer].parent : -1;
                m_members[group].insert(layer);
                layer = group;
            }
        }
    }

    /// How many pixels flatten() blends.
    std::int64_t work() const {
        std::int64_t pixels = m_document.size.area() * std::ssize(m_members);
        for (const auto& [layer, cel] : m_frame.cels) {
            pixels += areaOf(cel, m_document.layers[layer]).size().area();
        }
        return pixels;
    }

    Image flatten() const {
        // In a background layer the transparent index is a colour like any other.
        const bool isFilled = m_document.pixelBytes == 1 && !m_document.layers.empty() &&
                              m_document.layers[0].isBackground && m_document.layers[0].isShown;
        return paintGroup(-1, isFilled ? m_frame.palette[m_document.transparentIndex] : Colour{});
    }

private:
    Rect areaOf(const Document::Cel& cel, const Document::Layer& layer) const {
        const Size unit =
            cel.raster->tileBits ? m_document.tilesets.at(layer.tileset).tile : Size{1, 1};
        return Rect::at(cel.corner, {cel.raster->size.w * unit.w, cel.raster->size.h * unit.h})
            .intersected(Rect::at({}, m_document.size));
    }

    Colour colourOf(std::string_view stored) const {
        const auto byte = [&](int index) { return static_cast<std::uint8_t>(stored[index]); };
        if (stored.size() == 1) {
            return byte(0) == m_document.transparentIndex ? Colour{} : m_frame.palette[byte(0)];
        }
        return stored.size() == 2 ? Colour{byte(0), byte(0), byte(0), byte(1)}
                                  : Colour{byte(0), byte(1), byte(2), byte(3)};
    }

    Colour colourInTiles(const Document::Raster& map, const Document::TileBits& bits,
                         const Document::Tileset& tileset, Point at) const {
        const Size tile = tileset.tile;
        const std::uint32_t entry = littleEndian(map.at({at.x / tile.w, at.y / tile.h}));
        Point in{at.x % tile.w, at.y % tile.h};
        in.x = (entry & bits.flipX) != 0 ? tile.w - 1 - in.x : in.x;
        in.y = (entry & bits.flipY) != 0 ? tile.h - 1 - in.y : in.y;
        in = (entry & bits.transpose) != 0 ? Point{in.y, in.x} : in;
        const std::int64_t id = entry & bits.id;
        if ((id == 0 && tileset.hasEmptyFirst) || id >= tileset.strip.size.h / tile.h ||
            !Rect::at({}, tile).contains(in)) {
            return {};
        }
        return colourOf(tileset.strip.at({in.x, (static_cast<int>(id) * tile.h) + in.y}));
    }

    void paintCel(Image& canvas, const Document::Cel& cel, const Document::Layer& layer) const {
        const Rect area = areaOf(cel, layer);
        const int opacity = times255ths(cel.opacity, layer.opacity);
        const Document::Raster& raster = *cel.raster;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Point at = Point{x, y} - cel.corner;
                const Colour colour = raster.tileBits
                                          ? colourInTiles(raster, *raster.tileBits,
                                                          m_document.tilesets.at(layer.tileset), at)
                                          : colourOf(raster.at(at));
                if (colour.a != 0) {
                    canvas.at(x, y) = blend(layer.mode, canvas.at(x, y), colour, opacity);
                }
            }
        }
    }

    /// From the back to the front.
    std::vector<int> membersOf(int group) const {
        std::vector<std::tuple<bool, int, int, int>> ranked;
        for (const int layer : m_members.contains(group) ? m_members.at(group) : std::set<int>()) {
            const int lift = m_frame.cels.contains(layer) ? m_frame.cels.at(layer).lift : 0;
            ranked.emplace_back(!m_document.layers[layer].isBackground, layer + lift, lift, layer);
        }
        std::ranges::sort(ranked);
        std::vector<int> layers;
        std::ranges::transform(ranked, std::back_inserter(layers),
                               [](const auto& rank) { return std::get<3>(rank); });
        return layers;
    }

    Image paintGroup(int group, Colour fill) const {
        Image canvas(m_document.size, fill);
        for (const int index : membersOf(group)) {
            const Document::Layer& layer = m_document.layers[index];
            if (!m_members.contains(index)) {
                paintCel(canvas, m_frame.cels.at(index), layer);
                continue;
            }
            const Image inner = paintGroup(index, {});
            std::ranges::transform(canvas.pixels(), inner.pixels(), canvas.pixels().begin(),
                                   [&](Colour under, Colour over) {
                                       return blend(layer.mode, under, over, layer.opacity);
                                   });
        }
        return canvas;
    }

    const Document& m_document;
    const Document::Frame& m_frame;
    /// The layers that have something to show, by the group that is flattened with them; -1 is all.
    std::map<int, std::set<int>> m_members;
};

} // namespace

Clip readAseprite(std::string_view bytes, const std::string& file, Problems& warnings) {
    constexpr std::int64_t mostWork = 4 * limits::clipPixels;
    AsepriteDocument document = parseAseprite(bytes, file, warnings);
    std::int64_t work = 0;
    for (const AsepriteDocument::Frame& frame : document.frames) {
        if ((work += Flattener(document, frame).work()) > mostWork) {
            throw Error(file, "layers",
                        "over all frames they cover more than " + theLimitOf(mostWork, "pixels"));
        }
    }
    Clip clip{.tags = std::move(document.tags), .slices = std::move(document.slices)};
    for (const AsepriteDocument::Frame& frame : document.frames) {
        clip.frames.push_back(Flattener(document, frame).flatten());
        clip.durations.push_back(frame.duration);
    }
    return clip;
}

} // namespace pr::packer
