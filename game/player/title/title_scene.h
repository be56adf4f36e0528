#pragma once

#include "model/pack.h"
#include "picture/stage_art.h"
#include "player/view/pen.h"
#include "sim/game.h"

namespace pr::player {

/// What a level gives the title screen: its scenery, and its kinds to drift beside the logo.
class TitleScene {
public:
    /// `pack` outlives it.
    TitleScene(const Pack& pack, const std::string& level);

    /// Over all of the picture.
    void drawScenery(ui::Pen& pen, sim::Ticks age, bool flashes) const;
    /// On both sides of a logo of this width, as far as `area` has room.
    void drawParade(ui::Pen& pen, Rect area, int logoWidth, sim::Ticks age) const;
    const sim::Game& game() const { return *m_game; }

private:
    std::shared_ptr<const sim::Stage> m_stage;
    std::unique_ptr<sim::Game> m_game;
    picture::StageArt m_art;
    /// Each with whether it is to be given a hue.
    std::vector<std::pair<sim::ShapeId, bool>> m_cast;
};

} // namespace pr::player
