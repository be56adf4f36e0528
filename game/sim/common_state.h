#pragma once

#include "model/random.h"
#include "sim/binder.h"
#include "sim/game.h"
#include "sim/hasher.h"

namespace pr::sim {

// What the modes' rules have in common.

inline constexpr const char* endlessKey = "endless";
inline constexpr const char* unlockKey = "unlock_stars";
/// The most milliseconds that a setting may give.
inline constexpr int longest = 600'000;
inline constexpr Ticks usualEpilogue = 2 * ticksPerSecond;

Grid blankGrid(Size cell, std::vector<Point> at, int columns, int rows);

/// By the stage's kind index; those of other roles keep their defaults.
template <class Fields>
std::vector<Fields> readKinds(const Stage& stage, std::string_view role) {
    std::vector<Fields> kinds;
    kinds.reserve(stage.kinds.size());
    for (const StageKind& kind : stage.kinds) {
        kinds.push_back(kind.role == role ? read<Fields>(stage, kind.properties) : Fields{});
    }
    return kinds;
}

/// The middle of a box, `percent` smaller each way.
constexpr FineRect forgiving(Rect box, int percent) {
    const FineRect whole = fine(box);
    const FinePoint rim{whole.w / 200 * percent, whole.h / 200 * percent};
    return {whole.x + rim.x, whole.y + rim.y, whole.w - (2 * rim.x), whole.h - (2 * rim.y)};
}

/// `part` of `whole` as progress.
constexpr int shareOf(std::int64_t part, std::int64_t whole) {
    return whole <= 0
               ? 0
               : static_cast<int>(std::clamp<std::int64_t>(part * wholeWay / whole, 0, wholeWay));
}

inline void play(Events& events, std::string_view sound, FinePoint at, int semitones = 0) {
    events.emplace_back(event::Sound{sound, pixelOf(at).x, semitones});
}

/// The sounds that every level has.
struct LevelSounds {
    std::string_view music;
    std::string_view won;
    std::string_view lost;

    /// Starts the heading for sounds.
    void bind(Binder& binder, const char* usualMusic);
};

/// The part of a state that is the same in any mode.
struct CommonState {
    CommonState() = default;
    explicit CommonState(const Start& start);

    Random random;
    Ticks ticks = 0;
    Outcome outcome = Outcome::Running;
    int score = 0;
    /// In percent: less on easy, more on hard, and more with each lap of the campaign.
    int harshness = 100;
    /// Once lost, why.
    std::string_view verdict;
    /// As in the status. None of these is hashed.
    Cause cause;
    std::string_view luck;
    int hitsTaken = 0;
    int shotsFired = 0;
    int shotsOnTarget = 0;

    bool isRunning() const { return outcome == Outcome::Running; }
    void award(int points) { score = std::min(highestScore, score + points); }
    /// Awards points for a shot or a ship that is left when a fight is over, and shows a coin
    /// there.
    void cashIn(FinePoint at, int points, Events& events);
    /// These do nothing once the level is over.
    void win(const LevelSounds& sounds, Events& events);
    void lose(const LevelSounds& sounds, Events& events, std::string_view why, Cause by);

    /// With one life, until the level is lost.
    Status status() const;
    /// With the music and the epilogue filled in.
    Presentation presentation(const LevelSounds& sounds) const;
    Hasher hasher() const;
};

} // namespace pr::sim
