#pragma once

#include "codecs/compression.h"
#include "model/bytes.h"
#include "model/image.h"

namespace pr::test {

/// Writes .aseprite files chunk by chunk, for what no small real file shows.
class AsepriteFile {
public:
    enum LayerFlags { Hidden = 0, Visible = 1, Background = 9, Reference = 65 };
    enum LayerType { Normal, Group, TileMap };

    struct Layer {
        int flags = Visible;
        int type = Normal;
        int depth = 0;
        int mode = 0;
        int opacity = 255;
    };

    struct Cel {
        int layer = 0;
        Point at;
        int opacity = 255;
        int lift = 0;
    };

    explicit AsepriteFile(Size size, int depth = 32, int flags = 1)
        : m_size(size), m_depth(depth), m_flags(flags) {
        frame(100);
    }

    AsepriteFile& frame(int duration) {
        m_frames.push_back({duration});
        return *this;
    }
    AsepriteFile& layer(Layer layer) {
        return chunk(0x2004, words({layer.flags, layer.type, layer.depth, 0, 0, layer.mode,
                                    layer.opacity, 0}) +
                                 text("layer") + (layer.type == TileMap ? dwords({0}) : ""));
    }
    AsepriteFile& cel(Cel cel, Size size, std::string_view pixels) {
        return chunk(0x2005, start(cel, 2) + words({size.w, size.h}) + io::compress(pixels, 1));
    }
    AsepriteFile& cel(Cel cel, const Image& image) {
        return this->cel(cel, image.size(), image.bytes());
    }
    AsepriteFile& link(Cel cel, int frame) { return chunk(0x2005, start(cel, 1) + words({frame})); }
    /// The bits 29, 30 and 31 of an entry flip x, flip y and transpose.
    AsepriteFile& tiles(Cel cel, Size size, std::initializer_list<std::size_t> entries) {
        return chunk(0x2005, start(cel, 3) + words({size.w, size.h, 32}) +
                                 dwords({0x1fffffff, 1U << 29, 1U << 30, 1U << 31}) +
                                 std::string(10, 0) + io::compress(dwords(entries), 1));
    }
    /// Of square tiles, one below the other.
    AsepriteFile& tileset(const Image& strip) {
        const std::string pixels = io::compress(strip.bytes(), 1);
        return chunk(0x2023,
                     dwords({0, 6, static_cast<std::size_t>(strip.height() / strip.width())}) +
                         words({strip.width(), strip.width()}) + std::string(16, 0) + text("") +
                         dwords({pixels.size()}) + pixels);
    }
    AsepriteFile& palette(const std::vector<Colour>& colours) {
        std::string entries;
        for (const Colour colour : colours) {
            entries += words({0}) + std::string(Image({1, 1}, colour).bytes());
        }
        return chunk(0x2019, dwords({colours.size(), 0, colours.size() - 1, 0, 0}) + entries);
    }
    AsepriteFile& tag(const std::string& name, int from, int to, int direction = 0,
                      int repeat = 0) {
        return chunk(0x2018, words({1, 0, 0, 0, 0, from, to}) + static_cast<char>(direction) +
                                 words({repeat}) + std::string(10, 0) + text(name));
    }
    /// The numbers of its one key: frame, bounds, and then centre (flag 1) and pivot (flag 2).
    AsepriteFile& slice(const std::string& name, std::size_t flags,
                        std::initializer_list<std::size_t> key) {
        return chunk(0x2022, dwords({1, flags, 0}) + text(name) + dwords(key));
    }

    std::string bytes() const {
        std::string all = words(
            {0xa5e0, static_cast<int>(m_frames.size()), m_size.w, m_size.h, m_depth, m_flags});
        all.resize(124);
        for (const Frame& each : m_frames) {
            all += block(words({0xf1fa, each.count, each.duration, 0, 0, 0}) + each.chunks);
        }
        return block(all);
    }

private:
    struct Frame {
        int duration = 0;
        int count = 0;
        std::string chunks;
    };

    static std::string words(std::initializer_list<int> numbers) {
        std::string out;
        for (const int number : numbers) {
            out += asLittleEndian(number).substr(0, 2);
        }
        return out;
    }
    static std::string dwords(std::initializer_list<std::size_t> numbers) {
        std::string out;
        for (const std::size_t number : numbers) {
            out += asLittleEndian(number);
        }
        return out;
    }
    static std::string text(const std::string& name) {
        return words({static_cast<int>(name.size())}) + name;
    }
    static std::string block(const std::string& body) { return dwords({body.size() + 4}) + body; }
    static std::string start(Cel cel, int type) {
        return words({cel.layer, cel.at.x, cel.at.y}) + static_cast<char>(cel.opacity) +
               words({type, cel.lift}) + std::string(5, 0);
    }
    AsepriteFile& chunk(int type, const std::string& body) {
        ++m_frames.back().count;
        m_frames.back().chunks += block(words({type}) + body);
        return *this;
    }

    Size m_size;
    int m_depth;
    int m_flags;
    std::vector<Frame> m_frames;
};

} // namespace pr::test
