#include "modes/volley/rules.h"

#include <utility>

namespace pr::sim::volley {
namespace {

void strafe(Item& ship) {
    const int least = well.x + ship.radius;
    const int most = well.right() - ship.radius;
    if (const int x = ship.at.x + ship.strafe; x < least || x > most) {
        ship.strafe = -ship.strafe;
    }
    ship.moved.x = std::clamp(ship.at.x + ship.strafe, least, most) - ship.at.x;
}

void fireRay(const World& world, Item& ship) {
    State& state = world.state;
    const FinePoint at = fineOf(state.launch);
    ship.hasFired = true;
    state.balls -= std::clamp(state.balls - 1, 0, ship.kind->rayBalls);
    ++state.hitsTaken;
    play(world.events, world.settings.zapSound, at, -5);
    world.events.emplace_back(event::Notice{at - fine(Point{0, rowPitch}), ballsLost});
    world.events.emplace_back(event::Burst{world.settings.boom, at});
    world.events.emplace_back(event::Debris{at, Colour::rgb(0x7fe7f2), 24});
    world.events.emplace_back(event::Flash{ticksPerSecond / 2, 4});
    world.events.emplace_back(event::Stop{8});
}

} // namespace

void moveItems(const World& world) {
    for (Item& item : world.state.items) {
        item.moved = {0, item.hovers() ? 0 : rowPitch};
        item.hasFired = false;
        ++item.age;
        if (item.strafe != 0) {
            strafe(item);
        }
        item.at += item.moved;
    }
}

void letShipsFight(const World& world) {
    State& state = world.state;
    // What is launched joins the list.
    for (int index = 0, count = state.items.size(); index < count; ++index) {
        Item& ship = state.items[index];
        if (!ship.kind || ship.age == 0 || ship.points == 0) {
            continue;
        }
        const ShipKind& kind = *ship.kind;
        if (ship.strafe != 0 || ship.age <= kind.hovers) {
            crushAround(world, ship);
        }
        if (std::exchange(ship.charge, 0) > 0) {
            fireRay(world, ship);
        }
        const bool rages = kind.isBoss && 2 * ship.points <= harshened(state, kind.points);
        if (rages || ship.age % kind.launchEvery == 0) {
            launchFrom(world, ship, kind.launches);
            launchFrom(world, ship, kind.drops);
        }
        if (kind.rayEvery > 0 && ship.age % kind.rayEvery == 0) {
            ship.charge = std::min(ship.points, harshened(state, kind.rayBreak));
            play(world.events, world.settings.twistSound, fine(ship.at), -7);
        }
    }
}

void shakeAim(const World& world, Item& ship, int damage) {
    if (ship.charge == 0) {
        return;
    }
    ship.charge = std::max(0, ship.charge - damage);
    if (ship.charge == 0 && ship.points > 0) {
        const FinePoint below = fine(ship.at + Point{0, ship.radius + 12});
        world.events.emplace_back(event::Notice{below, rayBroken});
        world.events.emplace_back(event::Debris{below, dangerColour, 24});
        world.events.emplace_back(event::Stop{6});
        play(world.events, world.settings.zapSound, below, 7);
    }
}

} // namespace pr::sim::volley
