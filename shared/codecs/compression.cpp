#include "codecs/compression.h"

#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

namespace pr::io {

std::string compress(std::string_view bytes, int level) {
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    // Left uninitialised, so that only the part that is used takes memory.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto out = std::make_unique_for_overwrite<char[]>(room); // NOLINT(*-avoid-c-arrays)
    return {out.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                                out.get(), room)};
}

std::string decompress(std::string_view bytes, const std::string& file) {
    z_stream stream{};
    constexpr int zlibOrGzip = 32;
    if (inflateInit2(&stream, MAX_WBITS + zlibOrGzip) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());

    std::string out;
    std::array<char, 1 << 16> piece{};
    int status = Z_OK;
    while (status == Z_OK && std::ssize(out) <= limits::jsonBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        out.append(piece.data(), piece.size() - stream.avail_out);
    }
    const std::string place = "byte " + std::to_string(stream.total_in);
    if (status == Z_OK) {
        throw Error(file, place, "unpacks to more than " + theLimitOfBytes(limits::jsonBytes));
    }
    if (status != Z_STREAM_END) {
        throw Error(file, place,
                    std::string("damaged, or another sort of file: ") +
                        (stream.msg ? stream.msg : "it ends too early"));
    }
    return out;
}

std::optional<std::string> decompressExactly(std::string_view bytes, std::size_t length) {
    // No stream is denser than this, so a short one cannot claim much memory.
    constexpr std::size_t bestRatio = 1032;
    if (length / bestRatio > bytes.size()) {
        return std::nullopt;
    }
    std::string out(length, '\0');
    uLongf written = length;
    const int status = uncompress(reinterpret_cast<Bytef*>(out.data()), &written,
                                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return status == Z_OK && written == length ? std::optional(std::move(out)) : std::nullopt;
}

std::uint32_t checksum(std::string_view bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

} // namespace pr::io
