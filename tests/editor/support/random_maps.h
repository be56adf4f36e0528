#pragma once

#include "support/scratch.h"

namespace pr::test {

struct MapForm {
    bool isJson = false;
    /// "xml", "csv", "base64", or that with "gzip", "zlib" or "zstd".
    QString encoding;
    bool isInfinite = false;
};

/// Writes a map for Tiled with its tilesets, and returns its path. It has flipped, oversized,
/// offset and animated tiles from a collection and two sheets, in layers within groups. No pixel is
/// translucent.
QString writeRandomMap(const Scratch& in, const MapForm& form, std::uint64_t seed);

} // namespace pr::test
