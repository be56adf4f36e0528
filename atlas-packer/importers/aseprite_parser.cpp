#include "codecs/animation.h"
#include "codecs/compression.h"
#include "codecs/unicode.h"
#include "importers/aseprite_document.h"
#include "importers/clip.h"
#include "model/bytes.h"

namespace pr::packer {
namespace {

/// A part of a file, read from its start. Reading past its end throws.
class Cursor {
public:
    Cursor(std::string_view bytes, const std::string& file, std::size_t start = 0)
        : m_rest(bytes), m_file(&file), m_at(start) {}

    Problem where() const { return {*m_file, "byte " + std::to_string(m_at)}; }
    [[noreturn]] void fail(const std::string& cause) const {
        throw Error(*m_file, where().place, cause);
    }

    std::string_view take(std::size_t count) {
        if (count > m_rest.size()) {
            fail("the file is cut off or damaged: " +
                 counted(static_cast<std::int64_t>(count), "more byte") + " should follow");
        }
        m_at += count;
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }
    std::string_view rest() { return take(m_rest.size()); }
    /// The rest of a block that starts with its own length.
    Cursor block() {
        const std::size_t length = std::max<std::size_t>(dword(), 4) - 4;
        const std::size_t start = m_at;
        return {take(length), *m_file, start};
    }

    int byte() { return static_cast<int>(littleEndian(take(1))); }
    int word() { return static_cast<int>(littleEndian(take(2))); }
    int signedWord() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return littleEndian(take(4)); }
    int coordinate() {
        return std::clamp(static_cast<std::int32_t>(dword()), -limits::coordinate,
                          limits::coordinate);
    }
    Rect rect() { return {coordinate(), coordinate(), coordinate(), coordinate()}; }
    std::string text() { return io::toName(std::string(take(word()))); }

private:
    std::string_view m_rest;
    const std::string* m_file;
    std::size_t m_at;
};

class AsepriteParser {
    using Document = AsepriteDocument;
    static constexpr std::size_t paletteSize = 256;

public:
    AsepriteParser(const std::string& file, Problems& warnings)
        : m_file(file), m_warnings(warnings) {}

    Document parse(std::string_view bytes) {
        Cursor in(bytes, m_file);
        for (int left = readHeader(in); left > 0; --left) {
            readFrame(in.block());
        }
        for (const Document::Frame& frame : m_document.frames) {
            for (const auto& [layer, cel] : frame.cels) {
                if (cel.raster->tileBits &&
                    !m_document.tilesets.contains(m_document.layers[layer].tileset)) {
                    throw Error(m_file, "layer " + std::to_string(layer),
                                "its tileset is not in this file");
                }
            }
        }
        return std::move(m_document);
    }

private:
    int readHeader(Cursor& in) {
        constexpr int magic = 0xa5e0;
        const bool isSwatches = in.take(4) == "ASEF";
        if (in.word() != magic || isSwatches) {
            throw Error(m_file, "byte 4",
                        isSwatches ? "it is a palette of Adobe's, not a sprite"
                                   : "not an Aseprite file");
        }
        const int frames = in.word();
        m_document.size = {in.word(), in.word()};
        const int depth = in.word();
        if ((depth != 8 && depth != 16 && depth != 32) || frames == 0 ||
            m_document.size.area() == 0) {
            in.fail("a sprite cannot have " + counted(frames, "frame") + " of " +
                    toText(m_document.size) + " at " + counted(depth, "bit"));
        }
        io::requireRoomForFrames(m_document.size, frames, m_file);
        m_document.pixelBytes = depth / 8;
        m_flags = in.dword();
        m_document.composesGroups = (m_flags & 2) != 0;
        m_usualDuration = in.word();
        in.take(8);
        m_document.transparentIndex = in.byte();
        in.take(5);
        if (const Size pixel{in.byte(), in.byte()}; pixel.area() > 0 && pixel.w != pixel.h) {
            warn(in, "its pixels are shown as " + toText(pixel) + ", and are packed square");
        }
        in.take(92);
        return frames;
    }

    void warn(const Cursor& in, const std::string& cause) {
        if (hasRoom(m_warnings, Severity::Warning)) {
            m_warnings.push_back({m_file, in.where().place, cause, Severity::Warning});
        }
    }

    void readFrame(Cursor in) {
        constexpr int magic = 0xf1fa;
        if (in.word() != magic) {
            in.fail("the file is damaged: a frame should start here");
        }
        const int fewChunks = in.word();
        const int duration = in.word();
        in.take(2);
        const std::uint32_t manyChunks = in.dword();
        m_document.frames.push_back(
            {.duration = std::max(1, duration > 0 ? duration : m_usualDuration),
             .palette = m_document.frames.empty() ? std::vector<Colour>(paletteSize)
                                                  : m_document.frames.back().palette});
        for (std::uint32_t left = manyChunks > 0 ? manyChunks : fewChunks; left > 0; --left) {
            readChunk(in.block());
        }
    }

