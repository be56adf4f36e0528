#include "modes/flight/rules.h"

#include "sim/rules.h"

namespace pr::sim::flight {
namespace {

Status statusOf(const Setup& setup, const State& state) {
    return state.ship.statusIn(setup.parts, state);
}

int progressOf(const Setup& setup, const State& state) {
    const int along = setup.length == 0 ? wholeWay : shareOf(state.travelled, setup.length);
    // Other enemies than the painted bosses add to bossDamage too, so this share only approaches
    // the whole.
    const int fought =
        shareOf(state.bossDamage, std::max(setup.bossHp, state.bossDamage + (setup.bossHp / 2)));
    return setup.bossHp == 0 ? along : (along + fought) / 2;
}

Presentation presentationOf(const Setup& setup, const State& state) {
    Presentation shown = state.presentation(setup.settings.sounds);
    shown.camera.scroll =
        setup.settings.scene.step(static_cast<int>(std::max(0, state.scroll) / finePerPixel));
    shown.camera.player = shown.camera.scroll + pixelOf(state.ship.position);
    shown.camera.playerShape = setup.settings.ship;
    shown.hud.tally = setup.lap > 0 ? Tally{"lap", state.laps + 1} : Tally{};
    state.combo.show(setup.settings.combo, shown.hud);
    return withScript(setup.parts, state, shown);
}

/// A shot gets to it if the ship can stand right behind some part of it.
bool isWalledIn(const Setup& setup, const State& state, const Foe& foe) {
    const FineRect box = foe.hitBox();
    const int breadth = setup.isSideways ? box.h : box.w;
    const int depth = setup.isSideways ? box.w : box.h;
    for (int across = -breadth / 2; across <= breadth / 2; across += fine(2)) {
        if (!setup.terrain.isWall(setup.onCourse(
                box.centre() + setup.way(-(depth / 2) - fine(6), across), state.travelled))) {
            return false;
        }
    }
    return true;
}

std::vector<Survivor> survivorsOf(const Setup& setup, const State& state) {
    return survivorsAmong(
        state.foes, setup.field,
        [](const Foe& foe) {
            return foe.leg == Foe::Leg::Arriving || foe.leg == Foe::Leg::Staying;
        },
        [&](const Foe& foe) { return isWalledIn(setup, state, foe); });
}

void checkPieces(const Setup& setup, std::vector<LevelWarning>& warnings) {
    const Scene& scene = setup.settings.scene;
    const auto first = [&](const char* cause, const auto& isWrong) {
        if (const auto piece = std::ranges::find_if(setup.stage->pieces, isWrong);
            piece != setup.stage->pieces.end()) {
            warnings.push_back(
                {setup.kinds[piece->kind].flies ? airLayer : groundLayer, piece->position, cause});
        }
    };
    first("this lies beside the course, where the player never sees it", [&](const Piece& piece) {
        const FineRect body =
            setup.bodyOf(setup.kinds[piece.kind].shape).moved(fine(piece.position));
        const bool isLed =
            setup.kinds[piece.kind].behaviour.path >= 0 ||
            (setup.kinds[piece.kind].flies && waveOf(*setup.stage, piece) >= 0 &&
             read<FlightWave>(*setup.stage, setup.stage->waves[waveOf(*setup.stage, piece)]).path >=
                 0);
        return !isLed && (scene.along(piece.position) < 0 ||
                          !body.moved(setup.way((setup.depth / 2) - setup.along(body.centre())))
                               .overlaps(setup.field));
    });
    first("this stays until it is destroyed, but cannot be shot; give it a time to stay",
          [&](const Piece& piece) {
              const FoeKind& kind = setup.kinds[piece.kind];
              return (kind.stays || kind.halts) && !kind.isTarget && kind.stayTime == 0;
          });
}

std::vector<LevelWarning> check(const Stage& stage) {
    const Setup setup(std::make_shared<Stage>(stage), Difficulty::Normal);
    std::vector<LevelWarning> warnings = checkParts(stage);
    std::ranges::copy(checkScript(stage, {true, true, true, dialProperties(), true}),
                      std::back_inserter(warnings));
    for (const std::string& fault : setup.terrain.faults()) {
        warnings.push_back({terrainLayer, {}, fault});
    }
    if (stage.pieces.empty()) {
        warnings.push_back(
            {airLayer, {}, "there is nothing to shoot: paint enemies along the course"});
    }
    checkPieces(setup, warnings);
    if (setup.settings.walls == Settings::Walls::Hurt && !setup.terrain.hasWalls()) {
        warnings.push_back(
            {.cause = "no solid tile is painted, so there is no wall to hurt the ship",
             .setting = "walls"});
    }
    const State state = startState(setup, {});
    if (touchesWall(setup, state.core().moved(state.ship.position), 0)) {
        warnings.push_back(
            {terrainLayer, pixelOf(state.ship.position), "the ship starts in a wall"});
    }
    if (state.dials[ScrollSpeed] == 0 && setup.length > 0 &&
        std::ranges::none_of(setup.parts.script.events, [](const EventDesign& event) {
            return event.changesScroll || event.value == dialProperties()[ScrollSpeed].key;
        })) {
        warnings.push_back(
            {.cause =
                 "the scroll stands still, and no event moves it, so the course's end never comes",
             .setting = dialProperties()[ScrollSpeed].key});
    }
    return warnings;
}

Crowd crowdIn(const Setup& setup, const State& state) {
    return crowdOf(state.foes, state.combat, setup.field,
                   [](const Foe& foe) { return kindOf(foe).isBoss(); });
}

constexpr Rules<Setup, State> rules{startState, step, statusOf, presentationOf, progressOf,
                                    hashOf,     draw, steer,    survivorsOf,    crowdIn};

} // namespace

const Mode& mode() {
    static const Mode flight{
        .schema = schema(),
        .controls = {{{Button::Left, Button::Up, Button::Down, Button::Right}, "Fly"},
                     {{Button::Fire}, "Fire"},
                     {{Button::Focus}, "Focus"},
                     {{Button::Bomb}, "Bomb"}},
        .start = GameFromRules<rules>::start,
        .check = check,
        .hint = "Only the middle of the ship can be hit.",
        .words = {"lap", "Shot down"},
        .rank = 6};
    return flight;
}

} // namespace pr::sim::flight
