#pragma once

#include "formats/atlas_builder.h"

namespace pr::packer {

/// A frame of a sheet as the image that it was made from: untrimmed, and not premultiplied.
Image straightSource(const io::LoadedAtlas& loaded, const std::string& frame);

/// Warnings for a sheet whose colours cannot come back exactly: it is premultiplied, or lossy.
Problems findInexactColours(const io::LoadedAtlas& loaded);

} // namespace pr::packer
