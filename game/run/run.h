#pragma once

#include "run/replay.h"

#include <functional>
#include <map>

namespace pr {
struct Campaign;
struct Pack;
} // namespace pr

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
    /// What the player has to spend.
    int stars = 0;
};

/// A seed as users give it, which may have 63 bits, as the rules take it.
constexpr std::uint32_t foldedSeed(std::int64_t seed) {
    return static_cast<std::uint32_t>(seed ^ (seed >> 32));
}

/// It repeats; whoever runs it decides whether to go on after the last level.
Plan planOf(const Campaign& campaign);

/// The game after all of the segment's inputs.
std::unique_ptr<Game> playedOut(const Segment& segment);
/// How a level begins after one that began as `start` and ended as `end`.
Start startAfter(Start start, const Status& end, bool isSameMode, bool beginsLap);

/// Levels played one after another, by a player or from a replay. It records itself.
class Run {
public:
    Run(std::shared_ptr<const Pack> pack, Plan plan);
    /// Goes on from the end of `soFar`, which began where the plan does.
    Run(std::shared_ptr<const Pack> pack, Plan plan, const Replay& soFar);
    explicit Run(Replay replay);
    /// Of one level, which begins exactly as `start` says.
    Run(std::shared_ptr<const Pack> pack, const std::string& level, const Start& start);

    /// One tick, unless the level is over. A replay supplies its own input.
    void step(Input input, Events& events);
    /// Won, lost, or at the end of a replay's inputs.
    bool levelIsOver() const;
    bool hasNextLevel() const;
    void startNextLevel();

    /// Goes to a tick of a replay, or as near as the replay gets. It leaves copies of the state
    /// along the way, so only the first visit to a stretch takes time. `givesUp` is asked
    /// now and then.
    void seek(Ticks tick, const std::function<bool()>& givesUp = {});

    const Game& game() const { return *m_game; }
    const Stage& stage() const { return *segment().stage; }
    const Start& start() const { return segment().start; }
    /// The level that is being played, with its inputs.
    const Segment& segment() const { return m_tape.segments[m_segment]; }
    /// Up to now.
    Replay record() const;
    /// With what a replay has still to play.
    const Replay& tape() const { return m_tape; }
    bool isReplay() const { return !m_pack; }
    /// The level's place in the plan, or in the replay.
    std::size_t position() const { return m_position; }
    /// What players call it: from 1, and for a level played by itself, as in its campaign.
    std::size_t levelNumber() const;
    /// Through all levels so far.
    Ticks ticks() const { return m_ticks; }
    /// The same, to the end of a replay.
    Ticks length() const;

private:
    struct Keyframe {
        std::size_t segment;
        std::size_t cursor;
        std::unique_ptr<const Game> game;
    };
    void enter(std::size_t index);
    void append(std::shared_ptr<const Stage> stage, const Start& start);
    /// Says whether that began a new lap.
    bool advanceInPlan();

    std::shared_ptr<const Pack> m_pack;
    Plan m_plan;
    std::size_t m_position = 0;

    Replay m_tape;
    std::size_t m_segment = 0;
    /// How many of the segment's inputs have been played.
    std::size_t m_cursor = 0;
    Ticks m_ticks = 0;
    std::unique_ptr<Game> m_game;
    std::map<Ticks, Keyframe> m_keyframes;
};

} // namespace pr::sim
