#include "packer/pack.h"

#include "exporters/formats.h"
#include "model/limits.h"
#include "model/parallel.h"
#include "packer/cells.h"
#include "packer/compose.h"
#include "packer/fewer_colours.h"
#include "packer/likeness.h"
#include "placement/grid.h"
#include "placement/keep.h"
#include "placement/pages.h"
#include "placement/search.h"

#include <numeric>
#include <set>
#include <unordered_map>

namespace pr::packer {
namespace {

/// The part of its map that lies under a source's picture. Without a map, every pixel faces front.
Image mapOf(const Source& source) {
    if (source.map) {
        return source.map->cropped(Rect::at(source.offset, source.picture.size()));
    }
    constexpr Colour front = Colour::rgb(0x8080ff);
    Image flat = source.picture.copy();
    std::ranges::for_each(flat.pixels(),
                          [&](Colour& colour) { colour = colour.a == 0 ? Colour{} : front; });
    return flat;
}

bool areTwins(const Source& a, const Source& b) {
    return *a.picture.whole() == *b.picture.whole() && ((!a.map && !b.map) || mapOf(a) == mapOf(b));
}

/// For each image, the index of the first one with the same picture.
/// `exact` is empty, or has the same images before they lost colours.
std::vector<int> findOriginals(const std::vector<Source*>& images,
                               const std::vector<Source>& exact) {
    std::unordered_multimap<std::size_t, int> seen;
    std::vector<int> originals;
    for (const Source* image : images) {
        const std::size_t hash = std::hash<std::string_view>{}(image->picture.whole()->bytes());
        const auto [first, last] = seen.equal_range(hash);
        const int index = static_cast<int>(originals.size());
        const auto twin = std::find_if(first, last, [&](const auto& entry) {
            return areTwins(*images[entry.second], *image) &&
                   (exact.empty() || areTwins(exact[entry.second], exact[index]));
        });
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

/// About as many steps as it takes to read and write the picture, which is quick where it is flat.
placement::Steps stepsFor(const HeldImage& picture) {
    constexpr placement::Steps perFile = 20'000;
    constexpr placement::Steps perPixel = 6;
    constexpr placement::Steps perDetail = 45;
    const Image middle = picture.cropped({0, picture.height() / 2, picture.width(), 1});
    const std::span<const Colour> row = middle.pixels();
    const placement::Steps details = std::inner_product(row.begin() + 1, row.end(), row.begin(), 0,
                                                        std::plus{}, std::not_equal_to{});
    return perFile + (picture.height() * ((picture.width() * perPixel) + (details * perDetail)));
}

placement::Steps budgetFor(Effort effort, placement::Steps usual, double share) {
    constexpr placement::Steps forBest = 3'400'000'000;
    return effort == Effort::Fast      ? usual / 20
           : effort == Effort::Default ? usual
                                       : usual + static_cast<placement::Steps>(forBest * share);
}

/// Engines stretch a nine-slice's whole rectangle, and cut a grid by its cells.
void undoTrimming(Sources& sources, const Options& options) {
    const bool hasBorders = std::ranges::any_of(
        sources.described, [](const auto& entry) { return entry.second.borders.has_value(); });
    const ByName<FrameDetails> details =
        hasBorders ? sources.outline().frameDetails() : ByName<FrameDetails>();
    io::Spool spool;
    for (auto& [name, source] : sources.images) {
        if (options.grid || (details.contains(name) && details.at(name).borders)) {
            source.replace(source.restored(), false);
            source.keepIn(spool);
        }
    }
}

class Packer {
public:
    Packer(Sources& sources, const Options& options, std::vector<HeldImage>* mapPages)
        : m_options(options), m_cells(options), m_atlas(sources.outline()), m_mapPages(mapPages) {
        for (auto& [name, source] : sources.images) {
            m_images.push_back(&source);
            m_largest = {std::max(m_largest.w, source.size.w),
                         std::max(m_largest.h, source.size.h)};
        }
        for (auto& [name, frame] : m_atlas.frames) {
            m_frames.push_back(&frame);
        }
        if (options.colours > 0) {
            std::ranges::transform(m_images, std::back_inserter(m_exact),
                                   [](const Source* source) { return *source; });
            reduceColours(sources, options);
        }
    }

    Atlas run(const EarlierLayout& earlier) {
        const std::vector<placement::Page> pages = paginate(earlier);
        if (pages.size() > limits::pages) {
            throw Error("", "",
                        "the sprites need more than " + theLimitOf(limits::pages, "pages") +
                            "; raise the maximum size");
        }
        // With a palette, reduceColours() has bled the colours already, and a lossy WebP fills
        // transparent pixels by itself.
        if (m_options.bleed && m_options.colours == 0 && m_options.quality == 0) {
            forEachIndex(m_images.size(), m_options.threads, [&](std::size_t index) {
                Image picture = m_images[index]->picture.copy();
                bleed(picture);
                m_images[index]->picture = m_spool.keep(std::move(picture));
            });
        }
        for (const placement::Page& page : pages) {
            draw(page, page.size ? placement::Layout{*page.size, page.spots}
                                 : search(page, pages.size()));
        }
        return std::move(m_atlas);
    }

private:
    std::vector<placement::Page> paginate(const EarlierLayout& earlier) const {
        if (m_options.grid && !m_images.empty()) {
            return placement::layOutGrid(static_cast<int>(m_images.size()),
                                         m_cells.boxOf(m_largest), m_cells.rules());
        }
        placement::PackingInput input{.originals = findOriginals(m_images, m_exact),
                                      .families = animationIndices(m_atlas)};
        for (const Source* source : m_images) {
            input.boxes.push_back(m_cells.boxOf(source->picture.size()));
        }
        if (earlier.frames.empty()) {
            return placement::splitIntoPages(input, m_cells.rules());
        }
        std::vector<std::optional<placement::EarlierSpot>> spots;
        for (const auto& [name, frame] : m_atlas.frames) {
            const auto was = earlier.frames.find(name);
            spots.push_back(was == earlier.frames.end() ? std::nullopt : spotOf(was->second));
        }
        std::vector<Size> pages;
        std::ranges::transform(earlier.pages, std::back_inserter(pages),
                               std::bind_front(&Cells::inUnits, &m_cells));
        return placement::keepSpots(input, spots, pages, m_cells.rules());
    }

    std::optional<placement::EarlierSpot> spotOf(const Frame& frame) const {
        const auto corner = m_cells.spotOf(frame.onSheet());
        return corner ? std::optional(placement::EarlierSpot{
                            frame.page, {*corner, frame.rotated}, m_cells.boxOf(frame.rect.size())})
                      : std::nullopt;
    }

    placement::Layout search(const placement::Page& page, std::size_t pageCount) const {
        placement::Steps usual = 0;
        std::vector<const Source*> pictures;
        for (const std::vector<int>& twins : page.items) {
            pictures.push_back(m_exact.empty() ? m_images[twins.front()] : &m_exact[twins.front()]);
            usual += stepsFor(pictures.back()->picture);
        }
        const placement::Steps budget =
            budgetFor(m_options.effort, usual, 1.0 / static_cast<double>(pageCount));
        return placement::tightenInStrips(
            page.boxes, page.spots, findLikeRuns(pictures), m_cells.rules(),
            {budget, m_options.threads, [&](std::size_t done, std::size_t total) {
                 m_options.report("placing", done, total);
             }});
    }

    Point drawPicture(Image& sheet, const Image& picture, placement::Spot spot) const {
        if (m_options.grid && picture.size() != m_largest) {
            Image cell(m_largest);
            cell.paste(picture, {});
            return m_cells.draw(sheet, cell, spot.corner);
        }
        if (spot.rotated) {
            return m_cells.draw(sheet,
                                turnsAnticlockwise() ? picture.turnedAnticlockwise()
                                                     : picture.turnedClockwise(),
                                spot.corner);
        }
        return m_cells.draw(sheet, picture, spot.corner);
    }

    bool turnsAnticlockwise() const {
        return formatNamed(m_options.format).turn == Format::Turn::Anticlockwise;
    }

    void draw(const placement::Page& page, const placement::Layout& layout) {
        const Size size = m_cells.inPixels(layout.size);
        if (size.area() > limits::imagePixels) {
            throw Error("", "",
                        "a page of " + toText(size) + " is past the limit of " +
                            std::to_string(limits::imagePixels) +
                            " pixels; lower the maximum size");
        }
        Image sheet(size);
        const bool hasMaps = m_mapPages && !m_options.style.mapSuffix.empty();
        Image maps(hasMaps ? size : Size{});
        for (std::size_t box = 0; box < page.items.size(); ++box) {
            const placement::Spot spot = layout.spots[box].value();
            Source& source = *m_images[page.items[box].front()];
            if (hasMaps) {
                drawPicture(maps, mapOf(source), spot);
            }
            const Point corner =
                drawPicture(sheet, *std::exchange(source.picture, {}).whole(), spot);
            for (const int item : page.items[box]) {
                Frame& frame = *m_frames[item];
                frame.page = static_cast<int>(m_atlas.pages.size());
                frame.rect = Rect::at(corner, frame.rect.size());
                frame.rotated = spot.rotated;
                frame.isAnticlockwise = spot.rotated && turnsAnticlockwise();
            }
        }
        m_atlas.pages.push_back(m_spool.keep(std::move(sheet)));
        if (hasMaps) {
            m_mapPages->push_back(m_spool.keep(std::move(maps)));
        }
    }

    const Options& m_options;
    Cells m_cells;
    io::Spool m_spool;
    Atlas m_atlas;
    std::vector<HeldImage>* m_mapPages;
    /// Both in the order of their names.
    std::vector<Source*> m_images;
    std::vector<Frame*> m_frames;
    /// With fewer colours, the images as they were. The layout goes by these, so it stays the same.
    std::vector<Source> m_exact;
    /// A grid's cell.
    Size m_largest;
};

/// The share of the pages' area that frames cover, in percent.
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
        total += page.size().area();
    }
    return total == 0 ? 0 : 100.0 * static_cast<double>(covered) / static_cast<double>(total);
}

} // namespace

EarlierLayout EarlierLayout::of(const Atlas& atlas) {
    EarlierLayout layout{atlas.frames};
    std::ranges::transform(atlas.pages, std::back_inserter(layout.pages), &HeldImage::size);
    return layout;
}

Problems findOversized(const Sources& sources, const Options& options) {
    const int most = Cells(options).maxSide();
    Problems problems;
    for (const auto& [name, source] : sources.images) {
        if (const Size needed = source.picture.size(); std::max(needed.w, needed.h) > most) {
            problems.push_back({source.origin, "",
                                "needs " + toText(needed) + " pixels, but a page has at most " +
                                    toText({most, most}) + "; raise the maximum size"});
        }
    }
    return problems;
}

Atlas pack(Sources sources, const Options& options, const EarlierLayout& earlier,
           std::vector<HeldImage>* mapPages) {
    undoTrimming(sources, options);
    throwIfErrors(findOversized(sources, options));
    return Packer(sources, options, mapPages).run(earlier);
}

std::string summary(const Atlas& atlas) {
    Names sizes;
    for (const auto& page : atlas.pages) {
        sizes.push_back(toText(page.size()));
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
