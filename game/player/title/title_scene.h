#pragma once

#include "model/pack.h"
#include "picture/stage_art.h"
#include "player/view/pen.h"
#include "sim/game.h"

namespace pr::player {

/// What lies behind the title screen: a level's scenery, the game's logo, and the level's kinds
/// drifting on both sides of that.
class TitleScene {
public:
    /// `pack` outlives it.
    TitleScene(const Pack& pack, const std::string& level);

    void draw(ui::Pen& pen, sim::Ticks age, bool flashes) const;
    const sim::Game& game() const { return *m_game; }

private:
    void addParade(sim::DrawList& list, sim::Ticks age) const;

    const Pack& m_pack;
    std::shared_ptr<const sim::Stage> m_stage;
    std::unique_ptr<sim::Game> m_game;
    picture::StageArt m_art;
    std::vector<picture::Cut> m_logo;
    /// Each with whether it is to be given a hue.
    std::vector<std::pair<sim::ShapeId, bool>> m_cast;
};

} // namespace pr::player
