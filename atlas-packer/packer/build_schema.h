#pragma once

#include <string>

namespace pr::packer {

/// The JSON Schema (draft 7) of atlases.json, from the options' description.
std::string buildFileSchema();

} // namespace pr::packer
