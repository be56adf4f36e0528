#include "modes/snake/rules.h"
#include "sim/rules.h"

namespace pr::sim::snake {
namespace {

Presentation presentationOf(const Setup& setup, const State& state) {
    constexpr int mostQuickening = 40;
    Presentation shown = state.presentation(setup.settings.sounds);
    shown.hud.tally = {"length", state.length + state.toGrow,
                       setup.settings.endless ? 0 : setup.goal(), "Goal: length {1}"};
    shown.camera.field = setup.gridArea.bounds.grown(6);
    shown.camera.player = setup.centreOf(state.segment(0));
    shown.camera.playerShape = setup.settings.head;
    state.combo.show(setup.settings.combo, shown.hud);
    shown.sound.tempo = 100 + std::min(mostQuickening, state.haste() * 3 / 2);
    return shown;
}

int progressOf(const Setup& setup, const State& state) {
    return shareOf(state.length + state.toGrow - setup.snake.length,
                   setup.goal() - setup.snake.length);
}

std::vector<LevelWarning> check(const Stage& stage) {
    const Setup setup(std::make_shared<Stage>(stage), Difficulty::Normal);
    const Point start = setup.centreOf(setup.start);
    std::vector<LevelWarning> warnings;
    const auto warnIf = [&](bool holds, Point at, const std::string& cause) {
        if (holds) {
            warnings.push_back({boardLayer, at, cause});
        }
    };
    warnIf(setup.startsPainted == 0, start,
           "no start is painted, so the snake starts in the middle");
    warnIf(setup.startsPainted > 1, start, "several starts are painted, and only this one counts");
    warnIf(!setup.stage->scene.rect().contains(setup.gridArea.bounds),
           setup.gridArea.bounds.corner(), "the board reaches off the screen");
    warnIf(setup.beside(setup.start, setup.snake.facing) == nowhere, start,
           "the snake starts with its nose against a wall");
    warnIf(setup.room < (setup.settings.endless ? setup.floor / 2 : setup.goal()), start,
           "the snake is walled in: it can reach only " + counted(setup.room, "cell"));
    warnIf(setup.goal() <= setup.snake.length, start,
           "the snake starts at its goal length, so the level is won at once");
    const auto stray = std::ranges::find_if(stage.pieces, [&](const Piece& piece) {
        const Square square = setup.squareAt(piece.position);
        return square == nowhere || setup.centreOf(square) != piece.position;
    });
    if (stray != stage.pieces.end()) {
        warnIf(true, stray->position,
               "this is not on a cell of the board, which is one grid, once, without stagger");
    }
    for (const auto& [piece, kind] : setup.walls) {
        const auto isItsKey = [lock = kind.lock](const Fruit& fruit) {
            return fruit.kind.key == lock;
        };
        warnIf(kind.nature == WallKind::Nature::Portal &&
                   !setup.portals.contains(setup.squareAt(piece.position)),
               piece.position, "this portal has no twin of its kind, so it is a wall");
        warnIf(kind.nature == WallKind::Nature::Gate && std::ranges::none_of(setup.fruit, isItsKey),
               piece.position, "no fruit has the key to this gate");
    }
    const auto lost = std::ranges::find_if(
        setup.fruit, [&](const Fruit& fruit) { return !setup.isOpen[fruit.square]; });
    if (lost != setup.fruit.end()) {
        warnIf(true, setup.centreOf(lost->square), "this fruit cannot be reached");
    }
    const auto unripe = std::ranges::find_if(
        setup.fruit, [&](const Fruit& fruit) { return fruit.kind.ripensAt >= setup.goal(); });
    if (unripe != setup.fruit.end()) {
        warnIf(true, setup.centreOf(unripe->square), "the level is won before this fruit ripens");
    }
    return warnings;
}

Crowd crowdIn(const Setup& setup, const State& state) {
    Crowd crowd{state.fruit == nowhere ? 0 : 1};
    for (std::size_t fruit = 0; fruit < state.isEaten.size(); ++fruit) {
        crowd.targets += isRipe(setup, state, fruit) ? 1 : 0;
    }
    return crowd;
}

constexpr Rules<Setup, State> rules{startState, step, commonStatus, presentationOf, progressOf,
                                    hashOf,     draw, steer,        nullptr,        crowdIn};

} // namespace

const Mode& mode() {
    static const Mode snake{
        .schema = schema(),
        .controls = {{{Button::Left, Button::Up, Button::Down, Button::Right}, "Turn"}},
        .start = GameFromRules<rules>::start,
        .check = check,
        .hint = "Eat, and hit nothing.",
        .mouseHint = "Or click the arrows.",
        .words = {"length", "Goal: length {1}", "Straight into a wall", "The gate was locked",
                  "Bitten by yourself", "Caught", "TURN!"},
        .gesture = Gesture::Swipe,
        .screenButtons = screenButtons(),
        .restartsQuickly = true,
        .rank = 3};
    return snake;
}

} // namespace pr::sim::snake
