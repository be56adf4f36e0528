#include "atlases/atlas_preview.h"

#include "packer/descriptions.h"
#include "packer/job.h"
#include "packer/lossy.h"
#include "packer/output.h"

namespace pr::editor {
namespace {

std::vector<HeldImage> exactPagesOf(const Atlas& atlas, const packer::Sources& sources) {
    std::vector<Image> pages;
    std::ranges::transform(atlas.pages, std::back_inserter(pages), &HeldImage::copy);
    for (const auto& [name, frame] : atlas.frames) {
        const Image upright =
            sources.images.at(name).restored().cropped(Rect::at(frame.offset, frame.rect.size()));
        pages[frame.page].paste(!frame.rotated          ? upright
                                : frame.isAnticlockwise ? upright.turnedAnticlockwise()
                                                        : upright.turnedClockwise(),
                                frame.rect.corner());
    }
    return {std::make_move_iterator(pages.begin()), std::make_move_iterator(pages.end())};
}

} // namespace

AtlasPreview previewAtlas(packer::Sources sources, packer::Options options, const QString& stem) {
    AtlasPreview preview;
    if (!options.trim) {
        for (auto& [name, source] : sources.images) {
            source.replace(source.restored(), false);
        }
    }
    if (options.pivot) {
        packer::addDefaultPivot(*options.pivot, sources);
    }
    options = packer::withoutConflicts(options, sources.described, preview.problems);
    options.isForced = true;
    sources = packer::scaled(sources, options.scales.front() * options.scale, options);

    const packer::Destination destination(stem);
    std::vector<HeldImage> maps;
    packer::LossyAtlas packed = packer::packWithLoss(
        sources, options,
        options.keepLayout ? destination.earlierLayout(options, preview.problems)
                           : packer::EarlierLayout(),
        &maps);
    packer::Output unsaved{stem};
    preview.bytes =
        destination.addTo(unsaved, packed.atlas, maps, options, preview.problems, packed.pages);
    preview.loss = packer::totalLoss(packed.pages);
    preview.gutter = options.extrude;
    preview.atlas = std::move(packed.atlas);
    if (preview.loss.squares > 0) {
        preview.exactPages = exactPagesOf(preview.atlas, sources);
    }
    preview.bare = packer::pack(std::move(sources),
                                {.extrude = 0,
                                 .maxSize = std::max(options.maxSize, packer::Options().maxSize),
                                 .effort = packer::Effort::Fast});
    return preview;
}

Object changesFor(const std::string& key, const Value& value) {
    const bool isOff = value == Value();
    Object changes{{key, value}};
    if (key == "quality" && !isOff) {
        changes.insert(changes.end(), {{"image", "webp"}, {"colours", Value()}, {"dither", false}});
    } else if ((key == "colours" && !isOff) || (key == "image" && value != Value("webp"))) {
        changes.emplace_back("quality", Value());
    } else if (key == "colours") {
        changes.emplace_back("dither", false);
    }
    return changes;
}

} // namespace pr::editor
