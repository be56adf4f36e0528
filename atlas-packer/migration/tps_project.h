#pragma once

#include "model/atlas.h"
#include "model/problem.h"

namespace pr::packer {

/// A TexturePacker project in our terms. Its paths start from its file's folder.
struct TpsProject {
    struct Input {
        std::string path;
        Problem where;
    };
    /// What it says of one picture, where that is not the default.
    struct Picture {
        std::string path;
        Problem where;
        std::optional<PivotFraction> pivot;
        /// Of a nine-slice: what stretches, and where its content goes.
        std::optional<Rect> centre;
        std::optional<Rect> content;
    };
    /// One of its scaling variants. Either path may hold {n} or {n1} for a page's number.
    struct Sheet {
        /// Without an extension.
        std::string image;
        std::string dataFile;
        double scale = 1;
        int maxSize = 0;
    };

    std::vector<Input> inputs;
    std::vector<Picture> pictures;
    std::vector<Sheet> sheets;
    /// As atlases.json has them.
    Object options;
    Names excludes;
    bool isMultipack = false;
    /// A warning for each setting that does not carry over.
    Problems losses;
};

/// With a `format` of ours, that is written in place of the project's own. Touches no disk.
TpsProject readTpsProject(const std::string& bytes, const std::string& file,
                          const std::string& format = {});

/// Our format for one of TexturePacker's. Empty if we have none.
std::string formatForTps(const std::string& name);

} // namespace pr::packer
