#include "support/poison_scene.h"

#include "packer/pack.h"
#include "support/scratch.h"

#include <cmath>

namespace pr::test {
namespace {

constexpr int spriteCount = 24;
constexpr int tileSide = 7;

/// Never poison, and never the black of the background.
Image opaqueSprite(Random& random, Size canvas, Rect body, bool hasHoles) {
    Image image(canvas);
    for (int y = body.y; y < body.bottom(); ++y) {
        for (int x = body.x; x < body.right(); ++x) {
            if (!hasHoles || !random.oneIn(6)) {
                image.at(x, y) = Colour::rgb(random.below(1 << 24) | 0x002000);
            }
        }
    }
    return image;
}

Atlas poisonedAtlas(const std::vector<Image>& images) {
    packer::Sources sources;
    for (const Image& image : images) {
        sources.images[std::to_string(sources.images.size())] = packer::Source::of(image, "", true);
    }
    const Atlas clean = packer::pack(sources, {.extrude = 0, .padding = 1, .rotate = true});
    Image sheet(clean.pages[0].rect().grown(1).size(), poison);
    Atlas atlas{.frames = clean.frames};
    for (auto& [name, frame] : atlas.frames) {
        const Image stored = clean.pages[0].cropped(frame.onSheet());
        frame.rect = frame.rect.moved({1, 1});
        sheet.paste(stored, frame.rect.corner());
    }
    atlas.pages = {sheet};
    return atlas;
}

} // namespace

PoisonScene::PoisonScene(std::uint64_t seed) {
    Random random(seed);
    m_sources.push_back(
        opaqueSprite(random, {tileSide, tileSide}, {0, 0, tileSide, tileSide}, false));
    for (int y = tiledArea.y; y < tiledArea.bottom(); y += tileSide) {
        for (int x = tiledArea.x; x < tiledArea.right(); x += tileSide) {
            m_actors.push_back(
                {0, (x + 3) * 240, (y + 3) * 240, true, {random.oneIn(2), random.oneIn(2)}});
        }
    }
    for (int index = 1; index <= spriteCount; ++index) {
        const Rect body{random.below(4), random.below(4), random.between(1, 12),
                        random.between(1, 12)};
        m_sources.push_back(opaqueSprite(
            random, {body.right() + random.below(3), body.bottom() + random.below(3)}, body, true));
        m_actors.push_back({index,
                            random.between(0, 86 * 240),
                            random.between(0, 30 * 240),
                            false,
                            {index % 2 == 0, index % 4 < 2}});
    }
    m_atlas = poisonedAtlas(m_sources);
    for (std::size_t index = 0; index < m_sources.size(); ++index) {
        m_stage.shapes.push_back({std::to_string(index)});
    }
}

void PoisonScene::draw(const picture::Anchor& anchor, picture::Picture& picture) const {
    sim::DrawList list;
    for (const Actor& actor : m_actors) {
        // Half-way between two ticks, so that interpolation is on the way too.
        const sim::FinePoint at{actor.fineX, actor.fineY};
        const sim::FinePoint stride{300, -170};
        sim::DrawItem& item = actor.isTile ? list.still(actor.source, 0, sim::pixelOf(at))
                                           : list.moving(actor.source, 0, at + stride, at - stride);
        item.flip = actor.flip;
    }
    picture::StageArt(m_stage, m_atlas).draw(list, anchor, sim::wholeTick / 2, picture);
}

Image PoisonScene::reference(Size canvas, int originX, int originY, int zoomOver,
                             int zoomUnder) const {
    // Each quotient is of whole numbers, so a tie is exact and anything else is far from one.
    const auto nearestPixel = [&](int fine) {
        return static_cast<int>(std::ceil((1.0 * fine * zoomOver / (240.0 * zoomUnder)) - 0.5));
    };
    const auto scenePixel = [&](int device) {
        return static_cast<int>(std::floor((device + 0.5) * zoomUnder / zoomOver));
    };

    Image result(canvas, Colour::rgb(0));
    for (const Actor& actor : m_actors) {
        const Image& source = m_sources[actor.source];
        const int anchorX = originX + (actor.isTile ? 0 : nearestPixel(actor.fineX));
        const int anchorY = originY + (actor.isTile ? 0 : nearestPixel(actor.fineY));
        const int first = (actor.isTile ? actor.fineX / 240 : 0) - (source.width() / 2);
        const int top = (actor.isTile ? actor.fineY / 240 : 0) - (source.height() / 2);
        for (int y = 0; y < canvas.h; ++y) {
            const int row = scenePixel(y - anchorY) - top;
            for (int x = 0; x < canvas.w && row >= 0 && row < source.height(); ++x) {
                const int column = scenePixel(x - anchorX) - first;
                if (column < 0 || column >= source.width()) {
                    continue;
                }
                const Colour colour = source.at(actor.flip.x ? source.width() - 1 - column : column,
                                                actor.flip.y ? source.height() - 1 - row : row);
                result.at(x, y) = colour.a != 0 ? colour : result.at(x, y);
            }
        }
    }
    return result;
}

int countDifferences(const Image& a, const Image& b) {
    if (a == b || a.size() != b.size()) {
        return a == b ? 0 : static_cast<int>(std::max(a.size().area(), b.size().area()));
    }
    int count = 0;
    for (std::size_t index = 0; index < a.pixels().size(); ++index) {
        count += a.pixels()[index] != b.pixels()[index] ? 1 : 0;
    }
    return count;
}

} // namespace pr::test