    void readChunk(Cursor in) {
        static const std::map<int, void (AsepriteParser::*)(Cursor&)> readers{
            {0x0004, &AsepriteParser::readOldPalette<255>},
            {0x0011, &AsepriteParser::readOldPalette<63>},
            {0x2004, &AsepriteParser::readLayer},
            {0x2005, &AsepriteParser::readCel},
            {0x2018, &AsepriteParser::readTags},
            {0x2019, &AsepriteParser::readPalette},
            {0x2022, &AsepriteParser::readSlice},
            {0x2023, &AsepriteParser::readTileset}};
        if (const auto reader = readers.find(in.word()); reader != readers.end()) {
            (this->*reader->second)(in);
        }
    }

    void setColour(std::size_t index, Colour colour) {
        if (index < paletteSize) {
            m_document.frames.back().palette[index] = colour;
        }
    }

    template <int Brightest>
    void readOldPalette(Cursor& in) {
        const auto channel = [&] {
            const int value = in.byte();
            return static_cast<std::uint8_t>(Brightest == 255 ? value
                                                              : (value << 2) | (value >> 4));
        };
        std::size_t index = 0;
        for (int packets = m_hasNewPalette ? 0 : in.word(); packets > 0; --packets) {
            index += in.byte();
            const std::size_t count = in.byte();
            for (std::size_t colour = 0; colour < (count == 0 ? paletteSize : count); ++colour) {
                setColour(index + colour, {channel(), channel(), channel(), 255});
            }
        }
    }

    void readPalette(Cursor& in) {
        m_hasNewPalette = true;
        in.dword();
        const std::size_t first = in.dword();
        const std::size_t last = in.dword();
        in.take(8);
        const auto channel = [&] { return static_cast<std::uint8_t>(in.byte()); };
        for (std::size_t index = first; index <= last && index < paletteSize; ++index) {
            const bool hasName = (in.word() & 1) != 0;
            setColour(index, {channel(), channel(), channel(), channel()});
            in.take(hasName ? in.word() : 0);
        }
    }

    void readLayer(Cursor& in) {
        enum Flags { Visible = 1, Background = 8, Reference = 64 };
        constexpr int tileMap = 2;
        std::vector<Document::Layer>& layers = m_document.layers;
        const int flags = in.word();
        const int type = in.word();
        Document::Layer layer{.parent = static_cast<int>(layers.size()) - 1,
                              .depth = in.word(),
                              .isBackground = (flags & Background) != 0};
        if (layer.depth > limits::jsonDepth ||
            layer.depth > (layers.empty() ? 0 : layers.back().depth + 1)) {
            in.fail("a layer cannot lie " + counted(layer.depth, "group") + " deep here");
        }
        while (layer.parent >= 0 && layers[layer.parent].depth >= layer.depth) {
            layer.parent = layers[layer.parent].parent;
        }
        layer.isShown = (flags & (Visible | Reference)) == Visible &&
                        (layer.parent < 0 || layers[layer.parent].isShown);
        in.take(4);
        const int mode = in.word();
        const int opacity = in.byte();
        if (mode > static_cast<int>(BlendMode::Divide) || type > tileMap) {
            in.fail("this layer's type or blend mode is not known");
        }
        if (!layer.isBackground) {
            layer.mode = static_cast<BlendMode>(mode);
            layer.opacity = (m_flags & 1) != 0 ? opacity : layer.opacity;
        }
        in.take(3);
        in.take(in.word());
        layer.tileset = type == tileMap ? in.dword() : 0;
        layers.push_back(layer);
    }

    Document::Raster readRaster(Cursor& in, Size size, int bytesEach, bool isCompressed = true) {
        if ((m_storedPixels += size.area()) > limits::clipPixels) {
            in.fail("its layers have more than " + theLimitOf(limits::clipPixels, "pixels"));
        }
        const auto length = static_cast<std::size_t>(size.area() * bytesEach);
        if (!isCompressed || length == 0) {
            return {size, bytesEach, std::string(in.take(length))};
        }
        auto bytes = io::decompressExactly(Cursor(in).rest(), length);
        if (!bytes) {
            in.fail("the file is damaged: these are not the pixels of a " + toText(size) +
                    " picture");
        }
        return {size, bytesEach, std::move(*bytes)};
    }

