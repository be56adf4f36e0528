#pragma once

#include "picture/stage_art.h"
#include "run/run.h"
#include "sim/stage.h"

namespace pr::editor {

/// Where the player went in a run, in the level as it was painted.
struct Trail {
    std::vector<Point> path;
    /// Where a life or the game was lost.
    std::vector<Point> falls;
};

/// A playtest's inputs, to be looked at tick by tick, over the level as it is now.
class Rewind {
public:
    /// `pack` holds the run's level. It stands at tick 0.
    Rewind(std::shared_ptr<const Pack> pack, sim::Segment run);

    /// The same inputs run again over the pack's version of the level, up to the same tick.
    void restage(std::shared_ptr<const Pack> pack);
    void seek(sim::Ticks tick);
    /// Past the end of the inputs, the game goes on without any.
    void stepForward();

    const std::string& level() const { return m_segment.stage->name; }
    /// The tick that was asked for. After an edit, the game may end before it.
    sim::Ticks tick() const { return m_tick; }
    sim::Ticks length() const { return static_cast<sim::Ticks>(m_segment.inputs.size()); }
    const std::shared_ptr<const Pack>& pack() const { return m_pack; }
    const sim::Run& run() const { return *m_run; }
    sim::Replay whole() const { return {.segments = {m_segment}}; }
    const Trail& trail() const { return m_trail; }

    /// A course's screen is drawn where it has scrolled to.
    void draw(const picture::Anchor& level, picture::Picture& picture) const;

private:
    void rerun();

    std::shared_ptr<const Pack> m_pack;
    sim::Segment m_segment;
    sim::Ticks m_tick = 0;
    std::optional<sim::Run> m_run;
    std::optional<picture::StageArt> m_art;
    Trail m_trail;
};

} // namespace pr::editor
