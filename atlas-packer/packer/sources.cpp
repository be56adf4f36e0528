#include "packer/sources.h"

#include "model/parallel.h"
#include "packer/compose.h"

#include <cmath>

namespace pr::packer {
namespace {

int timesRounded(int length, double factor) {
    return static_cast<int>(std::lround(length * factor));
}

Size scaledSize(Size size, double factor) {
    return {std::max(1, timesRounded(size.w, factor)), std::max(1, timesRounded(size.h, factor))};
}

Borders scaledBorders(Borders sides, double factor, Size room) {
    const int left = std::min(timesRounded(sides.left, factor), room.w);
    const int top = std::min(timesRounded(sides.top, factor), room.h);
    return {left, top, std::min(timesRounded(sides.right, factor), room.w - left),
            std::min(timesRounded(sides.bottom, factor), room.h - top)};
}

void scaleSprite(Sprite& sprite, Size size, double factor) {
    const Size after = scaledSize(size, factor);
    if (const auto anchor = sprite.anchorIn(size)) {
        sprite.setAnchor(*anchor, after);
    }
    for (std::optional<Borders>* sides : {&sprite.borders, &sprite.padding}) {
        if (*sides) {
            *sides = scaledBorders(**sides, factor, after);
        }
    }
    if (const auto box = sprite.hitBox) {
        sprite.hitBox = Rect::at({timesRounded(box->x, factor), timesRounded(box->y, factor)},
                                 scaledSize(box->size(), factor));
    }
}

} // namespace

Source Source::of(Image image, std::string origin, bool trim) {
    Source source{.origin = std::move(origin)};
    source.replace(std::move(image), trim);
    return source;
}

void Source::replace(Image image, bool trim) {
    Rect kept = trim ? image.opaqueBounds() : image.rect();
    if (kept.empty()) {
        kept = {0, 0, 1, 1};
    }
    size = image.size();
    offset = kept.corner();
    if (kept != image.rect()) {
        image = image.cropped(kept);
    }
    image.clearHiddenColour();
    picture = std::move(image);
}

void Source::keepIn(io::Spool& spool) {
    picture = spool.keep(std::move(picture));
    if (map) {
        map = spool.keep(*map);
    }
}

Image Source::restored() const {
    Image image(size);
    image.paste(*picture.whole(), offset);
    return image;
}

Atlas Sources::outline() const {
    Atlas atlas{
        .animations = findAnimations(keysOf(images)), .described = described, .scale = scale};
    for (const auto& [name, source] : images) {
        atlas.frames.emplace_hint(atlas.frames.end(), name,
                                  Frame{.rect = source.picture.rect(),
                                        .offset = source.offset,
                                        .sourceSize = source.size});
    }
    return atlas;
}

Sources scaled(const Sources& sources, double factor, const Options& options) {
    Sources result = sources;
    if (factor == 1) {
        return result;
    }
    result.scale *= factor;
    std::vector<Source*> images;
    std::int64_t pixels = 0;
    for (auto& [name, source] : result.images) {
        images.push_back(&source);
        requireWithinLimits(scaledSize(source.size, factor), source.origin, "scaled");
        if ((pixels += scaledSize(source.size, factor).area()) > options.mostPixels) {
            throw Error(source.origin, "scaled",
                        "with this one the images have more than " +
                            theLimitOf(options.mostPixels, "pixels"));
        }
    }
    io::Spool spool;
    forEachIndex(images.size(), options.threads, [&](std::size_t index) {
        Source& source = *images[index];
        const Size size = scaledSize(source.size, factor);
        if (source.map) {
            source.map = resized(*source.map->whole(), size);
        }
        Image image = source.redraw ? source.redraw(size) : resized(source.restored(), size);
        if (source.redraw && options.key) {
            image.clearColour(*options.key);
        }
        source.replace(std::move(image), options.trim);
        source.keepIn(spool);
    });
    const Atlas before = sources.outline();
    for (auto& [name, sprite] : result.described) {
        if (const auto whole = before.findSprite(name)) {
            scaleSprite(sprite, before.frames.at(whole->frames.front()).sourceSize, factor);
        }
    }
    return result;
}

} // namespace pr::packer
