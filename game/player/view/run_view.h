#pragma once

#include "picture/stage_art.h"
#include "player/view/pen.h"
#include "run/run.h"
#include "sim/awards.h"
#include "sim/effects.h"

namespace pr::ui {

/// What is drawn of a run, beside the level itself.
struct Showing {
    bool flashes = true;
    /// Floating points and banners.
    bool notices = true;
    /// The mode's screen buttons.
    bool buttons = true;
};

/// A run as it is seen: with its art, its decoration and its ghost.
class RunView {
public:
    RunView(std::shared_ptr<const Pack> pack, sim::Run run);

    /// A run of the same level, which plays along under this name.
    void setGhost(sim::Segment ghost, std::string name);
    /// One tick. When the level is over, only the decoration goes on.
    const sim::Events& step(sim::Input input);
    /// Asked before each step. True means that the step is skipped: the short freeze that gives a
    /// blow its weight.
    bool standsStill();
    /// The level is over, and so is all that there is to see after that.
    bool hasEnded() const;
    /// A boss has not yet fallen to pieces.
    bool isBurning() const { return m_effects.isBurning(); }
    void startNextLevel();
    /// For a replay. The decoration starts afresh.
    void seek(sim::Ticks tick);
    /// Shows the same run with another pack's art.
    void setArt(std::shared_ptr<const Pack> pack);
    /// `scene` is where the level's scene lies. Text has the pen's own zoom.
    void draw(Pen& pen, const picture::Anchor& scene, Showing showing);

    const sim::Run& run() const { return m_run; }
    Size sceneSize() const;
    const sim::Awards& awards() const { return m_awards; }
    sim::Ticks afterEnd() const { return m_afterEnd; }
    const picture::StageArt& art() const { return m_art; }
    /// As they were when it was last drawn.
    const std::vector<sim::Gauge>& gauges() const { return m_list.gauges(); }
    /// For a preview: these are shown whenever the level has none of their sort.
    void setSampleGauges(std::vector<sim::Gauge> gauges) { m_sampleGauges = std::move(gauges); }
    const std::optional<sim::Run>& ghost() const { return m_ghost; }
    const std::string& ghostName() const { return m_ghostName; }

private:
    void showStage();
    void drawNotices(Pen& pen, const picture::Anchor& field) const;
    void addGhost(Colour colour);

    std::shared_ptr<const Pack> m_pack;
    sim::Run m_run;
    picture::StageArt m_art;
    sim::Effects m_effects;
    sim::Awards m_awards = sim::Awards::of(m_run.stage().settings);
    sim::Ticks m_afterEnd = 0;
    bool m_isStopped = false;
    std::optional<sim::Run> m_ghost;
    std::string m_ghostName;
    /// On the screen, now and a tick ago.
    std::array<Point, 2> m_ghostPlaces;
    sim::Events m_events;
    sim::DrawList m_list;
    std::vector<sim::Gauge> m_sampleGauges;
};

} // namespace pr::ui
