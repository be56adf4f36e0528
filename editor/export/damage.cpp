#include "export/damage.h"

#include "model/random.h"
#include "packer/pack.h"
#include <bit>
#include <unordered_set>

namespace pr::editor {
namespace {

/// A crack wanders inward from an edge, and its first pixels break away.
void crack(Image& image, Rect body, Random& random, int length, int chipped) {
    const bool vertical = random.oneIn(2);
    const int inward = random.oneIn(2) ? 1 : -1;
    Point at{body.x + random.below(body.w), body.y + random.below(body.h)};
    if (vertical) {
        at.y = inward > 0 ? body.y : body.bottom() - 1;
    } else {
        at.x = inward > 0 ? body.x : body.right() - 1;
    }
    // It has a generator of its own, so that a longer crack continues a shorter one.
    Random path(random.next());
    for (int step = 0; step < length && body.contains(at); ++step) {
        Colour& pixel = image.at(at.x, at.y);
        pixel = step < chipped ? Colour{} : mixed(pixel, Colour::rgb(0x07060f, pixel.a), 185);
        const int aside = path.between(-1, 1);
        at += vertical ? Point{aside, inward} : Point{inward, aside};
    }
}

void addPages(Atlas& atlas, Atlas more) {
    for (auto& [name, frame] : more.frames) {
        frame.page += static_cast<int>(atlas.pages.size());
        atlas.frames[name] = frame;
    }
    atlas.pages.insert(atlas.pages.end(), more.pages.begin(), more.pages.end());
}

/// Together with `colours`, to which theirs are added.
bool fitPalette(const packer::Sources& sources, std::unordered_set<std::uint32_t>& colours) {
    constexpr std::size_t paletteSize = 256;
    for (const auto& [name, source] : sources.images) {
        const auto picture = source.picture.whole();
        for (Colour last; const Colour colour : picture->pixels()) {
            if (colour != std::exchange(last, colour) &&
                colours.insert(std::bit_cast<std::uint32_t>(colour)).second &&
                colours.size() > paletteSize) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Image damaged(Image image, int stage, int stages) {
    const Rect body = image.rect();
    const int side = std::max(2, std::min(body.w, body.h));
    const int severity = 100 * stage / stages;
    for (Colour& pixel : image.pixels()) {
        pixel = mixed(pixel, Colour::rgb(0x14122b, pixel.a), severity * 60 / 100);
    }
    Random random(11);
    const int cracks = stage * (2 + ((body.w + body.h) / 24));
    for (int index = 0; index < cracks; ++index) {
        crack(image, body, random, (side * (35 + (severity / 2)) / 100) + 1, side * severity / 300);
    }
    return image;
}

void deriveDamage(Atlas& atlas, const ByName<int>& stagesBySprite) {
    const auto nameOf = [](const std::string& original, int stage) {
        return std::string(derivedPrefix) + original + " (damage " + std::to_string(stage) + ")";
    };
    packer::Sources sources;
    io::Spool spool;
    for (const auto& [name, stages] : stagesBySprite) {
        const Sprite original = atlas.findSprite(name).value();
        for (int stage = 1; stage <= stages; ++stage) {
            Sprite derived = original;
            for (std::string& frame : derived.frames) {
                const Image image = damaged(atlas.restore(atlas.frames.at(frame)), stage, stages);
                frame = nameOf(frame, stage);
                sources.images[frame] = packer::Source::of(image, name, true);
                sources.images[frame].keepIn(spool);
            }
            atlas.described[nameOf(name, stage)] = derived;
            atlas.described[name].damage.push_back(nameOf(name, stage));
        }
    }

    addPages(atlas,
             packer::pack(std::move(sources), {.effort = packer::Effort::Fast, .threads = 1}));
}

Atlas packWithDamage(packer::Sources sources, const packer::Options& options) {
    const Atlas outline = sources.outline();
    packer::Sources stages;
    for (const auto& [name, frame] : outline.frames) {
        if (name.starts_with(derivedPrefix)) {
            stages.images.insert(sources.images.extract(name));
        }
    }
    if (std::unordered_set<std::uint32_t> colours{0};
        !fitPalette(sources, colours) || fitPalette(stages, colours)) {
        sources.images.merge(stages.images);
        return packer::pack(std::move(sources), options);
    }
    std::erase_if(sources.described,
                  [](const auto& entry) { return entry.first.starts_with(derivedPrefix); });
    Atlas atlas = packer::pack(std::move(sources), options);
    addPages(atlas, packer::pack(std::move(stages), options));
    atlas.animations = outline.animations;
    atlas.described = outline.described;
    return atlas;
}

} // namespace pr::editor
