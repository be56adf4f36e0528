#include "codecs/unicode.h"
#include "exporters/formats.h"

// This is libGDX's older syntax, which every version of it reads, and Spine too.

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
/// A frame from a libGDX atlas keeps what it had there.
ByName<io::RegionName> gdxIndices(const Export& sheet) {
    constexpr std::size_t mostDigits = 5;
    ByName<io::RegionName> indexed = sheet.style.regions;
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
                indexed.try_emplace(frame, name, indexOf(frame));
            }
        }
    }
    return indexed;
}

/// The frames of any other animation, such as walk1 and walk2, keep their names. Each is listed a
/// second time, with the animation's name and its place in it.
ByName<io::RegionName> gdxSecondNames(const Export& sheet, const ByName<io::RegionName>& indexed) {
    ByName<io::RegionName> second;
    for (const auto& [name, frames] : sheet.atlas.animations) {
        const std::string region(io::trimmed(name));
        if (!indexed.contains(frames.front()) && !sheet.atlas.frames.contains(region)) {
            for (std::size_t index = 0; index < frames.size(); ++index) {
                second.try_emplace(frames[index], region, std::to_string(index));
            }
        }
    }
    return second;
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

/// A still with an animation's name would be found as its last frame. One that only repeats
/// the first frame can go: findRegion() gives the same picture without it.
bool isOnlyFirstFrame(const std::string& name, const Export& sheet,
                      const ByName<io::RegionName>& indexed) {
    const auto animation = sheet.atlas.animations.find(name);
    if (indexed.contains(name) || animation == sheet.atlas.animations.end()) {
        return false;
    }
    const std::string& first = animation->second.front();
    if (!indexed.contains(first) || indexed.at(first).name != name) {
        return false;
    }
    if (sheet.atlas.frames.at(first) != sheet.atlas.frames.at(name)) {
        throw Error(sheet.name + ".atlas", inQuotes(name),
                    "libGDX cannot tell this frame from the animation of " + inQuotes(first) +
                        "; rename one of them");
    }
    return true;
}

NamedFiles writeGdxText(const Export& sheet, const ByName<io::RegionName>& indexed,
                        bool hasExtras) {
    sheet.requireNames(sheet.name + ".atlas", [](const std::string& name) {
        return name.find(':') != std::string::npos         ? "it has a colon"
               : onOneLine(name) != name                   ? "it has a control character"
               : name.empty() || io::trimmed(name) != name ? "it is empty, or has a space at an end"
                                                           : "";
    });
    ByName<std::string> sampling = sheet.style.sampling;
    sampling.insert({{"format", "RGBA8888"}, {"filter", "Nearest, Nearest"}, {"repeat", "none"}});
    Names pages;
    for (const auto& page : sheet.atlas.pages) {
        pages.push_back(
            "\n" + sheet.imageOf(pages.size()) + "\nsize: " + std::to_string(page.width()) + ", " +
            std::to_string(page.height()) + "\nformat: " + sampling.at("format") +
            "\nfilter: " + sampling.at("filter") + "\nrepeat: " + sampling.at("repeat") + "\n" +
            (sheet.style.isPremultiplied && hasExtras ? "pma: true\n" : ""));
    }
    const auto second = hasExtras ? gdxSecondNames(sheet, indexed) : ByName<io::RegionName>{};
    for (const auto& [name, frame] : sheet.atlas.frames) {
        if (isOnlyFirstFrame(name, sheet, indexed)) {
            continue;
        }
        std::vector regions{indexed.contains(name) ? indexed.at(name) : io::RegionName{name, "-1"}};
        if (second.contains(name)) {
            regions.push_back(second.at(name));
        }
        for (const auto& [region, index] : regions) {
            pages[frame.page] +=
                region + "\n" +
                gdxRegion(frame, hasExtras ? sheet.detailsOf(name) : FrameDetails{}) +
                "  index: " + index + "\n";
        }
    }
    return {{sheet.name + ".atlas", joined(pages, "")}};
}

} // namespace

NamedFiles writeGdx(const Export& sheet) {
    return writeGdxText(sheet, gdxIndices(sheet), true);
}

// FlxAtlasFrames.fromLibGdx counts lines: five for its one page, and then seven for each frame.
NamedFiles writeFlixel(const Export& sheet) {
    if (sheet.atlas.pages.size() > 1) {
        throw Error(sheet.name + ".atlas", "",
                    "HaxeFlixel reads one page, and these sprites need " +
                        std::to_string(sheet.atlas.pages.size()) +
                        "; raise the maximum size, or use --format sparrow");
    }
    return writeGdxText(sheet, {}, false);
}

} // namespace pr::packer
