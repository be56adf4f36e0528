#include "packer/pack.h"

#include "model/limits.h"
#include "model/parallel.h"
#include "packer/compose.h"
#include "placement/pages.h"
#include "placement/search.h"

#include <bit>
#include <set>
#include <unordered_map>

namespace pr::packer {
namespace {

/// Turns pictures into boxes for placement, whose unit is `align` pixels, and spots into pixels.
class Cells {
public:
    explicit Cells(const Options& options)
        : m_options(options), m_lead(units(options.extrude) * options.align) {}

    Size boxOf(Size picture) const {
        const int margins = m_lead + m_options.extrude + m_options.padding;
        return {units(picture.w + margins), units(picture.h + margins)};
    }

    placement::SheetRules rules() const {
        const auto side = static_cast<unsigned>(m_options.maxSize / m_options.align);
        return {static_cast<int>(m_options.powerOfTwo ? std::bit_floor(side) : side),
                m_options.rotate, m_options.powerOfTwo, m_options.padding / m_options.align};
    }

    Size inPixels(Size size) const { return {size.w * m_options.align, size.h * m_options.align}; }

    /// Draws the picture and its gutter, and returns the picture's corner.
    Point draw(Image& sheet, const Image& picture, Point spot) const {
        const Point corner{spot.x * m_options.align, spot.y * m_options.align};
        const Rect frame = Rect::at(corner + Point{m_lead, m_lead}, picture.size());
        sheet.paste(picture, frame.corner());
        if (m_options.extrude > 0) {
            const Size box = inPixels(boxOf(picture.size()));
            extrude(sheet, frame,
                    Rect::at(corner, {box.w - m_options.padding, box.h - m_options.padding}));
        }
        return frame.corner();
    }

private:
    int units(int pixels) const { return (pixels + m_options.align - 1) / m_options.align; }

