#include "formats/atlas_builder.h"

#include "codecs/compression.h"
#include "codecs/unicode.h"
#include "formats/json.h"
#include "formats/sprites_json.h"
#include "model/file_set.h"

#include <cmath>

namespace pr::io {
namespace {

[[noreturn]] void failAt(const Problem& where, const std::string& cause) {
    throw Error(where.file, where.place, cause);
}

Rect boundsOf(const Triangle& triangle) {
    const auto [left, right] = std::minmax({triangle[0][0], triangle[1][0], triangle[2][0]});
    const auto [top, bottom] = std::minmax({triangle[0][1], triangle[1][1], triangle[2][1]});
    return Rect::between(static_cast<int>(std::floor(left)), static_cast<int>(std::floor(top)),
                         static_cast<int>(std::ceil(right)), static_cast<int>(std::ceil(bottom)));
}

/// By the pixel's centre, as a graphics card decides it. The edge belongs to the triangle.
bool covers(const Triangle& triangle, Point pixel) {
    std::array<double, 3> sides{};
    for (std::size_t corner = 0; corner < sides.size(); ++corner) {
        const auto [x0, y0] = triangle[corner];
        const auto [x1, y1] = triangle[(corner + 1) % sides.size()];
        sides[corner] = ((x1 - x0) * (pixel.y + 0.5 - y0)) - ((y1 - y0) * (pixel.x + 0.5 - x0));
    }
    return std::ranges::min(sides) >= 0 || std::ranges::max(sides) <= 0;
}

std::size_t indexIn(Rect area, Point pixel) {
    return (static_cast<std::size_t>(pixel.y - area.y) * area.w) + (pixel.x - area.x);
}

std::vector<bool> maskOf(const std::vector<Triangle>& outline, Rect area) {
    std::vector<bool> mask(area.size().area());
    for (const Triangle& triangle : outline) {
        const Rect bounds = boundsOf(triangle).intersected(area);
        for (int y = bounds.y; y < bounds.bottom(); ++y) {
            for (int x = bounds.x; x < bounds.right(); ++x) {
                if (covers(triangle, {x, y})) {
                    mask[indexIn(area, {x, y})] = true;
                }
            }
        }
    }
    return mask;
}

/// `area` is measured from the corner of their sources. Their pivots stay on the same pixels, and
/// the old corner becomes the pivot of those that have none.
void growSources(const Names& frames, Rect area, const ByName<FrameDetails>& details,
                 Atlas& atlas) {
    for (const std::string& name : frames) {
        Frame& frame = atlas.frames.at(name);
        const auto anchor = details.contains(name) ? details.at(name).anchor : std::nullopt;
        if (anchor || area.corner() != Point{}) {
            const PivotFraction old = anchor.value_or(PivotFraction{});
            atlas.described[name].setAnchor({((old.x * frame.sourceSize.w) - area.x) / area.w,
                                             ((old.y * frame.sourceSize.h) - area.y) / area.h},
                                            area.size());
        }
        frame.offset = frame.rect.empty() ? Point{} : frame.offset - area.corner();
        frame.sourceSize = area.size();
    }
}

} // namespace

void LoadedAtlas::growSourcesToFit(Problems& warnings) {
    if (faults.empty()) {
        return;
    }
    const ByName<FrameDetails> details = atlas.frameDetails();
    ByName<const Names*> families;
    for (const auto& [name, members] : atlas.animations) {
        std::ranges::for_each(members, [&](const auto& member) { families[member] = &members; });
    }
    std::int64_t pixels = 0;
    for (const std::string& name : keysOf(faults)) {
        const Frame& frame = atlas.frames.at(name);
        if (!faults.contains(name) || !atlas.pages[frame.page].rect().contains(frame.onSheet())) {
            continue;
        }
        const Names family = families.contains(name) ? *families.at(name) : Names{name};
        Rect all;
        for (const std::string& member : family) {
            const Frame& each = atlas.frames.at(member);
            all = all.united(Rect::at({}, each.sourceSize))
                      .united(Rect::at(each.offset, each.rect.size()));
        }
        pixels += all.size().area() * std::ssize(family);
        if (!isWithinLimits(all.size()) || pixels > limits::atlasPixels) {
            return;
        }
        if (hasRoom(warnings, Severity::Warning)) {
            warnings.push_back({faults.at(name).file, faults.at(name).place,
                                inQuotes(name) + " reaches out of its " + toText(frame.sourceSize) +
                                    (family.size() > 1 ? ", so its animation" : ", so it") +
                                    " becomes " + toText(all.size()),
                                Severity::Warning});
        }
        growSources(family, all, details, atlas);
        for (const std::string& member : family) {
            const Frame& each = atlas.frames.at(member);
            if (atlas.pages[each.page].rect().contains(each.onSheet())) {
                faults.erase(member);
            }
        }
    }
    for (auto& [name, sprite] : atlas.described) {
        if (sprite.pivot && !sprite.frames.empty()) {
            sprite.pivot = atlas.described.contains(sprite.frames.front())
                               ? atlas.described.at(sprite.frames.front()).pivot
                               : sprite.pivot;
        }
    }
}

void LoadedAtlas::requireNoFaults() const {
    Problems problems;
    for (const auto& [name, fault] : faults) {
        problems.push_back(fault);
    }
    throwIfErrors(problems);
}

bool LoadedAtlas::owns(const std::string& frame, Point pixel) const {
    const Rect area = atlas.frames.at(frame).onSheet();
    const auto mask = masks.find(frame);
    return area.contains(pixel) && (mask == masks.end() || mask->second[indexIn(area, pixel)]);
}

Image LoadedAtlas::restore(const std::string& frame) const {
    Frame place = atlas.frames.at(frame);
    const auto mask = masks.find(frame);
    if (mask == masks.end()) {
        return atlas.restore(place);
    }
    Image own = atlas.pages[place.page].cropped(place.onSheet());
    for (std::size_t index = 0; index < mask->second.size(); ++index) {
        own.pixels()[index] = mask->second[index] ? own.pixels()[index] : Colour{};
    }
    place.page = 0;
    place.rect = Rect::at({}, place.rect.size());
    return Atlas{.pages = {own}}.restore(place);
}

std::string AtlasBuilder::frameName(const std::string& listed) const {
    const std::string extension = extensionOf(listed);
    const bool isFileName = !m_keepsExtensions && !extension.empty() && !m_twins.contains(listed) &&
                            (extension == "ase" || extension == "aseprite" || extension == "psd" ||
                             m_source.images.isImageFile(listed));
    return toName(isFileName ? withoutExtension(listed) : listed);
}

void AtlasBuilder::warn(Problem where, std::string cause) {
    if (hasRoom(m_warnings, Severity::Warning)) {
        m_warnings.push_back(
            {std::move(where.file), std::move(where.place), std::move(cause), Severity::Warning});
    }
}

void AtlasBuilder::addPage(ListedPage page) {
    if (m_pages.size() == limits::pages) {
        failAt(page.where, "the atlas has more than " + theLimitOf(limits::pages, "pages"));
    }
    if (m_source.findImage) {
        page.image = m_source.findImage(page.image, page.where);
    }
    m_pagePixels += m_source.images.pixelsIn(m_source.bytes(page.image), page.image);
    if (m_pagePixels > m_source.mostPixels) {
        failAt(page.where, "the pages have more than " + theLimitOf(m_source.mostPixels, "pixels"));
    }
    m_loaded.imageFiles.push_back(m_source.pathOf(page.image));
    m_loaded.sheetFiles.push_back(page.where.file);
    m_pages.push_back(std::move(page));
}

void AtlasBuilder::decodePages() {
    for (std::size_t index = m_loaded.atlas.pages.size(); index < m_pages.size(); ++index) {
        const ListedPage& page = m_pages[index];
        Image sheet =
            m_source.images.decode(m_source.bytes(page.image), m_source.pathOf(page.image));
        if (page.checksum && page.checksum != checksum(sheet.bytes())) {
            m_loaded.changedPages.push_back(
                {page.where.file, page.where.place + ".pixels_crc32",
                 page.image + " is not the sheet that was written with this file"});
        }
        if (page.size && page.size->area() > 0 && page.size != sheet.size()) {
            warn(page.where, "this was written for a sheet of " + toText(*page.size) + ", but " +
                                 page.image + " is " + toText(sheet.size()) +
                                 ", so its frames may show the wrong pixels");
        }
        if (page.key) {
            sheet.clearColour(*page.key);
        }
        m_loaded.atlas.pages.push_back(m_source.images.keep(std::move(sheet)));
    }
}

Size AtlasBuilder::sizeOfLastPage() {
    decodePages();
    return m_loaded.atlas.pages.back().size();
}

std::string AtlasBuilder::addFrame(const ListedFrame& listed) {
    const Problem where{m_loaded.sheetFiles.back(), listed.place};
    std::string name = frameName(listed.name);
    if (const auto first = m_loaded.extensions.find(name); first != m_loaded.extensions.end() &&
                                                           name != toName(listed.name) &&
                                                           !listed.name.ends_with(first->second)) {
        m_twins.insert(listed.name);
        name = frameName(listed.name);
        m_loaded.extensions[name] = "";
    }
    Frame frame = listed.frame;
    frame.page = static_cast<int>(m_pages.size()) - 1;
    if (std::min(frame.rect.w, frame.rect.h) < 0 || !isWithinLimits(frame.rect.size())) {
        failAt(where, "a frame cannot be " + toText(frame.rect.size()));
    }
    if (std::min(frame.sourceSize.w, frame.sourceSize.h) < 1 || !isWithinLimits(frame.sourceSize)) {
        failAt(where, "a source image cannot be " + toText(frame.sourceSize));
    }
    if (std::ssize(name) > limits::nameBytes) {
        failAt(where, "its name is longer than " + theLimitOf(limits::nameBytes, "bytes"));
    }
    if (const auto [entry, isNew] = m_loaded.atlas.frames.emplace(name, frame); !isNew) {
        if (entry->second != frame) {
            failAt(where, "a second frame is named " + inQuotes(name));
        }
        // It may say more than the first entry did.
        addDetails(name, {listed.place, listed.name, frame, listed.details});
        return name;
    }
    if (m_loaded.atlas.frames.size() > limits::sprites) {
        failAt(where, "the atlas has more than " + theLimitOf(limits::sprites, "frames"));
    }
    m_framePixels += std::max(frame.sourceSize.area(), frame.rect.size().area());
    for (const Triangle& triangle : listed.outline) {
        m_framePixels += boundsOf(triangle).intersected(frame.onSheet()).size().area();
    }
    if (m_framePixels > m_source.mostPixels) {
        failAt(where, "the frames have more than " + theLimitOf(m_source.mostPixels, "pixels"));
    }
    m_places[name] = listed.place;
    addDetails(name, listed);
    return name;
}

void AtlasBuilder::addDetails(const std::string& name, const ListedFrame& listed) {
    const Problem where{m_loaded.sheetFiles.back(), listed.place};
    const Size size = listed.frame.sourceSize;
    const FrameDetails& details = listed.details;
    if (name != toName(listed.name)) {
        m_loaded.extensions[name] = listed.name.substr(listed.name.rfind('.'));
    }
    if (!listed.outline.empty()) {
        m_loaded.masks[name] = maskOf(listed.outline, listed.frame.onSheet());
    }
    if (details.duration) {
        m_durations[name] = std::max(1, *details.duration);
    }
    if (const auto& anchor = details.anchor) {
        if (std::max(std::abs(anchor->x) * size.w, std::abs(anchor->y) * size.h) >=
            limits::coordinate) {
            failAt(where,
                   "its pivot lies further off than " + theLimitOf(limits::coordinate, "pixels"));
        }
        m_loaded.atlas.described[name].setAnchor(*anchor, size);
    }
    for (const auto& [sides, member] :
         {std::pair(details.borders, &Sprite::borders), {details.padding, &Sprite::padding}}) {
        if (sides && fitsIn(*sides, size)) {
            m_loaded.atlas.described[name].*member = sides;
        } else if (sides) {
            warn(where, "its nine-slice does not fit into " + toText(size) + ", and is left out");
        }
    }
}

void AtlasBuilder::addAnimation(const std::string& name, Sprite animation, const Problem& where) {
    if ((m_animatedFrames += std::ssize(animation.frames)) > limits::taggedFrames) {
        failAt(where, "the tags cover more than " + theLimitOf(limits::taggedFrames, "frames"));
    }
    const auto missing = std::ranges::find_if(animation.frames, [&](const std::string& frame) {
        return !m_loaded.atlas.frames.contains(frame);
    });
    if (missing != animation.frames.end()) {
        warn(where, "the animation " + inQuotes(name) + " is left out: there is no frame " +
                        inQuotes(*missing));
    } else if (!animation.frames.empty()) {
        m_animations[name] = std::move(animation);
    }
}

void AtlasBuilder::setScale(std::string_view text, Problem where) {
    Value scale;
    Problems ignored;
    attempt(ignored,
            [&] { scale = parseJson((text.starts_with('.') ? "0" : "") + std::string(text), ""); });
    if (scale.is<double>() && scale.as<double>() > 0) {
        m_loaded.atlas.scale = scale.as<double>();
    } else {
        warn(std::move(where), "the scale " + inQuotes(text) + " is no number, and is left out");
    }
}

void AtlasBuilder::findFaults() {
    for (const auto& [name, frame] : m_loaded.atlas.frames) {
        const HeldImage& sheet = m_loaded.atlas.pages[frame.page];
        Problem fault{m_loaded.sheetFiles[frame.page], m_places.at(name)};
        if (!sheet.rect().contains(frame.onSheet())) {
            fault.cause = "leaves the " + toText(sheet.size()) + " sheet";
        } else if (!Rect::at({}, frame.sourceSize)
                        .contains(Rect::at(frame.offset, frame.rect.size()))) {
            fault.cause = "does not fit its source size of " + toText(frame.sourceSize);
        }
        if (!fault.cause.empty()) {
            m_loaded.faults.emplace(name, fault);
        }
    }
}

/// A description is only kept if it says more than the frames' names do.
void AtlasBuilder::adoptAnimations() {
    Atlas& atlas = m_loaded.atlas;
    for (auto& [name, animation] : m_animations) {
        const auto formed = atlas.animations.find(name);
        if (formed == atlas.animations.end() || animation != Sprite{.frames = formed->second}) {
            Sprite& sprite = atlas.described[name];
            sprite.frames = std::move(animation.frames);
            sprite.durations = std::move(animation.durations);
            sprite.direction = animation.direction;
            sprite.repeat = animation.repeat;
        }
    }
}

void AtlasBuilder::adoptDurations() {
    Atlas& atlas = m_loaded.atlas;
    ByName<int> unclaimed = m_durations;
    for (const auto& [name, animation] : atlas.allAnimations()) {
        std::vector<int> durations;
        for (const std::string& frame : animation.frames) {
            if (const auto found = m_durations.find(frame); found != m_durations.end()) {
                durations.push_back(found->second);
            }
        }
        if (durations.size() == animation.frames.size()) {
            atlas.described[name].frames = animation.frames;
            atlas.described[name].durations = durations;
            for (const std::string& frame : animation.frames) {
                unclaimed.erase(frame);
            }
        }
    }
    for (const auto& [name, duration] : unclaimed) {
        atlas.described[name].durations = {duration};
    }
}

LoadedAtlas AtlasBuilder::finish() {
    decodePages();
    findFaults();
    Atlas& atlas = m_loaded.atlas;
    atlas.animations = findAnimations(keysOf(atlas.frames));
    adoptAnimations();
    adoptDurations();
    throwIfErrors(dropUnfitSprites(atlas, "animations", [&](const std::string&) {
        return m_loaded.sheetFiles.empty() ? std::string() : m_loaded.sheetFiles.front();
    }));
    return std::move(m_loaded);
}

void sharePivots(Atlas& atlas) {
    const auto pivotOf = [&](const std::string& frame) {
        const auto found = atlas.described.find(frame);
        return found == atlas.described.end() ? std::nullopt : found->second.pivot;
    };
    for (const auto& [name, animation] : atlas.allAnimations()) {
        const std::optional<Point> first = pivotOf(animation.frames.front());
        if (first && !animation.pivot &&
            std::ranges::all_of(animation.frames, [&](const std::string& frame) {
                return pivotOf(frame) == first;
            })) {
            atlas.described[name].frames = animation.frames;
            atlas.described[name].pivot = first;
        }
    }
}

} // namespace pr::io
