#pragma once

#include "packer/job.h"

namespace pr::packer {

inline constexpr const char* buildFileName = "atlases.json";

struct ListedJob {
    Job job;
    /// All that the file says of it, as text. It is out of date when this changes.
    std::string settings;
};

/// The atlases of an atlases.json, whose paths start from its folder.
std::vector<ListedJob> readBuildFile(std::string_view text, const QString& path,
                                     Problems& warnings);

} // namespace pr::packer
