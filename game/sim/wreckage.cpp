#include "sim/wreckage.h"

#include "sim/stage.h"

namespace pr::sim {

Rect Wreckage::canvas() const {
    const Shape& shape = m_stage->shapes[m_start.shape];
    return Rect::at(Point{} - shape.pivot, shape.size);
}

void Wreckage::step(Random& random, Events& due) {
    constexpr int lastBursts = 10;
    constexpr Ticks soundGap = 20;
    const Shape& shape = m_stage->shapes[m_start.shape];
    const FineRect hull = fine(shape.box(m_start.flip)).moved(m_start.at);
    // The explosions come ever closer together.
    const int bursts = m_age == burnTime                              ? lastBursts
                       : isWhole() && m_age % (9 - (m_age / 20)) == 0 ? 1
                                                                      : 0;
    for (int count = 0; count < bursts; ++count) {
        const int x = hull.x + random.below(hull.w);
        const FinePoint at{x, hull.y + random.below(hull.h)};
        due.emplace_back(event::Burst{m_start.boom, at, count});
        due.emplace_back(event::Debris{at, shape.colour, isWhole() ? 8 : 30});
    }
    if (m_age <= burnTime && m_age % soundGap == 0 && !m_start.sound.empty()) {
        due.emplace_back(event::Sound{m_start.sound, pixelOf(m_start.at).x,
                                      isWhole() ? 2 + (m_age / soundGap) : -5});
    }
    if (m_age == burnTime) {
        due.emplace_back(event::Flash{2 * ticksPerSecond, 7});
    }
    ++m_age;
}

void Wreckage::draw(DrawList& list, bool shakes) const {
    constexpr Size pieces{5, 3};
    constexpr Colour glow = Colour::rgb(0xff8a50);
    if (isWhole()) {
        const Point shudder = shakes ? Point{(m_age / 2 % 3) - 1, 0} : Point{};
        DrawItem& hull = list.still(m_start.shape, 0, pixelOf(m_start.at) + shudder);
        hull.flip = m_start.flip;
        hull.tint = mixed(noTint, glow, 255 * m_age / burnTime);
        return;
    }
    const Rect whole = canvas();
    for (int index = 0; index < pieces.area(); ++index) {
        const Point cell{index % pieces.w, index / pieces.w};
        const Rect part =
            Rect::between(whole.w * cell.x / pieces.w, whole.h * cell.y / pieces.h,
                          whole.w * (cell.x + 1) / pieces.w, whole.h * (cell.y + 1) / pieces.h)
                .moved(whole.corner());
        const int scatter = (index * 7 % 5) - 2;
        const auto placeAt = [&](Ticks age) {
            const FinePoint pace{perTick((45 * (cell.x - (pieces.w / 2))) + (9 * scatter)),
                                 perTick((50 * (cell.y - 2)) + (12 * scatter))};
            return m_start.at + FinePoint{pace.x * age, (pace.y * age) + (perTick(2) * age * age)};
        };
        const Ticks age = m_age - burnTime;
        if (!part.empty()) {
            DrawItem& piece =
                list.moving(m_start.shape, 0, placeAt(age), placeAt(std::max(0, age - 1)));
            piece.flip = m_start.flip;
            piece.area = part;
            piece.tint = mixed(glow, Colour::rgb(0x402030), 255 * age / fallTime)
                             .withAlpha(std::min(255, 16 * (fallTime - age)));
        }
    }
}

} // namespace pr::sim
