#pragma once

#include <string>

namespace pr::packer {

/// For a file that is not read: what it is, and what to do instead. Empty if that is not known.
/// `text` is the file's, if it has any.
std::string whatItIs(const std::string& path, std::string_view text = {});

} // namespace pr::packer
