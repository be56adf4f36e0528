#include "codecs/unicode.h"
#include "exporters/formats.h"

#include <set>

// This is libGDX's older syntax, which every version of it reads, and Spine and HaxeFlixel too.

namespace pr::packer {
namespace {

std::string gdxField(const std::string& key, std::initializer_list<int> numbers) {
    Names texts;
    std::ranges::transform(numbers, std::back_inserter(texts),
                           [](int number) { return std::to_string(number); });
    return "  " + key + ": " + joined(texts) + "\n";
}

/// libGDX finds an animation as the regions of one name, in the order of their indices. So walk_01
/// is "walk" with the index 01, from which the name can be put together again.
ByName<std::pair<std::string, std::string>> gdxIndices(const Export& sheet) {
    constexpr std::size_t mostDigits = 5;
    ByName<std::pair<std::string, std::string>> indexed;
    for (const auto& entry : sheet.atlas.animations) {
        const std::string& name = entry.first;
        const auto indexOf = [&](const std::string& frame) {
            return frame.substr(std::min(frame.size(), name.size() + 1));
        };
        if (name == io::trimmed(name) &&
            std::ranges::all_of(entry.second, [&](const std::string& frame) {
                return frame.starts_with(name + "_") && indexOf(frame).size() <= mostDigits &&
                       indexOf(frame).find_first_not_of("0123456789") == std::string::npos;
            })) {
            for (const std::string& frame : entry.second) {
                indexed[frame] = {name, indexOf(frame)};
            }
        }
    }
    return indexed;
}

std::string gdxRegion(const Frame& frame, const FrameDetails& details) {
    std::string out = std::string("  rotate: ") + (frame.rotated ? "true" : "false") + "\n" +
                      gdxField("xy", {frame.rect.x, frame.rect.y}) +
                      gdxField("size", {frame.rect.w, frame.rect.h});
    for (const auto& [key, sides] :
         {std::pair("split", details.borders), {"pad", details.padding}}) {
        if (details.borders && sides) {
            out += gdxField(key, {sides->left, sides->right, sides->top, sides->bottom});
        }
    }
    return out + gdxField("orig", {frame.sourceSize.w, frame.sourceSize.h}) +
           gdxField("offset", {frame.offset.x, frame.sourceSize.h - frame.offset.y - frame.rect.h});
}

} // namespace

std::string findWrongGdxAnimation(const Export& sheet) {
    const auto indexed = gdxIndices(sheet);
    for (const auto& [name, frames] : sheet.atlas.animations) {
        if (!indexed.contains(frames.front())) {
            return "libGDX will not find the animation " + inQuotes(name) +
                   ": its frames' names must end in _ and a number, which " +
                   inQuotes(frames.front()) + " and the others do not all do";
        }
    }
    return {};
}

NamedFiles writeGdx(const Export& sheet) {
    sheet.requireNames(sheet.name + ".atlas", [](const std::string& name) {
        return name.find(':') != std::string::npos         ? "it has a colon"
               : onOneLine(name) != name                   ? "it has a control character"
               : name.empty() || io::trimmed(name) != name ? "it is empty, or has a space at an end"
                                                           : "";
    });
    Names pages;
    for (const auto& page : sheet.atlas.pages) {
        pages.push_back("\n" + sheet.imageOf(pages.size()) + "\nsize: " +
                        std::to_string(page.width()) + ", " + std::to_string(page.height()) +
                        "\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n" +
                        (sheet.style.isPremultiplied ? "pma: true\n" : ""));
    }
    const auto indexed = gdxIndices(sheet);
    for (const auto& [name, frame] : sheet.atlas.frames) {
        const auto [region, index] =
            indexed.contains(name) ? indexed.at(name) : std::pair(name, std::string("-1"));
        pages[frame.page] +=
            region + "\n" + gdxRegion(frame, sheet.detailsOf(name)) + "  index: " + index + "\n";
    }
    return {{sheet.name + ".atlas", joined(pages, "")}};
}

} // namespace pr::packer
