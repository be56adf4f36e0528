#include "modes/raiders/mode.h"

#include "modes/raiders/drawing.h"
#include "modes/raiders/rules.h"
#include "sim/common_state.h"
#include "sim/rules.h"

namespace pr::sim::raiders {
namespace {

constexpr int mostQuickening = 45;

Status statusOf(const Setup& /*setup*/, const State& state) {
    return {state.outcome, state.ticks, state.score, state.cannon.lives};
}

Presentation presentationOf(const Setup& setup, const State& state) {
    static constexpr std::array<std::string_view, 4> endings{"", "shot", "burnt", "abducted"};
    static constexpr std::array<std::string_view, 4> verdicts{
        "", "Shot to pieces", "Burnt by a fireball", "The raiders have landed"};
    const Settings& settings = setup.settings;
    const bool running = state.outcome == Outcome::Running;
    const bool abducted = state.ending == Ending::Abducted;
    const bool hums = abducted || (running && state.saucer.flying);
    const int kills = state.formation.kills + state.formation.rage;
    const int ending = static_cast<int>(state.ending);
    return {.hud = {multiplierOf(settings, state.cannon)},
            .camera = {.player = pixelOf(state.cannon.position)},
            .sound = {running ? settings.sounds.music : "",
                      100 + (mostQuickening * kills / std::max(1, kills + state.living)),
                      hums ? settings.sounds.saucer : ""},
            .epilogue = {endings[ending], verdicts[ending],
                         abducted ? abductionLength() : usualEpilogue}};
}

/// The share of the formation's hit points that is gone.
int progressOf(const Setup& setup, const State& state) {
    std::int64_t whole = 0;
    std::int64_t left = 0;
    for (const Alien& alien : state.aliens) {
        whole += setup.kinds[alien.kind].hp;
        left += alien.flight == Alien::Flight::Dead ? 0 : alien.hp;
    }
    return shareOf(whole - left, whole);
}

constexpr Rules<Setup, State> rules{startState, step,   statusOf, presentationOf,
                                    progressOf, hashOf, draw,     steer};

} // namespace

const Mode& mode() {
    static const Mode raiders{schema(),
                              {{{Button::Left, Button::Right}, "Move"}, {{Button::Fire}, "Fire"}},
                              GameFromRules<rules>::start,
                              check};
    return raiders;
}

} // namespace pr::sim::raiders
