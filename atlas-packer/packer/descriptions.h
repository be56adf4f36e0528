#pragma once

#include "packer/sources.h"

namespace pr::packer {

/// What one file says of sprites.
struct Description {
    /// A sprites.json counts for more than the others, which a tool has written.
    enum class Origin { Picture, Sheet, SpritesFile };

    std::string file;
    Origin origin;
    ByName<Sprite> sprites;
};

/// Puts them together, and keeps those that fit the images, so that whoever reads them can rely on
/// it. Where sheets have a tag of one name, each becomes SHEET/TAG.
void adoptDescriptions(std::vector<Description> descriptions, Sources& sources, Problems& problems);

} // namespace pr::packer
