#include "packer/lossy.h"

#include "desktop/image_file.h"
#include "exporters/webp_encoder.h"
#include "model/parallel.h"

#include <numeric>
#include <set>

namespace pr::packer {
namespace {

/// WebP has one colour for each 2x2 pixels, and a decoder blends it with the next. With this
/// gutter and alignment, a frame and the pixels that touch it use none of a neighbour's.
constexpr int webpBlock = 2;

void requireLossIsPossible(const Options& options) {
    const auto refuse = [](const char* flag, const char* cause) { throw Error("", flag, cause); };
    if (options.quality > 0 && options.style.imageExtension != ".webp") {
        refuse("--quality",
               "only a WebP has one; add --image webp, or give --colours for a smaller PNG");
    }
    if (options.quality > 0 && options.colours > 0) {
        refuse("--quality", "a lossy WebP has no palette; give either this or --colours");
    }
    if (options.quality > 0 && options.style.isPremultiplied) {
        refuse("--quality", "with --premultiply, its errors would make transparent pixels glow; "
                            "leave one of them out");
    }
    if (options.bleed && options.colours == 2) {
        refuse("--colours", "--bleed takes one of them, so at least 3 are needed");
    }
}

/// The page gets the pixels that its file gives back.
io::Spool::Fetch compressPage(Atlas& atlas, std::size_t page, const Options& options,
                              io::Spool& spool) {
    std::vector<Rect> shown;
    std::set<std::pair<int, int>> corners;
    for (const auto& [name, frame] : atlas.frames) {
        if (frame.page == static_cast<int>(page) &&
            corners.emplace(frame.rect.x, frame.rect.y).second) {
            shown.push_back(frame.onSheet().grown(options.extrude - 1));
        }
    }
    std::string bytes = lossyWebp(*atlas.pages[page].whole(), shown, options.quality,
                                  options.effort, options.threads);
    atlas.pages[page] = spool.keep(io::decodeImage(bytes, "page.webp"));
    return spool.keepBytes(std::move(bytes));
}

Loss lossOfFrame(const Atlas& atlas, const Frame& frame, const Source& source) {
    const bool isTrimmedAlike = frame.rect.size() == source.picture.size();
    return Loss::ofFrame(isTrimmedAlike ? squaredError(atlas.cutOut(frame), *source.picture.whole())
                                        : squaredError(atlas.restore(frame), source.restored()),
                         frame.rect.size().area());
}

void measureLoss(LossyAtlas& packed, const ByName<Source>& originals, int threads) {
    std::vector<std::pair<const Frame*, const Source*>> pairs;
    for (const auto& [name, frame] : packed.atlas.frames) {
        pairs.emplace_back(&frame, &originals.at(name));
    }
    std::vector<Loss> losses(pairs.size());
    forEachIndex(pairs.size(), threads, [&](std::size_t index) {
        losses[index] = lossOfFrame(packed.atlas, *pairs[index].first, *pairs[index].second);
    });
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        Loss& sum = packed.pages[pairs[index].first->page].loss;
        sum = sum + losses[index];
    }
}

} // namespace

Options withRoomForLoss(Options options, Problems& warnings) {
    requireLossIsPossible(options);
    if (options.dither && options.colours == 0) {
        options.dither = false;
        warnings.push_back(
            {"", "--dither", "without --colours there is nothing to dither", Severity::Warning});
    }
    if (options.quality == 0) {
        return options;
    }
    if (options.extrude == 0 || (options.grid && options.extrude < webpBlock)) {
        warnings.push_back(
            {"", "--extrude",
             "a lossy WebP needs 2 to keep neighbours' colours apart, so it gets that",
             Severity::Warning});
    }
    options.extrude = std::max(options.extrude, webpBlock);
    options.align = std::lcm(options.align, webpBlock);
    return options;
}

LossyAtlas packWithLoss(Sources sources, const Options& options, const EarlierLayout& earlier,
                        std::vector<HeldImage>* mapPages) {
    if (options.colours == 0 && options.quality == 0) {
        return {pack(std::move(sources), options, earlier, mapPages)};
    }
    const ByName<Source> originals = sources.images;
    LossyAtlas packed{pack(std::move(sources), options, earlier, mapPages)};
    packed.pages.resize(packed.atlas.pages.size());
    io::Spool spool;
    for (std::size_t page = 0; page < packed.pages.size() && options.quality > 0; ++page) {
        options.report("compressing", page, packed.pages.size());
        packed.pages[page] = {{.hasRoughGutters = true},
                              compressPage(packed.atlas, page, options, spool)};
    }
    measureLoss(packed, originals, options.threads);
    return packed;
}

Loss totalLoss(const std::vector<LossyPage>& pages) {
    return std::transform_reduce(pages.begin(), pages.end(), Loss(), std::plus{},
                                 std::mem_fn(&LossyPage::loss));
}

std::string lossSummary(const std::vector<LossyPage>& pages) {
    return pages.empty() ? "" : ", " + totalLoss(pages).text();
}

} // namespace pr::packer
