#include "modes/raiders/rules.h"

#include <span>

namespace pr::sim::raiders {
namespace {

constexpr std::array secondShotColumns{1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8};
constexpr std::array thirdShotColumns{11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10};
constexpr int fewAliens = 8;

const Alien* gunnerOverCannon(const State& state) {
    const Alien* nearest = nullptr;
    const auto distance = [&](const Alien& alien) {
        return std::abs(alien.position.x - state.cannon.position.x);
    };
    for (const Alien& alien : state.aliens) {
        if (alien.is(Alien::Flight::InFormation) &&
            (!nearest || distance(alien) < distance(*nearest))) {
            nearest = &alien;
        }
    }
    return nearest ? lowestInColumn(state, nearest->column) : nullptr;
}

/// An empty column wastes the turn.
const Alien* gunnerFromTable(const World& world, std::span<const int> columns, int& place) {
    const int column = (columns[place] - 1) % std::max(1, world.setup.columnCount);
    place = (place + 1) % static_cast<int>(columns.size());
    return lowestInColumn(world.state, column);
}

const Alien* gunnerFor(const World& world, ShotType type) {
    std::array<int, 2>& places = world.state.gunnery.tablePlaces;
    if (type == ShotType::Cross) {
        return gunnerOverCannon(world.state);
    }
    if (type == ShotType::Lightning) {
        return world.state.living > 1 ? gunnerFromTable(world, secondShotColumns, places[0])
                                      : nullptr;
    }
    return gunnerFromTable(world, thirdShotColumns, places[1]);
}

} // namespace

int arcadeReload(int score) {
    static constexpr std::array<std::pair<int, int>, 4> table{
        {{300, 48}, {1100, 16}, {2100, 11}, {3100, 8}}};
    constexpr int quickest = 7;
    for (const auto& [below, steps] : table) {
        if (score < below) {
            return steps;
        }
    }
    return quickest;
}

/// The three shots take turns: each tick, one of them moves or may be fired.
void fireArcadeShots(const World& world) {
    State& state = world.state;
    const auto turn = static_cast<ShotType>(state.ticks % 3);
    const int reload =
        arcadeReload(world.setup.difficulty == Difficulty::Hard ? highestScore : state.score);
    bool mayFire = expired(state.gunnery.untilShot) && !state.shots.full();
    for (Shot& shot : state.shots) {
        if (shot.stepwise) {
            const int fall = fine(state.living <= fewAliens ? 5 : 4);
            shot.velocity.y = shot.type != turn ? 0 : shot.reflected ? -fall : fall;
            mayFire = mayFire && shot.type != turn && shot.moves > reload;
        }
    }
    if (const Alien* gunner = mayFire ? gunnerFor(world, turn) : nullptr) {
        state.shots.add({.type = turn, .stepwise = true, .position = gunner->muzzle()});
    }
}

} // namespace pr::sim::raiders
