#pragma once

#include "model/text.h"
#include "sim/draw_list.h"
#include "sim/events.h"
#include "sim/input.h"
#include "sim/presentation.h"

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
    /// The name of a pickup whose weapon lasts until the next hit; or empty.
    std::string weapon;
    int power = 0;
    int bombs = 0;

    bool hasGear() const { return !weapon.empty() || power + bombs > 0; }
    bool operator==(const Carry&) const = default;
};

inline constexpr int mostPower = 8;
inline constexpr int mostBombs = 9;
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

/// What took a life or the game. It refers to text that the stage or the program owns.
struct Cause {
    /// Such as "a collision with".
    std::string_view what;
    /// Of a kind or a shot pattern, if one is to blame.
    std::string_view name;

    std::string text() const;
};

/// How a level stands.
struct Status {
    Outcome outcome = Outcome::Running;
    Ticks ticks = 0;
    int score = 0;
    int lives = 0;

    /// Collected and spent in this level.
    int stars = 0;
    int starsSpent = 0;
    /// Of the last life that was lost.
    Cause cause;
    /// A gift of chance that has done the player's work, such as "a white saucer"; or empty.
    std::string_view luck;

    /// For the tally at the level's end.
    int hitsTaken = 0;
    int shotsFired = 0;
    int shotsOnTarget = 0;
    /// What goes on to the next level, as in a Carry.
    std::string_view weapon;
    int power = 0;
    int bombs = 0;

    /// Whether a life or the game has been lost since the player had `livesBefore`.
    bool hasDied(int livesBefore) const { return lives < livesBefore || outcome == Outcome::Lost; }
};

/// An enemy that stands in the way of a win.
struct Survivor {
    enum class Reach { Open, Shielded, OffScreen, Walled };

    std::string_view label;
    int hp = 0;
    int fullHp = 0;
    Reach reach{};
};

struct BotState;

/// One level being played.
class Game {
public:
    virtual ~Game() = default;

    /// One tick. Adds to `events`. Does nothing once the level is won or lost.
    virtual void step(Input input, Events& events) = 0;
    virtual Status status() const = 0;
    virtual Presentation presentation() const = 0;
    /// How near the goal it is, up to wholeWay.
    virtual int progress() const = 0;
    virtual std::vector<Survivor> survivors() const = 0;
    virtual Crowd crowd() const = 0;
    /// Of a canonical form of the state.
    virtual std::uint64_t hash() const = 0;
    virtual void draw(DrawList& list, const View& view) const = 0;
    virtual std::unique_ptr<Game> clone() const = 0;
    /// What a bot would press now. Of this game it reads only where the player is; the rest it
    /// takes from `seen`, which is the same game some ticks ago.
    virtual Input steer(const Game& seen, BotState& botState) const = 0;
};

} // namespace pr::sim
