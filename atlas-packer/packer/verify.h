#pragma once

#include "exporters/loss.h"
#include "formats/atlas_json.h"
#include "packer/sources.h"

namespace pr::packer {

/// Something wrong with one frame. That it would bleed under zoom is a warning; all else an error.
struct Finding {
    std::string frame;
    Problem problem;
};

/// Checks the frames against each other and their sheets, and against `sources` if there are any.
/// A lossy page may be as far from those as it says that it is; `loss` gets how far they all are.
std::vector<Finding> verify(const io::LoadedAtlas& loaded, const Sources* sources,
                            const std::string& mapSuffix = {}, Loss* loss = nullptr);

/// The pages one below the other, dimmed, with faulty frames in red and bleeding ones in amber.
Image drawFindings(const Atlas& atlas, const std::vector<Finding>& findings);

} // namespace pr::packer
