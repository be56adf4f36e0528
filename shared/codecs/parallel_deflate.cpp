#include "codecs/compression.h"
#include "model/parallel.h"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

#include <memory>
#include <utility>
#include <vector>

// libdeflate only writes whole streams. Several of them become one if each but the last loses its
// "final block" bit and is filled up to a whole byte by an empty block (RFC 1951, 3.2.3 and 3.2.4).

namespace pr::io {
namespace {

constexpr std::size_t zlibHeaderBytes = 2;
constexpr std::size_t zlibChecksumBytes = 4;

/// In bits: where the last block of a deflate stream starts and ends.
std::pair<std::size_t, std::size_t> findLastBlock(std::string_view deflated) {
    constexpr int isLastBlock = 64;
    constexpr int isAtBlockEnd = 128;
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(deflated.data());
    stream.avail_in = static_cast<uInt>(deflated.size());
    std::vector<Bytef> discarded(std::size_t{1} << 18);
    for (std::size_t start = 0;;) {
        stream.next_out = discarded.data();
        stream.avail_out = static_cast<uInt>(discarded.size());
        if (inflate(&stream, Z_BLOCK) != Z_OK) {
            throw std::bad_alloc();
        }
        if ((stream.data_type & isAtBlockEnd) != 0) {
            const std::size_t end = (8 * stream.total_in) - (stream.data_type & 7);
            if ((stream.data_type & isLastBlock) != 0) {
                return {start, end};
            }
            start = end;
        }
    }
}

void leaveOpen(std::string& deflated) {
    constexpr std::size_t blockHeaderBits = 3;
    const auto [start, end] = findLastBlock(deflated);
    deflated[start / 8] = static_cast<char>(deflated[start / 8] & ~(1 << (start % 8)));
    deflated.resize((end + blockHeaderBits + 7) / 8);
    deflated.append({0, 0, '\xff', '\xff'});
}

} // namespace

std::string compressInParallel(std::string_view bytes, int threads,
                               const std::function<int(std::string_view piece)>& levelOf) {
    // Each piece starts without history, so there are few; an even number keeps two cores busy.
    constexpr std::size_t leastToSplit = std::size_t{1} << 17;
    constexpr std::size_t largestPair = std::size_t{1} << 20;
    if (bytes.size() < leastToSplit) {
        return compress(bytes, levelOf(bytes));
    }
    std::vector<std::string> pieces(2 * (1 + (bytes.size() / largestPair)));
    const std::size_t length = (bytes.size() / pieces.size()) + 1;
    forEachIndex(pieces.size(), threads, [&](std::size_t index) {
        std::string& piece = pieces[index];
        const std::string_view plain = bytes.substr(index * length, length);
        piece = compress(plain, levelOf(plain));
        piece = piece.substr(zlibHeaderBytes, piece.size() - zlibHeaderBytes - zlibChecksumBytes);
        if (index + 1 < pieces.size()) {
            leaveOpen(piece);
        }
    });
    std::string stream = "\x78\xda";
    for (std::string& piece : pieces) {
        stream += std::exchange(piece, {});
    }
    const std::uint32_t sum = libdeflate_adler32(1, bytes.data(), bytes.size());
    return stream.append({char(sum >> 24), char(sum >> 16), char(sum >> 8), char(sum)});
}

} // namespace pr::io
