#pragma once

#include "model/geometry.h"

#include <string>

namespace pr::test {

/// Changes what the ZIP says of its first entry's size.
std::string withStatedSize(std::string zip, std::uint32_t size);

/// A PNG whose header states this size, with next to nothing behind it.
std::string pngClaiming(Size size);

} // namespace pr::test
