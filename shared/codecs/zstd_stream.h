#pragma once

#include <string>
#include <string_view>

namespace pr::io {

/// Throws if the stream is damaged, or unpacks to more than `mostBytes`.
std::string decompressZstd(std::string_view bytes, std::size_t mostBytes, const std::string& file);

} // namespace pr::io
