#include "importers/clip.h"

#include "model/bytes.h"

#include <climits>
#include <utility>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PSD
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb/stb_image.h>

namespace pr::packer {
namespace {

constexpr std::size_t headerBytes = 26;

/// A stretch of the file, read from its front.
class Section {
public:
    Section(std::string_view bytes, const std::string& file)
        : m_rest(bytes), m_start(bytes.data()), m_file(file) {}

    std::size_t size() const { return m_rest.size(); }
    std::string_view take(std::size_t count) {
        if (count > m_rest.size()) {
            fail("this Photoshop document is cut off or damaged");
        }
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }
    std::uint32_t number(int bytes) { return bigEndian(take(bytes)); }
    /// One that begins with its length.
    Section part() {
        Section inner = *this;
        inner.m_rest = take(number(4));
        return inner;
    }
    [[noreturn]] void fail(const std::string& cause) const {
        throw Error(m_file, "byte " + std::to_string(m_rest.data() - m_start), cause);
    }

private:
    std::string_view m_rest;
    const char* m_start;
    const std::string& m_file;
};

struct Document {
    std::string_view header;
    Size size;
    int channels = 0;
    int colourChannels = 0;
    int sampleBytes = 0;
    /// A channel after the colours may also be a saved selection or a spot colour.
    bool isTransparent = false;
    bool isPacked = false;
    /// Of the merged picture, for each channel: the lengths of its packed rows, and the rows.
    std::vector<std::string_view> rowLengths;
    std::vector<std::string_view> planes;
};

Size statedSize(std::string_view header) {
    const auto side = [&](int at) {
        return static_cast<int>(std::min<std::uint32_t>(bigEndian(header.substr(at, 4)), INT_MAX));
    };
    return {side(18), side(14)};
}

Document readHeader(Section& in, const std::string& file) {
    constexpr int grey = 1;
    constexpr int rgb = 3;
    constexpr int mostChannels = 56;
    const std::string_view header = in.take(headerBytes);
    const auto word = [&](int at) { return static_cast<int>(bigEndian(header.substr(at, 2))); };
    if (!header.starts_with("8BPS") || word(4) != 1) {
        throw Error(file, "header",
                    "this is no Photoshop document, or one of the large kind (PSB)");
    }
    if ((word(24) != rgb && word(24) != grey) || (word(22) != 8 && word(22) != 16)) {
        throw Error(file, "header",
                    "only RGB and greyscale Photoshop documents of 8 or 16 bits are read; convert "
                    "it, or export it as a PNG");
    }
    const Document document{header, statedSize(header), word(12), word(24) == rgb ? 3 : 1,
                            word(22) / 8};
    requireWithinLimits(document.size, file, "header");
    if (document.size.area() * document.sampleBytes > limits::imagePixels) {
        throw Error(file, "header",
                    "with 16 bits it is larger than " +
                        theLimitOf(limits::imagePixels / 2, "pixels"));
    }
    if (document.size.area() == 0 || document.channels < document.colourChannels ||
        document.channels > mostChannels) {
        throw Error(file, "header",
                    "it cannot be " + toText(document.size) + " with " +
                        counted(document.channels, "channel"));
    }
    return document;
}

/// Says whether the first extra channel is a named one, and so not the transparency.
bool readResources(Section resources) {
    constexpr int channelIds = 1053;
    constexpr int versionInfo = 1057;
    bool isNamed = false;
    while (resources.size() > 4) {
        resources.take(4);
        const std::uint32_t id = resources.number(2);
        resources.take(resources.number(1) | 1);
        Section data = resources.part();
        resources.take(std::min(data.size() % 2, resources.size()));
        if (id == channelIds && data.size() >= 4) {
            isNamed = data.number(4) != 0;
        } else if (id == versionInfo && data.take(5).back() == 0) {
            data.fail("this Photoshop document has no merged picture; save it with Maximize "
                      "Compatibility, or export it as a PNG");
        }
    }
    return isNamed;
}

Document readDocument(std::string_view bytes, const std::string& file) {
    Section in(bytes, file);
    Document document = readHeader(in, file);
    in.part();
    const bool isNamed = readResources(in.part());
    Section layers = in.part();
    // A negative count says that the picture is transparent. With 16 bits there is none here.
    const int layerCount = layers.size() >= 6 && layers.number(4) >= 2
                               ? static_cast<std::int16_t>(layers.number(2))
                               : 0;
    document.isTransparent = document.channels > document.colourChannels &&
                             (layerCount < 0 || (layerCount == 0 && !isNamed));
    const std::uint32_t compression = in.number(2);
    if (compression > 1) {
        in.fail("its merged picture is compressed in a way that is not read; export it as a PNG");
    }
    document.isPacked = compression == 1;
    for (int channel = 0; channel < document.channels; ++channel) {
        document.rowLengths.push_back(in.take(document.isPacked ? 2 * document.size.h : 0));
    }
    for (const std::string_view lengths : document.rowLengths) {
        std::size_t total = document.isPacked ? 0 : document.size.area() * document.sampleBytes;
        for (std::size_t at = 0; at < lengths.size(); at += 2) {
            total += bigEndian(lengths.substr(at, 2));
        }
        document.planes.push_back(in.take(total));
    }
    return document;
}

/// Bytes for stb, which would take zeros past their end and say nothing.
struct Feed {
    std::string_view rest;
    bool hasRunOut = false;

