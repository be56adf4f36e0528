#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pr::io {

/// A zlib stream. Levels run from 1 to 12.
std::string compress(std::string_view bytes, int level);
/// Throws if the stream is cut short, fails its checksum, or unpacks past the limit for JSON.
std::string decompress(std::string_view bytes, const std::string& file);
/// CRC-32.
std::uint32_t checksum(std::string_view bytes);

} // namespace pr::io
