#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace pr::io {

/// A zlib stream. Levels run from 1 to 12.
std::string compress(std::string_view bytes, int level);
/// The same for much data, in pieces that each get their own level. The stream does not depend on
/// `threads`.
std::string compressInParallel(std::string_view bytes, int threads,
                               const std::function<int(std::string_view piece)>& levelOf);
/// A zlib or gzip stream. Throws if it is cut short, fails its checksum, or unpacks past the limit
/// for JSON.
std::string decompress(std::string_view bytes, const std::string& file);
/// None unless the stream is whole and unpacks to this many bytes.
std::optional<std::string> decompressExactly(std::string_view bytes, std::size_t length);
/// CRC-32.
std::uint32_t checksum(std::string_view bytes);

} // namespace pr::io
