#include "player/title/title_scene.h"

#include "modes/registry.h"
#include "sim/stage.h"
#include "sim/terrain.h"

namespace pr::player {

TitleScene::TitleScene(const Pack& pack, const std::string& level)
    : m_stage(sim::stageOf(pack, level)), m_game(sim::findMode(m_stage->mode)->start(m_stage, {})),
      m_art(*m_stage, pack.assets.atlas) {
    constexpr int widest = 56;
    for (const sim::StageKind& kind : m_stage->kinds) {
        const Value* sprite = findKey(kind.properties, "sprite");
        const sim::ShapeId id = sprite ? m_stage->findShape(sprite->as<std::string>()) : -1;
        if (id < 0 || isPartRole(sim::schemas(), kind.role) || kind.role == sim::tileRole) {
            continue;
        }
        const sim::Shape& shape = m_stage->shapes[id];
        const auto [least, most] = std::minmax({shape.colour.r, shape.colour.g, shape.colour.b});
        if ((shape.timeline.size() > 1 || findKey(kind.properties, "score")) &&
            shape.size.w <= widest) {
            m_cast.emplace_back(id, most - least < 64);
        }
    }
}

void TitleScene::drawScenery(ui::Pen& pen, sim::Ticks age, bool flashes) const {
    constexpr int sunsetLight = 150;
    sim::DrawList list;
    m_game->draw(list, {flashes, sunsetLight, age, true});
    pen.blacken();
    m_art.draw(list, picture::coverWith(pen.picture().clip().size(), m_stage->scene.size),
               pen.moment(), pen.picture());
}

void TitleScene::drawParade(ui::Pen& pen, Rect area, int logoWidth, sim::Ticks age) const {
    constexpr Size cell{54, 42};
    const int across = std::min(2, (area.w - logoWidth) / 2 / cell.w);
    const int down = std::clamp(area.h / cell.h, 1, 2);
    const auto tintOf = sim::findMode(m_stage->mode)->tintOnTitle;
    sim::DrawList list;
    for (int index = 0; index < 2 * across * down && !m_cast.empty(); ++index) {
        const int inward = (cell.w / 2) + 6 + (index / 2 % across * cell.w);
        const Point home{index % 2 == 0 ? area.x + inward : area.right() - inward,
                         area.y + (((2 * (index / 2 / across)) + 1) * area.h / (2 * down))};
        const auto at = [&](sim::Ticks tick) {
            tick += 600 + (index * 53);
            return sim::fine(home) + sim::FinePoint{sim::wave(tick, 420, sim::fine(12)),
                                                    sim::wave(tick, 170, sim::fine(6))};
        };
        const auto [shape, isGrey] = m_cast[index / 2 % m_cast.size()];
        list.moving(shape, m_stage->shapes[shape].frameAt((age * 2 / 3) + index), at(age),
                    at(age - 1))
            .tint = tintOf && isGrey ? tintOf(index) : sim::noTint;
    }
    m_art.draw(list, pen.anchor(), pen.moment(), pen.picture());
}

} // namespace pr::player