    Document::Raster readTileMap(Cursor& in) {
        const Size size{in.word(), in.word()};
        const int bits = in.word();
        if (bits != 8 && bits != 16 && bits != 32) {
            in.fail("a tile cannot have " + counted(bits, "bit"));
        }
        const Document::TileBits tileBits{in.dword(), in.dword(), in.dword(), in.dword()};
        in.take(10);
        Document::Raster raster = readRaster(in, size, bits / 8);
        raster.tileBits = tileBits;
        return raster;
    }

    void readCel(Cursor& in) {
        enum Type { Raw, Linked, Compressed, Tiles };
        const int layer = in.word();
        if (layer >= std::ssize(m_document.layers)) {
            in.fail("the file is damaged: there is no layer " + std::to_string(layer));
        }
        Document::Cel cel{{in.signedWord(), in.signedWord()}, in.byte()};
        const int type = in.word();
        cel.lift = in.signedWord();
        in.take(5);
        if (type == Linked) {
            const int frame = in.word();
            if (frame >= std::ssize(m_document.frames) ||
                !m_document.frames[frame].cels.contains(layer)) {
                in.fail("the file is damaged: frame " + std::to_string(frame) +
                        " has no cel to link to");
            }
            cel.raster = m_document.frames[frame].cels.at(layer).raster;
        } else if (type == Tiles) {
            cel.raster = std::make_shared<Document::Raster>(readTileMap(in));
        } else if (type == Raw || type == Compressed) {
            const Size size{in.word(), in.word()};
            cel.raster = std::make_shared<Document::Raster>(
                readRaster(in, size, m_document.pixelBytes, type == Compressed));
        } else {
            in.fail("this cel's type is not known");
        }
        m_document.frames.back().cels[layer] = cel;
    }

    void readTileset(Cursor& in) {
        enum Flags { External = 1, Embedded = 2, EmptyFirst = 4 };
        const std::uint32_t id = in.dword();
        const std::uint32_t flags = in.dword();
        const std::int64_t count = in.dword();
        const Size tile{in.word(), in.word()};
        if (tile.area() == 0 || !isWithinLimits(tile) || count * tile.area() > limits::clipPixels) {
            in.fail("a tileset cannot have " + counted(count, "tile") + " of " + toText(tile));
        }
        in.take(16);
        in.take(in.word());
        in.take((flags & External) != 0 ? 8 : 0);
        if ((flags & Embedded) != 0) {
            in.dword();
            m_document.tilesets[id] = {
                tile,
                readRaster(in, {tile.w, static_cast<int>(count * tile.h)}, m_document.pixelBytes),
                (flags & EmptyFirst) != 0};
        }
    }

    void readTags(Cursor& in) {
        const int count = in.word();
        in.take(8);
        for (int index = 0; index < count; ++index) {
            io::Tag tag{.where = in.where(), .from = in.word(), .to = in.word()};
            const int direction = in.byte();
            tag.direction = direction < std::ssize(directionNames())
                                ? static_cast<Direction>(direction)
                                : Direction::Forward;
            tag.repeat = in.word();
            in.take(10);
            tag.name = in.text();
            if ((m_taggedFrames += std::max(1, tag.to - tag.from + 1)) > limits::taggedFrames) {
                in.fail("the tags cover more than " + theLimitOf(limits::taggedFrames, "frames"));
            }
            m_document.tags.push_back(tag);
        }
    }

    void readSlice(Cursor& in) {
        enum Flags { Centre = 1, Pivot = 2 };
        io::Slice slice{in.where()};
        const std::uint32_t keys = in.dword();
        const std::uint32_t flags = in.dword();
        in.dword();
        slice.name = in.text();
        if ((m_sliceKeys += std::max(keys, 1U)) > limits::taggedFrames) {
            in.fail("the slices have more than " + theLimitOf(limits::taggedFrames, "keys"));
        }
        while (slice.keys.size() < keys) {
            io::SliceKey& key = slice.keys.emplace_back(io::SliceKey{in.coordinate(), in.rect()});
            key.centre = (flags & Centre) != 0 ? std::optional(in.rect()) : std::nullopt;
            key.pivot = (flags & Pivot) != 0
                            ? std::optional(Point{in.coordinate(), in.coordinate()})
                            : std::nullopt;
        }
        m_document.slices.push_back(std::move(slice));
    }

    const std::string& m_file;
    Problems& m_warnings;
    Document m_document;
    std::uint32_t m_flags = 0;
    int m_usualDuration = 0;
    bool m_hasNewPalette = false;
    std::int64_t m_storedPixels = 0;
    std::int64_t m_taggedFrames = 0;
    std::int64_t m_sliceKeys = 0;
};

} // namespace

AsepriteDocument parseAseprite(std::string_view bytes, const std::string& file,
                               Problems& warnings) {
    return AsepriteParser(file, warnings).parse(bytes);
}

} // namespace pr::packer
