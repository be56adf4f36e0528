#include "modes/bee/rules.h"
#include "sim/rules.h"

namespace pr::sim::bee {
namespace {

int progressOf(const Setup& setup, const State& state) {
    const int along = shareOf(state.scroll, setup.course.length());
    return setup.bosses == 0 ? along : (along + shareOf(state.bossDamage, setup.bossHp)) / 2;
}

Status statusOf(const Setup& setup, const State& state) {
    return state.bee.statusIn(setup.parts, state);
}

std::vector<Survivor> survivorsOf(const Setup& /*setup*/, const State& state) {
    return survivorsAmong(
        state.things, fine(field), [](const Thing& thing) { return thing.nature == Nature::Boss; },
        [](const Thing&) { return false; });
}

Presentation presentationOf(const Setup& setup, const State& state) {
    constexpr int mostQuickening = 30;
    Presentation shown = state.presentation(setup.settings.sounds);

    shown.hud.tally = setup.course.tally(state.scroll + state.bee.position.x, setup.hasFinish());
    shown.camera = setup.course.camera(state.scroll, state.bee.position, setup.settings.bee);
    state.combo.show(setup.settings.combo, shown.hud);
    shown.sound.tempo = 100 + std::min(mostQuickening, state.ticks / (4 * ticksPerSecond));
    shown.sound.hum = state.isRunning() ? setup.settings.buzzSound : "";
    return withScript(setup.parts, state, shown);
}

std::vector<LevelWarning> check(const Stage& stage) {
    const Setup setup(std::make_shared<Stage>(stage), Difficulty::Normal);
    std::vector<LevelWarning> warnings = checkCourse(stage, courseLayer, field);
    std::ranges::copy(checkScript(stage, {.hasCourse = true}), std::back_inserter(warnings));
    if (stage.pieces.empty() && !setup.settings.generates) {
        warnings.push_back(
            {courseLayer, {}, "the course is empty: paint on it, or turn on \"generate\""});
    }
    const auto tall = std::ranges::find_if(stage.pieces, [&](const Piece& piece) {
        return setup.kinds[piece.kind].nature == Nature::Plant &&
               piece.position.y < field.y + cellSide;
    });
    if (tall != stage.pieces.end()) {
        warnings.push_back(
            {courseLayer, tall->position, "this plant is too tall for the bee to pass"});
    }
    const State state = startState(setup, {});
    const FineRect bee = setup.coreOf(setup.settings.bee).moved(state.bee.position);
    if (std::ranges::any_of(
            state.things, [&](const Thing& thing) { return harmOf(setup, thing).overlaps(bee); })) {
        warnings.push_back(
            {courseLayer, pixelOf(state.bee.position), "the bee starts on something that hurts"});
    }
    return warnings;
}

Crowd crowdIn(const Setup& /*setup*/, const State& state) {
    Crowd crowd = crowdOf(state.things, state.combat, fine(field),
                          [](const Thing& thing) { return thing.nature == Nature::Boss; });
    crowd.shots += state.stings.size();
    return crowd;
}

constexpr Rules<Setup, State> rules{startState, step, statusOf, presentationOf, progressOf,
                                    hashOf,     draw, steer,    survivorsOf,    crowdIn};

} // namespace

const Mode& mode() {
    static const Mode bee{
        .schema = schema(),
        .controls = {{{Button::Left, Button::Up, Button::Down, Button::Right}, "Fly"},
                     {{Button::Fire}, "Honey"}},
        .start = GameFromRules<rules>::start,
        .check = check,
        .hint = "An idle bee sinks, and the brambles end the game.",
        .words = {"metres", "Goal: {1} metres", "SWARM!", "Stung once too often",
                  "Down in the brambles"},
        .dragSlack = cellSide / 2,
        .rank = 5};
    return bee;
}

} // namespace pr::sim::bee
