#pragma once

#include <string>
#include <string_view>

namespace pr::io {

std::string toBase64(std::string_view bytes);
/// Passes over whatever is no digit of base 64.
std::string fromBase64(std::string_view text);

} // namespace pr::io
