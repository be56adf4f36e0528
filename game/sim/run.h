#pragma once

#include "model/pack.h"
#include "sim/replay.h"

namespace pr::sim {

/// Which levels a run goes through.
struct Plan {
    Names levels;
    /// Where in `levels` the run starts.
    std::size_t first = 0;
    /// Where each further lap starts; none if winning the last level ends the run.
    std::optional<std::size_t> repeatFrom;
    std::uint32_t seed = 1;
    Difficulty difficulty = Difficulty::Normal;
};

/// It repeats; whoever runs it decides whether to go on after the last level.
Plan planOf(const Campaign& campaign);

/// Levels played one after another, by a player or from a replay. It records itself.
class Run {
public:
    Run(std::shared_ptr<const Pack> pack, Plan plan);
    explicit Run(Replay replay);

    /// One tick, unless the level is over. A replay supplies its own input.
    void step(Input input, Events& events);
    /// Won, lost, or at the end of a replay's inputs.
    bool levelIsOver() const;
    bool hasNextLevel() const;
    void startNextLevel();

    const Game& game() const { return *m_game; }
    const Stage& stage() const { return *m_record.segments.back().stage; }
    const Start& start() const { return m_record.segments.back().start; }
    const Replay& record() const { return m_record; }
    bool isReplay() const { return m_script.has_value(); }
    /// The level's place in the plan.
    std::size_t position() const { return m_position; }
    /// Through all levels so far.
    Ticks ticks() const { return m_ticks; }

private:
    void begin(std::shared_ptr<const Stage> stage, const Start& start);

    std::shared_ptr<const Pack> m_pack;
    Plan m_plan;
    std::optional<Replay> m_script;
    std::size_t m_position = 0;
    Replay m_record;
    std::unique_ptr<Game> m_game;
    Ticks m_ticks = 0;
};

} // namespace pr::sim
