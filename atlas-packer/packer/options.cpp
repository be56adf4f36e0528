#include "packer/options.h"

#include "model/limits.h"

#include <bit>

namespace pr::packer {

const Names& effortNames() {
    static const Names names{"fast", "default", "best"};
    return names;
}

void Options::report(std::string_view stage, std::size_t done, std::size_t total) const {
    if (onProgress) {
        onProgress(stage, done, total);
    }
}

Options readOptions(const Node& node, Problems& warnings) {
    node.unknownMembers(
        {"extrude", "padding", "align", "max_size", "trim", "rotate", "bleed", "pot", "effort"},
        warnings);
    Options options;
    options.extrude = node.integerOr("extrude", options.extrude, 0, widestMargin);
    options.padding = node.integerOr("padding", options.padding, 0, widestMargin);
    options.align = node.integerOr("align", options.align, 1, widestMargin);
    options.maxSize = node.integerOr("max_size", options.maxSize, 1, limits::imageSide);
    options.trim = node.flagOr("trim", options.trim);
    options.rotate = node.flagOr("rotate", options.rotate);
    options.bleed = node.flagOr("bleed", options.bleed);
    options.powerOfTwo = node.flagOr("pot", options.powerOfTwo);
    if (options.powerOfTwo && !std::has_single_bit(static_cast<unsigned>(options.align))) {
        node["align"].fail("with \"pot\", this must be a power of two");
    }
    if (const auto effort = node.find("effort")) {
        options.effort = static_cast<Effort>(effort->choice(effortNames()));
    }
    return options;
}

} // namespace pr::packer
