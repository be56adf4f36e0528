#include "sim/common_state.h"

namespace pr::sim {

Grid blankGrid(Size cell, std::vector<Point> at, int columns, int rows) {
    return {cell, std::move(at), {std::size_t(rows), std::u32string(columns, emptyKey)}};
}

void LevelSounds::bind(Binder& binder, const char* usualMusic) {
    binder.group("Sound");
    binder.sound(music, "music", usualMusic,
                 "The level's music. It loops, and quickens as the level goes on.");
    binder.sound(won, "won_sound", "won", "The level is won.");
    binder.sound(lost, "lost_sound", "lost", "The game is lost.");
}

CommonState::CommonState(const Start& start)
    : random(start.seed), score(start.carry.value_or(Carry{}).score) {
    static constexpr std::array byDifficulty{80, 100, 120};
    constexpr int perLap = 10;
    constexpr int mostLaps = 10;
    harshness =
        byDifficulty[static_cast<int>(start.difficulty)] + (perLap * std::min(start.lap, mostLaps));
}

void CommonState::cashIn(FinePoint at, int points, Events& events) {
    // A tick's events have limited room.
    constexpr std::size_t mostShown = 100;
    award(points);
    if (events.size() < mostShown) {
        events.emplace_back(event::Coin{at});
    }
}

void CommonState::win(const LevelSounds& sounds, Events& events) {
    if (isRunning()) {
        outcome = Outcome::Won;
        events.emplace_back(event::Sound{sounds.won});
    }
}

void CommonState::lose(const LevelSounds& sounds, Events& events, std::string_view why, Cause by) {
    if (isRunning()) {
        outcome = Outcome::Lost;
        verdict = why;
        cause = by;
        events.emplace_back(event::Sound{sounds.lost});
    }
}

Status CommonState::status() const {
    return {outcome,   ticks,      score,        outcome == Outcome::Lost ? 0 : 1,
            0,         0,          cause,        luck,
            hitsTaken, shotsFired, shotsOnTarget};
}

Presentation CommonState::presentation(const LevelSounds& sounds) const {
    return {.sound = {isRunning() ? sounds.music : ""},
            .epilogue = {outcome == Outcome::Lost ? "lost" : "", verdict, usualEpilogue}};
}

Hasher CommonState::hasher() const {
    Hasher result;
    result.add(random.state(), ticks, outcome, score, harshness);
    return result;
}

} // namespace pr::sim
