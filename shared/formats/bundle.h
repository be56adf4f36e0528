#pragma once

#include "model/file_set.h"

#include <string_view>

namespace pr::io {

/// Files end to end, for a reader that has no ZIP library: each is its name and then its bytes,
/// and each of those follows its length as four bytes, the lowest first.
std::string writeBundle(const FileSet& files);
FileSet readBundle(std::string_view bytes, const std::string& file);

} // namespace pr::io
