#include "player/title/title_scene.h"

#include "modes/registry.h"
#include "sim/stage.h"

namespace pr::player {

TitleScene::TitleScene(const Pack& pack, const std::string& level)
    : m_pack(pack), m_stage(sim::stageOf(pack, level)),
      m_game(sim::findMode(m_stage->mode)->start(m_stage, {})), m_art(*m_stage, pack.assets.atlas),
      m_logo(picture::cutsOf(pack.assets.atlas, pack.project.logo)) {
    constexpr int widest = 56;
    for (const sim::StageKind& kind : m_stage->kinds) {
        const Value* sprite = findKey(kind.properties, "sprite");
        const sim::ShapeId id = sprite ? m_stage->findShape(sprite->as<std::string>()) : -1;
        if (id < 0 || isPartRole(sim::schemas(), kind.role)) {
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

void TitleScene::draw(ui::Pen& pen, sim::Ticks age, bool flashes) const {
    constexpr int sunsetLight = 150;
    constexpr Rect logoArea{40, 4, 560, 96};
    sim::DrawList list;
    m_game->draw(list, {flashes, sunsetLight, age, true});
    m_art.draw(list, pen.scene().covering(ui::menuSize, m_stage->scene.size), pen.moment(),
               pen.picture());
    list.clear();
    addParade(list, age);
    m_art.draw(list, pen.scene(), pen.moment(), pen.picture());
    if (m_logo.empty()) {
        pen.text(m_pack.project.title, {ui::middle, logoArea.y + 24},
                 {ui::colours::amber, ui::Align::Centre, 4});
    } else {
        pen.sprite(m_logo[age / sim::ticksFor(defaultFrameMilliseconds) % m_logo.size()], logoArea);
    }
}

void TitleScene::addParade(sim::DrawList& list, sim::Ticks age) const {
    const auto tintOf = sim::findMode(m_stage->mode)->tintOnTitle;
    for (int index = 0; index < 8 && !m_cast.empty(); ++index) {
        const Point home{(index % 2 == 0 ? 36 : 550) + (index / 2 % 2 * 54), 28 + (index / 4 * 42)};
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
}

} // namespace pr::player
