#pragma once

#include "sim/draw_list.h"
#include "sim/events.h"
#include "sim/input.h"

#include <memory>
#include <optional>

namespace pr::sim {

enum class Difficulty { Easy, Normal, Hard };
const Names& difficultyNames();

enum class Outcome { Running, Won, Lost };
const Names& outcomeNames();

/// "3:07"
std::string clockText(Ticks ticks);

/// What one level hands to the next.
struct Carry {
    /// 0 after a level of another mode, whose lives do not count.
    int lives = 0;
    int score = 0;

    bool operator==(const Carry&) const = default;
};

inline constexpr int highestScore = 999'999'999;

/// With the stage and the inputs, all that decides how a level goes.
struct Start {
    std::uint32_t seed = 1;
    Difficulty difficulty = Difficulty::Normal;
    /// How often the campaign has been won in this run.
    int lap = 0;
    std::optional<Carry> carry;
    /// What the player has to spend.
    int stars = 0;

    bool operator==(const Start&) const = default;
};

inline constexpr int mostStars = 1'000'000;
/// Progress runs from 0 to this.
inline constexpr int wholeWay = 1000;

/// What a mode counts towards its goal, such as rounds. The best value is the level's record.
struct Tally {
    /// Empty if it counts nothing.
    std::string_view label;
    int value = 0;
    /// 0 if there is none.
    int goal = 0;
};

struct Status {
    Outcome outcome = Outcome::Running;
    Ticks ticks = 0;
    int score = 0;
    int lives = 0;
    int multiplier = 1;
    Tally tally;
    /// Collected and spent in this level.
    int stars = 0;
    int starsSpent = 0;
    /// A question that waits for Up (yes) or Down (no).
    std::string_view question;
    /// How far a course has scrolled, and where the player is in the level as it was painted.
    int scroll = 0;
    Point player;

    /// Once lost: the story's cue, and the same in words.
    std::string_view ending;
    std::string_view verdict;
    /// How long the scene goes on after the outcome.
    Ticks epilogue = 0;
    /// The sounds that loop now; the music at `tempo` percent.
    std::string_view music;
    int tempo = 100;
    std::string_view hum;

    /// Whether a life or the game has been lost since the player had `livesBefore`.
    bool hasDied(int livesBefore) const { return lives < livesBefore || outcome == Outcome::Lost; }
};

struct BotState;

/// One level being played.
class Game {
public:
    virtual ~Game() = default;

    /// One tick. Adds to `events`. Does nothing once the level is won or lost.
    virtual void step(Input input, Events& events) = 0;
    virtual Status status() const = 0;
    /// How near the goal it is, up to wholeWay.
    virtual int progress() const = 0;
    /// Of a canonical form of the state.
    virtual std::uint64_t hash() const = 0;
    virtual void draw(DrawList& list, const View& view) const = 0;
    virtual std::unique_ptr<Game> clone() const = 0;
    /// What a bot would press now. Of this game it reads only where the player is; the rest it
    /// takes from `seen`, which is the same game some ticks ago.
    virtual Input steer(const Game& seen, BotState& botState) const = 0;
};

} // namespace pr::sim
