#include "codecs/compression.h"
#include "codecs/png_codec.h"
#include "model/bytes.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <array>
#include <cstring>
#include <memory>

// The browser's own streams answer only later, and its image decoder may change colours.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

namespace pr::io {
namespace {

template <class T>
using FromStb = std::unique_ptr<T, decltype(&std::free)>;

/// stb's reader does not look at a stream's checksum.
std::uint32_t adler32(std::string_view bytes) {
    constexpr std::uint32_t prime = 65521;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char byte : bytes) {
        low = (low + static_cast<unsigned char>(byte)) % prime;
        high = (high + low) % prime;
    }
    return (high << 16) | low;
}

} // namespace

std::string compress(std::string_view bytes, int level) {
    std::string input(bytes);
    int size = 0;
    const FromStb<unsigned char> out(
        stbi_zlib_compress(reinterpret_cast<unsigned char*>(input.data()),
                           static_cast<int>(input.size()), &size, level),
        std::free);
    return {reinterpret_cast<const char*>(out.get()), static_cast<std::size_t>(size)};
}

std::string decompress(std::string_view bytes, const std::string& file) {
    std::string text;
    int size = -1;
    // Most replays fit into the smaller room.
    for (const std::int64_t room : {limits::jsonBytes / 32, limits::jsonBytes}) {
        if (size < 0) {
            text.resize(room);
            size = stbi_zlib_decode_buffer(text.data(), static_cast<int>(room), bytes.data(),
                                           static_cast<int>(bytes.size()));
        }
    }
    // As with zlib, other bytes may follow the stream, and stb does not say where that ends.
    std::string sum = asLittleEndian(adler32(std::string_view(text).substr(0, std::max(0, size))));
    std::ranges::reverse(sum);
    const bool isWhole = size >= 0 && bytes.rfind(sum) != std::string_view::npos;
    // Nothing frees it on the way out of a throw.
    text = isWhole ? text.substr(0, size) : std::string();
    text.shrink_to_fit();
    if (!isWhole) {
        throw Error(file, "",
                    "damaged, another sort of file, or larger than " +
                        theLimitOfBytes(limits::jsonBytes));
    }
    return text;
}

std::uint32_t checksum(std::string_view bytes) {
    std::string input(bytes);
    return stbiw__crc32(reinterpret_cast<unsigned char*>(input.data()),
                        static_cast<int>(input.size()));
}

Image decodePng(std::string_view bytes, const std::string& file) {
    Size size;
    const FromStb<stbi_uc> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &size.w, &size.h, nullptr, 4),
        std::free);
    if (!pixels) {
        throw Error(file, "", std::string("not a readable PNG: ") + stbi_failure_reason());
    }
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels().data()), pixels.get(),
                image.pixels().size_bytes());
    return image;
}

} // namespace pr::io