    static int read(void* self, char* into, int most) {
        Feed& feed = *static_cast<Feed*>(self);
        const std::size_t count = feed.rest.copy(into, most);
        feed.rest.remove_prefix(count);
        feed.hasRunOut = count == 0;
        return static_cast<int>(count);
    }
    static void skip(void* self, int count) {
        std::string_view& left = static_cast<Feed*>(self)->rest;
        left.remove_prefix(std::min<std::size_t>(count, left.size()));
    }
    static int isAtEnd(void* self) { return static_cast<Feed*>(self)->rest.empty() ? 1 : 0; }
};

/// stb reads only RGB, unpacks only 8 bits, and takes any fourth channel for transparency. So it is
/// given one channel at a time, as a document of bytes.
void decodeChannel(const Document& document, int channel, std::uint8_t Colour::* into, Image& image,
                   const std::string& file) {
    const auto word = [](int number) { return std::string{char(number >> 8), char(number)}; };
    std::string single(document.header.substr(0, 12));
    for (const int number : {1, 0, document.size.h, 0, document.size.w * document.sampleBytes, 8, 3,
                             0, 0, 0, 0, 0, 0, document.isPacked ? 1 : 0}) {
        single += word(number);
    }
    single.append(document.rowLengths[channel]).append(document.planes[channel]);
    Feed feed{single};
    const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::isAtEnd};
    Size size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_callbacks(&callbacks, &feed, &size.w, &size.h, nullptr, 4), stbi_image_free);
    if (!pixels || feed.hasRunOut) {
        throw Error(file, "channel " + std::to_string(channel + 1),
                    std::string("not a readable Photoshop document: ") +
                        (pixels ? "its rows are too short" : stbi_failure_reason()));
    }
    const stbi_uc* sample = pixels.get();
    for (Colour& colour : image.pixels()) {
        colour.*into =
            document.sampleBytes == 1 ? sample[0] : ((sample[0] * 256) + sample[4] + 128) / 257;
        sample += std::ptrdiff_t{4} * document.sampleBytes;
    }
}

/// Photoshop stores the merged picture as it looks on white.
Colour withoutWhite(Colour colour) {
    const auto own = [&](int level) {
        return static_cast<std::uint8_t>(
            std::max(0, 255 - ((((255 - level) * 255) + (colour.a / 2)) / colour.a)));
    };
    return colour.a == 0 ? Colour{} : Colour{own(colour.r), own(colour.g), own(colour.b), colour.a};
}

} // namespace

std::int64_t pixelsInPhotoshop(std::string_view header) {
    const Size size = header.size() < headerBytes ? Size{} : statedSize(header);
    return isWithinLimits(size) ? size.area() : 0;
}

Clip readPhotoshop(std::string_view bytes, const std::string& file, Problems& /*warnings*/) {
    const Document document = readDocument(bytes, file);
    Image image(document.size, Colour::rgb(0));
    const std::array colours{&Colour::r, &Colour::g, &Colour::b};
    for (int channel = 0; channel < 3; ++channel) {
        decodeChannel(document, channel % document.colourChannels, colours[channel], image, file);
    }
    if (document.isTransparent) {
        decodeChannel(document, document.colourChannels, &Colour::a, image, file);
        std::ranges::transform(image.pixels(), image.pixels().begin(), withoutWhite);
    }
    Clip clip;
    clip.frames.push_back(std::move(image));
    return clip;
}

} // namespace pr::packer
