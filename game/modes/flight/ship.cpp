#include "modes/flight/rules.h"

namespace pr::sim::flight {
namespace {

FinePoint keptIn(FineRect room, FinePoint at) {
    return {std::clamp(at.x, room.x, room.right()), std::clamp(at.y, room.y, room.bottom())};
}

/// The ground takes along a ship that stands against a wall. One that is inside a wall all the same
/// is hurt, and may fly out in any direction.
FinePoint amongWalls(const World& world, FinePoint motion) {
    const Setup& setup = world.setup;
    const State& state = world.state;
    const auto isFree = [&](FinePoint from, FinePoint way) {
        return !touchesWall(setup, sweptBounds(state.core().moved(from), way), state.travelled);
    };
    const FineRect room = roomOf(setup);
    FinePoint at = state.ship.position;
    const bool blocks = world.settings.walls == Settings::Walls::Block;
    if (const FinePoint pushed = keptIn(room, at - setup.way(state.speed));
        blocks && !isFree(at, {}) && isFree(pushed, {})) {
        at = pushed;
    }
    const FinePoint wanted = keptIn(room, at + motion);
    if (!isFree(at, blocks ? FinePoint{} : wanted - at)) {
        hurtShip(world, {"a wall"});
        return wanted;
    }
    for (const FinePoint way : {FinePoint{wanted.x - at.x, 0}, FinePoint{0, wanted.y - at.y}}) {
        at += isFree(at, way) ? way : FinePoint{};
    }
    return at;
}

} // namespace

FineRect roomOf(const Setup& setup) {
    constexpr int margin = fine(8);
    return setup.field.grown(-margin);
}

FinePoint motionFor(const State& state, Input input) {
    constexpr int diagonal = 181;
    int speed = perTick(state.dials[input.holds(Button::Focus) ? FocusSpeed : ShipSpeed]);
    speed = state.ship.speed && !input.holds(Button::Focus) ? speed * 4 / 3 : speed;
    speed = input.across() != 0 && input.down() != 0 ? speed * diagonal / 256 : speed;
    return {input.across() * speed, input.down() * speed};
}

bool touchesWall(const Setup& setup, FineRect box, std::int64_t travelled) {
    const Point first = setup.onCourse(box.corner(), travelled);
    const Point last = setup.onCourse({box.right() - 1, box.bottom() - 1}, travelled);
    return setup.terrain.touchesWall(Rect::between(first.x, first.y, last.x + 1, last.y + 1));
}

void moveShip(const World& world, Input input) {
    Ship& ship = world.state.ship;
    const FinePoint motion = motionFor(world.state, input);
    expired(ship.immuneFor);
    ship.before = ship.position;
    ship.position = world.setup.terrain.hasWalls()
                        ? amongWalls(world, motion)
                        : keptIn(roomOf(world.setup), ship.position + motion);
}

void hurtShip(const World& world, Cause cause) {
    State& state = world.state;
    Ship& ship = state.ship;
    const Ship::Harm harm =
        state.isRunning() ? ship.hurt(cause, world.settings.immunity, state) : Ship::Harm::None;
    if (harm == Ship::Harm::None) {
        return;
    }
    state.combo = {};
    ship.bombs = std::max(ship.bombs, world.settings.bombs);
    play(world.events, world.settings.hurtSound, ship.position);
    world.events.emplace_back(event::Burst{world.settings.boom, ship.position});
    world.events.emplace_back(event::Debris{ship.position, Colour::rgb(0xffb347), 40});
    world.events.emplace_back(event::Flash{ticksPerSecond / 2, 4});
    if (harm == Ship::Harm::Destroyed) {
        state.lose(world.settings.sounds, world.events, "Shot down", cause);
    }
}

} // namespace pr::sim::flight
