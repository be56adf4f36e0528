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
    /// Only some of the art that it describes is packed, so the rest is passed over.
    bool isPartlyUsed = false;
};

/// With this before every name.
ByName<Sprite> prefixed(const ByName<Sprite>& sprites, const std::string& prefix);

/// Puts them together, and keeps those that fit the images, so that whoever reads them can rely on
/// it. Where sheets have a tag of one name, each becomes SHEET/TAG.
void adoptDescriptions(std::vector<Description> descriptions, Sources& sources, Problems& problems);

/// Gives it to each frame that has no pivot.
void addDefaultPivot(PivotFraction pivot, Sources& sources);

/// A warning for each animation whose frames' numbers skip one.
Problems findGaps(const Sources& sources);

} // namespace pr::packer
