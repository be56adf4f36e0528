#pragma once

#include "picture/stage_art.h"
#include "player/view/pen.h"
#include "run/run.h"
#include "sim/effects.h"

namespace pr::ui {

/// A run as it is seen: with its art, its decoration and the line of figures above it.
class RunView {
public:
    RunView(std::shared_ptr<const Pack> pack, sim::Run run);

    /// A run of the same level, which plays along under this name.
    void setGhost(sim::Segment ghost, std::string name);
    /// One tick. When the level is over, only the decoration goes on.
    const sim::Events& step(sim::Input input);
    void startNextLevel();
    /// For a replay. The decoration starts afresh.
    void seek(sim::Ticks tick);
    /// Shows the same run with another pack's art.
    void setArt(std::shared_ptr<const Pack> pack);
    /// `pen` draws in the pixels of the level's scene.
    void draw(Pen& pen, bool flashes, int bestScore, bool hud = true);

    const sim::Run& run() const { return m_run; }
    Size sceneSize() const;
    sim::Ticks afterEnd() const { return m_afterEnd; }
    Names missingArt() const { return m_art.missing(); }

private:
    void showStage();
    void drawNotices(Pen& pen, const picture::Anchor& field) const;
    void addGhost();
    void drawGhostsScore(Pen& pen, const picture::Anchor& field) const;
    void drawFigures(Pen& pen, int bestScore) const;

    std::shared_ptr<const Pack> m_pack;
    sim::Run m_run;
    picture::StageArt m_art;
    sim::Effects m_effects;
    sim::Ticks m_afterEnd = 0;
    std::optional<sim::Run> m_ghost;
    std::string m_ghostName;
    /// On the screen, now and a tick ago.
    std::array<Point, 2> m_ghostPlaces;
    sim::Events m_events;
    sim::DrawList m_list;
};

} // namespace pr::ui