    const Options& m_options;
    /// The gutter above and to the left, widened to keep the frame aligned.
    int m_lead;
};

/// For each image, the index of the first one with the same picture.
std::vector<int> findOriginals(const std::vector<Source*>& images) {
    std::unordered_multimap<std::size_t, int> seen;
    std::vector<int> originals;
    for (const Source* image : images) {
        const std::size_t hash = std::hash<std::string_view>{}(image->picture.bytes());
        const auto [first, last] = seen.equal_range(hash);
        const auto twin = std::find_if(first, last, [&](const auto& entry) {
            return images[entry.second]->picture == image->picture;
        });
        const int index = static_cast<int>(originals.size());
        originals.push_back(twin == last ? index : twin->second);
        if (twin == last) {
            seen.emplace(hash, index);
        }
    }
    return originals;
}

std::vector<std::vector<int>> animationIndices(const Atlas& atlas) {
    std::unordered_map<std::string_view, int> indexOf;
    for (const auto& [name, frame] : atlas.frames) {
        indexOf.emplace(name, static_cast<int>(indexOf.size()));
    }
    std::vector<std::vector<int>> result;
    for (const auto& [name, animation] : atlas.allAnimations()) {
        std::vector<int>& indices = result.emplace_back();
        for (const std::string& frame : animation.frames) {
            indices.push_back(indexOf.at(frame));
        }
    }
    return result;
}

/// The default spends about as long on the search as on reading and writing the same pixels.
placement::Steps budgetFor(Effort effort, std::int64_t pixels, std::size_t files, double share) {
    constexpr placement::Steps perPixel = 40;
    constexpr placement::Steps perFile = 25'000;
    constexpr placement::Steps forBest = 3'400'000'000;
    const placement::Steps usual = (pixels * perPixel) + (std::int64_t(files) * perFile);
    return effort == Effort::Fast      ? usual / 20
           : effort == Effort::Default ? usual
                                       : usual + static_cast<placement::Steps>(forBest * share);
}

} // namespace

Problems findOversized(const Sources& sources, const Options& options) {
    const Cells cells(options);
    const placement::SheetRules rules = cells.rules();
    Problems problems;
    for (const auto& [name, source] : sources.images) {
        const Size box = cells.boxOf(source.picture.size());
        const Size needed{box.w - rules.overhang, box.h - rules.overhang};
        if (std::max(needed.w, needed.h) > rules.maxSide) {
            problems.push_back({source.origin, "",
                                "needs " + toText(cells.inPixels(needed)) +
                                    " pixels with its gutter, but a page has at most " +
                                    toText(cells.inPixels({rules.maxSide, rules.maxSide})) +
                                    "; raise the maximum size"});
        }
    }
    return problems;
}

Atlas pack(Sources sources, const Options& options) {
    throwIfErrors(findOversized(sources, options));
    const Cells cells(options);
    Atlas atlas = sources.outline();
    std::vector<Source*> images;
    std::vector<Frame*> frames;
    placement::PackingInput input{.families = animationIndices(atlas)};
    for (auto& [name, source] : sources.images) {
        images.push_back(&source);
        input.boxes.push_back(cells.boxOf(source.picture.size()));
    }
    for (auto& [name, frame] : atlas.frames) {
        frames.push_back(&frame);
    }
    input.originals = findOriginals(images);
    if (options.bleed) {
        forEachIndex(images.size(), options.threads,
                     [&](std::size_t index) { bleed(images[index]->picture); });
    }

    const std::vector<placement::Page> pages = placement::splitIntoPages(input, cells.rules());
    if (pages.size() > limits::pages) {
        throw Error("", "",
                    "the sprites need more than " + theLimitOf(limits::pages, "pages") +
                        "; raise the maximum size");
    }
    for (const placement::Page& page : pages) {
        std::int64_t pixels = 0;
        for (const std::vector<int>& twins : page.items) {
            pixels += images[twins.front()]->picture.size().area();
        }
        const placement::Steps budget = budgetFor(options.effort, pixels, page.items.size(),
                                                  1.0 / static_cast<double>(pages.size()));
        const placement::Layout layout =
            placement::tighten(page.boxes, page.spots, cells.rules(),
                               {budget, options.threads, [&](std::size_t done, std::size_t total) {
                                    options.report("placing", done, total);
                                }});
        const Size size = cells.inPixels(layout.size);
        if (size.area() > limits::imagePixels) {
            throw Error("", "",
                        "a page of " + toText(size) + " is past the limit of " +
                            std::to_string(limits::imagePixels) +
                            " pixels; lower the maximum size");
        }

        auto sheet = std::make_shared<Image>(size);
        for (std::size_t box = 0; box < page.items.size(); ++box) {
            const placement::Spot spot = layout.spots[box].value();
            Image picture = std::move(images[page.items[box].front()]->picture);
            const Point corner = cells.draw(
                *sheet, spot.rotated ? picture.turnedClockwise() : std::move(picture), spot.corner);
            for (const int item : page.items[box]) {
                Frame& frame = *frames[item];
                frame.page = static_cast<int>(atlas.pages.size());
                frame.rect = Rect::at(corner, frame.rect.size());
                frame.rotated = spot.rotated;
            }
        }
        atlas.pages.push_back(std::move(sheet));
    }
    return atlas;
}

double occupancy(const Atlas& atlas) {
    std::set<std::tuple<int, int, int>> seen;
    std::int64_t covered = 0;
    for (const auto& [name, frame] : atlas.frames) {
        if (seen.emplace(frame.page, frame.rect.x, frame.rect.y).second) {
            covered += frame.rect.size().area();
        }
    }
    std::int64_t total = 0;
    for (const auto& page : atlas.pages) {
        total += page->size().area();
    }
    return total == 0 ? 0 : 100.0 * static_cast<double>(covered) / static_cast<double>(total);
}

std::string summary(const Atlas& atlas) {
    Names sizes;
    for (const auto& page : atlas.pages) {
        sizes.push_back(toText(page->size()));
    }
    if (constexpr std::size_t mostListed = 4; sizes.size() > mostListed) {
        sizes.resize(mostListed);
        sizes.back() = "...";
    }
    return counted(std::ssize(atlas.frames), "sprite") + ", " +
           counted(std::ssize(atlas.pages), "page") + ", " + joined(sizes, " + ") + ", " +
           QByteArray::number(occupancy(atlas), 'f', 2).toStdString() + "% occupancy";
}

} // namespace pr::packer
