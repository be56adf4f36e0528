#include "cli/foreign_flags.h"

#include "desktop/command_line.h"
#include "exporters/formats.h"
#include "migration/tps_project.h"

namespace pr::packer {
namespace {

struct ForeignFlag {
    const char* names;
    const char* ours;
};

const std::vector<ForeignFlag>& foreignFlags() {
    static const std::vector<ForeignFlag> flags{
        {"sheet", "-o DIR/NAME"},
        {"data", "-o DIR/NAME, or --data-file if its name is not the image's"},
        {"texturepath", "--image-path"},
        {"texture-format", "--image png or --image webp; png8 is --colours 256"},
        {"webp-quality", "--quality"},
        {"dither-type dither-fs dither-fs-alpha dither-atkinson dither-atkinson-alpha",
         "--dither, with --colours"},
        {"png-opt-level pack-mode", "--effort"},
        {"trim-sprite-names", "the default; --keep-extension turns it off"},
        {"prepend-folder-name", "--prefix-folders"},
        {"ignore-files", "--exclude"},
        {"shape-padding", "--padding"},
        {"border-padding", "--extrude, which also keeps frames from the edge"},
        {"enable-rotation", "--rotate"},
        {"disable-rotation", "the default; --rotate turns frames"},
        {"trim trim-mode", "the default; --no-trim turns it off"},
        {"size-constraints", "--pot for POT; any size is the default"},
        {"max-width max-height width height", "--max-size"},
        {"algorithm", "--grid for Grid; the others need no flag"},
        {"align-to-grid", "--align"},
        {"variant auto-sd", "--scales"},
        {"alpha-handling", "--bleed or --premultiply"},
        {"reduce-border-artifacts", "--bleed"},
        {"premultiply-alpha", "--premultiply"},
        {"default-pivot-point pivot-point", "--pivot"},
        {"pack-normalmaps normalmap-suffix normalmap-detect", "--maps _n"},
        {"heuristic-mask", "--key RRGGBB"},
        {"force-publish", "what pack always does"},
        {"multipack enable-auto-alias", "always on"},
        {"opt dpi scale-mode trim-threshold trim-margin tracer-tolerance crop force-squared "
         "force-word-aligned "
         "force-identical-layout disable-auto-alias common-divisor-x common-divisor-y "
         "inner-padding maxrects-heuristics "
         "basic-sort-by basic-order jpg-quality background-color content-protection replace "
         "shape-debug",
         "not offered"}};
    return flags;
}

} // namespace

void refuseForeignFlags(const QStringList& arguments) {
    const QStringList options = arguments.mid(0, arguments.indexOf("--"));
    Names lines;
    for (qsizetype index = 0; index < options.size(); ++index) {
        const QString& argument = options[index];
        const std::string name =
            argument.startsWith("--") ? argument.mid(2).section('=', 0, 0).toStdString() : "";
        for (const ForeignFlag& flag : foreignFlags()) {
            if (std::ranges::count(split(flag.names, ' '), name) > 0) {
                lines.push_back("  --" + name + " is " + flag.ours);
            }
        }
        const std::string value =
            (argument.contains('=') ? argument.section('=', 1) : options.value(index + 1))
                .toStdString();
        if (name == "format" && std::ranges::count(formatNames(), value) == 0 &&
            !formatForTps(value).empty()) {
            lines.push_back("  --format " + value + " is --format " + formatForTps(value));
        }
    }
    if (!lines.empty()) {
        throw io::UsageError("these are TexturePacker's flags. Here, in atlas-packer pack:\n" +
                             joined(lines, "\n") +
                             "\nFor a whole project, run: atlas-packer migrate FILE.tps");
    }
}

} // namespace pr::packer
