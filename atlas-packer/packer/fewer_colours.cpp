#include "packer/fewer_colours.h"

#include "codecs/quantiser.h"
#include "model/parallel.h"
#include "packer/compose.h"

namespace pr::packer {
namespace {

void repaintAll(Sources& sources, int threads,
                const std::function<void(Image&, const Source&)>& paint) {
    std::vector<Source*> all;
    for (auto& [name, source] : sources.images) {
        all.push_back(&source);
    }
    io::Spool spool;
    forEachIndex(all.size(), threads, [&](std::size_t index) {
        Image picture = all[index]->picture.copy();
        paint(picture, *all[index]);
        all[index]->picture = spool.keep(std::move(picture));
    });
}

/// The colours under transparent pixels need entries of their own.
void bleedWithin(int colours, Sources& sources, int threads) {
    repaintAll(sources, threads, [](Image& picture, const Source& /*source*/) { bleed(picture); });
    io::ColourCounts counts;
    for (const auto& [name, source] : sources.images) {
        for (const auto picture = source.picture.whole(); const Colour colour : picture->pixels()) {
            if (colour.a == 0) {
                counts.add(colour.withAlpha(255));
            }
        }
    }
    const io::Palette palette = io::choosePalette(counts, colours + 1, threads);
    repaintAll(sources, threads, [&](Image& picture, const Source& /*source*/) {
        int index = 0;
        for (Colour& colour : picture.pixels()) {
            if (colour.a == 0) {
                index = palette.indexOf(colour.withAlpha(255), index);
                colour = palette.colours()[index].withAlpha(0);
            }
        }
    });
}

} // namespace

void reduceColours(Sources& sources, const Options& options) {
    options.report("choosing colours", 0, 1);
    io::ColourCounts counts;
    for (const auto& [name, source] : sources.images) {
        counts.add(source.picture.whole()->pixels());
    }
    constexpr int hiddenShare = 16;
    const int hidden = options.bleed ? (options.colours + hiddenShare - 1) / hiddenShare : 0;
    if (const int visible = options.colours - hidden; !io::fitsPalette(counts, visible)) {
        const io::Palette palette = io::choosePalette(counts, visible, options.threads);
        repaintAll(sources, options.threads, [&](Image& picture, const Source& source) {
            if (options.dither) {
                palette.dither(picture, source.offset);
            } else {
                palette.apply(picture);
            }
        });
    }
    if (hidden > 0) {
        bleedWithin(hidden, sources, options.threads);
    }
}

} // namespace pr::packer
