#include "modes/racer/rules.h"
#include "sim/rules.h"

namespace pr::sim::racer {
namespace {

int progressOf(const Setup& setup, const State& state) {
    return shareOf(state.scroll, setup.course.length() - state.car.position.x);
}

Status statusOf(const Setup& /*setup*/, const State& state) {
    Status status = state.status();
    status.lives = state.car.lives;
    return status;
}

Presentation presentationOf(const Setup& setup, const State& state) {
    constexpr int mostQuickening = 20;
    Presentation shown = state.presentation(setup.settings.sounds);
    shown.hud.tally =
        setup.course.tally(state.scroll + state.car.position.x, !setup.settings.endless);
    shown.camera = setup.course.camera(state.scroll, state.car.position, setup.settings.car);
    state.combo.show(setup.settings.combo, shown.hud);
    shown.sound.tempo = 100 + std::min(mostQuickening, state.ticks / (3 * ticksPerSecond));
    shown.sound.hum = state.isDriving() ? setup.settings.engineSound : "";
    return shown;
}

/// The middle of the first column of planes that leaves the car no way through.
std::optional<Point> findWall(const Setup& setup) {
    const FineRect car = setup.boxOf(setup.settings.car);
    std::map<std::pair<int, int>, std::vector<std::pair<int, int>>> columns;
    for (const Piece& piece : setup.stage->pieces) {
        if (const PlaneKind& kind = setup.kinds[piece.kind];
            kind.wrecks() && kind.weave == 0 && kind.behaviour.path < 0) {
            const FineRect box = setup.boxOf(kind.shape).moved(fine(piece.position));
            columns[{piece.position.x, kind.nature == Nature::Plane ? kind.speed : 0}].emplace_back(
                box.y - car.bottom(), box.bottom() - car.y);
        }
    }
    for (auto& [column, spans] : columns) {
        std::ranges::sort(spans);
        int free = setup.withinMargins(0);
        for (const auto& [top, bottom] : spans) {
            // A slit of a few pixels cannot be hit on purpose.
            free = top < free + fine(4) ? std::max(free, bottom) : free;
        }
        if (free > setup.withinMargins(fine(setup.settings.scene.size.h))) {
            return Point{column.first, (horizon + setup.settings.scene.size.h) / 2};
        }
    }
    return std::nullopt;
}

std::vector<LevelWarning> check(const Stage& stage) {
    const Setup setup(std::make_shared<Stage>(stage), Difficulty::Normal);
    std::vector<LevelWarning> warnings =
        checkCourse(stage, planesLayer, Rect::between(0, horizon, 1, setup.settings.scene.size.h));
    if (stage.pieces.empty() && !setup.settings.generates) {
        warnings.push_back(
            {planesLayer, {}, "there is nothing to dodge: paint planes, or turn on \"generate\""});
    }
    if (!setup.checkpoints.empty() && setup.settings.lives == 1) {
        warnings.push_back(
            {planesLayer, {}, "checkpoints are of no use with one car: raise \"lives\""});
    }
    if (const auto wall = findWall(setup)) {
        warnings.push_back({planesLayer, wall, "these planes leave the car no gap"});
    }
    return warnings;
}

Crowd crowdIn(const Setup& setup, const State& state) {
    const auto isTraffic = [&](const Plane& plane) {
        return plane.alive() && kindOf(plane).wrecks() &&
               fine(setup.settings.scene.rect()).overlaps(plane.hitBox());
    };
    return {static_cast<int>(std::ranges::count_if(state.planes, isTraffic)),
            state.combat.bullets.size()};
}

constexpr Rules<Setup, State> rules{startState, step, statusOf, presentationOf, progressOf,
                                    hashOf,     draw, steer,    nullptr,        crowdIn};

} // namespace

const Mode& mode() {
    static const Mode racer{
        .schema = schema(),
        .controls = {{{Button::Up, Button::Down}, "Swerve"}},
        .start = GameFromRules<rules>::start,
        .check = check,
        .hint = "One hit wrecks the car.",
        .words = {"metres", "Goal: {1} metres", "BOOST!", "SKID!", "CHECKPOINT", "Wrecked"},
        .dragSlack = 6,
        .restartsQuickly = true,
        .rank = 4};
    return racer;
}

} // namespace pr::sim::racer
