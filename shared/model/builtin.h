#pragma once

#include <string_view>

namespace pr {

/// Names with this prefix are the defaults that the exporter carries.
inline constexpr std::string_view builtinPrefix = "builtin:";

} // namespace pr
