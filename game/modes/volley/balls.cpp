#include "modes/volley/rules.h"

namespace pr::sim::volley {
namespace {

/// A ball that has hit no ship in so many bounces is called home.
constexpr int mostIdleBounces = 60;
/// Flatter than this, a ball is nudged at the sides.
constexpr int leastRise = ballPace / 10;
constexpr int heavyDamage = 3;
/// From rim to rim, which takes in the diagonal neighbours of square rows.
constexpr int splashReach = 20;
constexpr int bombReach = rowPitch * 14 / 10;
/// A tick of a large volley has far more hits than can be heard or seen.
constexpr std::size_t mostEvents = 24;

void send(const State& state, Ball& ball, Exact from, Exact velocity) {
    ball = {from,
            velocity,
            state.clock,
            nextContact(from, velocity, state.items),
            ball.idleBounces,
            ball.hasHit,
            ball.isHeavy};
}

void meetSide(const State& state, Ball& ball, Exact place) {
    Exact velocity = ball.velocity;
    if (std::abs(velocity.y) < leastRise) {
        velocity = heading(velocity.x, velocity.y < 0 ? -leastRise * 3 / 2 : leastRise * 3 / 2);
    }
    const Exact across{velocity.x > 0 ? flightMin.x : flightMax.x, place.y};
    const auto blocks = [&](const Item& item) {
        return item.points > 0 && item.isSolid() && item.overlapsBallAt(across);
    };
    if (state.wraps && std::ranges::none_of(state.items, blocks)) {
        send(state, ball, across, velocity);
    } else {
        send(state, ball, place, {-velocity.x, velocity.y});
    }
}

void hitShip(const World& world, Item& ship, FinePoint place, int damage) {
    damage = std::min(damage, ship.points);
    world.state.award(damage);
    ship.hitAt = world.state.ticks;
    ship.points -= damage;
    shakeAim(world, ship, damage);
    if (ship.points == 0) {
        destroyShip(world, ship);
    } else if (world.events.size() < mostEvents) {
        world.events.emplace_back(event::Burst{world.settings.spark, place});
        play(world.events, world.settings.hitSound, fine(ship.at), 12 - std::min(ship.points, 12));
    }
}

void payForPar(const World& world) {
    const int points = (world.settings.par - world.state.round) * world.settings.targetBonus;
    if (points > 0) {
        const Point at{well.centre().x, well.bottom() - (2 * rowPitch)};
        world.state.award(points);
        world.events.emplace_back(event::Notice{fine(at), underPar});
        world.events.emplace_back(event::Notice{.at = fine(at + Point{0, 14}), .points = points});
    }
}

void splash(const World& world, Item wreck) {
    wreck.radius += splashReach;
    for (Item& item : world.state.items) {
        if (item.effect == Effect::Ship && item.points > 0 && item.touches(wreck)) {
            hitShip(world, item, fine(item.at), world.state.dials[Splash]);
        }
    }
}

void explode(const World& world, Point at) {
    for (Item& item : world.state.items) {
        const Point way = item.at - at;
        const int reach = bombReach + item.radius;
        if (item.effect == Effect::Ship && item.points > 0 &&
            (way.x * way.x) + (way.y * way.y) < reach * reach) {
            world.state.award(item.points);
            destroyShip(world, item);
        }
    }
    world.events.emplace_back(event::Burst{world.settings.boom, fine(at)});
    world.events.emplace_back(event::Flash{ticksPerSecond / 2, 4});
    world.events.emplace_back(event::Stop{4});
}

/// Says whether the ball flies on.
bool useItem(const World& world, Item& item, Ball& ball, Exact place) {
    State& state = world.state;
    const Settings& settings = world.settings;
    const FinePoint at = fine(item.at);
    std::string_view sound = settings.twistSound;
    item.points = 0;
    send(state, ball, place, ball.velocity);
    if (item.effect == Effect::ExtraBall) {
        state.balls = std::min(mostBalls, state.balls + 1);
        world.events.emplace_back(event::Notice{at, "+1"});
        sound = settings.pickupSound;
    } else if (item.effect == Effect::Star) {
        ++state.stars;
        ++state.purse;
        sound = settings.starSound;
    } else if (item.effect == Effect::Reverse) {
        for (Ball& each : state.flying) {
            send(state, each, each.placeAt(state.clock), Exact{} - each.velocity);
        }
    } else if (item.effect == Effect::HeatRay) {
        --state.balls;
        ++state.hitsTaken;
        world.events.emplace_back(event::Notice{at, "-1"});
        sound = settings.zapSound;
    } else if (item.effect == Effect::Cloud) {
        const int x = state.random.between(-ballPace, ballPace);
        send(state, ball, place, heading(x, state.random.between(-ballPace, ballPace)));
    } else if (item.effect == Effect::WallSwitch) {
        state.wraps = true;
    } else {
        explode(world, item.at);
        sound = settings.bombSound;
    }
    play(world.events, sound, at);
    world.events.emplace_back(
        event::Debris{at, Colour::rgb(item.effect == Effect::HeatRay ? 0xd93a46 : 0x7fe7f2), 8});
    return item.effect != Effect::HeatRay;
}

/// Says whether the ball flies on.
bool meet(const World& world, Ball& ball) {
    State& state = world.state;
    const Exact place = ball.placeAt(state.clock);
    if (ball.next.with == Contact::With::Floor && state.rebounds >= state.dials[Rebounds]) {
        state.landing = state.landing.value_or(place.x);
        return false;
    }
    if (ball.next.with == Contact::With::Side) {
        meetSide(state, ball, place);
    } else if (ball.next.with != Contact::With::Item) {
        state.rebounds += ball.next.with == Contact::With::Floor ? 1 : 0;
        send(state, ball, place, {ball.velocity.x, -ball.velocity.y});
    } else if (Item& item = state.items[ball.next.item]; item.points == 0) {
        // Another ball has got there first.
        send(state, ball, place, ball.velocity);
        return true;
    } else if (item.isSolid()) {
        if (item.effect == Effect::Ship) {
            hitShip(world, item, fineOf(place), ball.isHeavy ? heavyDamage : 1);
            ball.idleBounces = 0;
            state.shotsOnTarget += std::exchange(ball.hasHit, true) ? 0 : 1;
        }
        send(state, ball, place, rebound(place, ball.velocity, item.at));
    } else {
        return useItem(world, item, ball, place);
    }
    return ++ball.idleBounces <= mostIdleBounces;
}

} // namespace

void launchVolley(const World& world) {
    State& state = world.state;
    state.flying.reserve(mostBalls);
    state.phase = Phase::Flying;
    state.shot = state.aim;
    state.toLaunch = state.balls;
    state.clock = state.nextLaunch = 0;
    state.hurry = 100;
    state.kills = state.heavyLaunched = state.rebounds = 0;
    state.landing.reset();
    play(world.events, world.settings.launchSound, fineOf(state.launch));
}

Beats beatsPerTick(const Settings& settings, const State& state) {
    constexpr int divisor = ticksPerSecond * 100;
    return ((Beats{settings.ballSpeed} * beatsPerPixel * state.hurry) + (divisor / 2)) / divisor;
}

// Things happen in the order of their beats, however these fall into ticks, so hurrying a volley
// never changes it.
bool flyBalls(const World& world, Beats beats) {
    State& state = world.state;
    const Beats end = state.clock + beats;
    while (true) {
        const auto first = std::ranges::min_element(state.flying, {}, &Ball::due);
        const Beats due = first == state.flying.end() ? end + 1 : first->due();
        if (state.toLaunch > 0 && state.nextLaunch <= std::min(due, end)) {
            state.clock = state.nextLaunch;
            state.nextLaunch += std::max(1, world.settings.ballGap * world.settings.ballSpeed *
                                                beatsPerPixel / 1000);
            --state.toLaunch;
            ++state.shotsFired;
            Ball& ball = state.flying.emplace_back();
            ball.isHeavy = state.heavyLaunched < state.dials[HeavyBalls];
            state.heavyLaunched += ball.isHeavy ? 1 : 0;
            send(state, ball, state.launch, state.shot);
        } else if (due <= end) {
            state.clock = due;
            if (!meet(world, *first)) {
                state.flying.erase(first);
            }
        } else {
            state.clock = end;
            return state.flying.empty() && state.toLaunch == 0;
        }
    }
}

void destroyShip(const World& world, Item& ship) {
    ship.points = 0;
    world.events.emplace_back(event::Burst{world.settings.pop, fine(ship.at)});
    world.events.emplace_back(event::Debris{fine(ship.at), Colour::rgb(0xc2c9e0), 10});
    State& state = world.state;
    const int killScore = world.settings.killScore + state.dials[Bounty];
    state.kills += killScore > 0 ? 1 : 0;
    play(world.events, world.settings.popSound, fine(ship.at), std::min(state.kills, 12));

    const int rowsLeft = std::max(0, (well.bottom() - ship.at.y) / rowPitch) +
                         (ship.hovers() ? ship.kind->hovers - ship.age : 0);
    if (const int points =
            (state.kills * killScore) + (ship.isTarget ? rowsLeft * world.settings.targetBonus : 0);
        points > 0) {
        state.award(points);
        world.events.emplace_back(event::Notice{.at = fine(ship.at), .points = points});
    }
    if (ship.isBoss()) {
        world.events.emplace_back(event::Stop{14});
        world.events.emplace_back(event::BreakUp{
            ship.shape, fine(ship.at), {}, world.settings.boom, world.settings.bombSound});
    }
    if (ship.isTarget) {
        world.events.emplace_back(event::Burst{world.settings.boom, fine(ship.at)});
        world.events.emplace_back(event::Flash{ticksPerSecond, 5});
        world.events.emplace_back(event::Stop{8});
        if (++state.targetsDestroyed == world.setup.targets && !world.settings.endless) {
            payForPar(world);
            state.win(world.settings.sounds, world.events);
        }
    }
    if (state.dials[Splash] > 0) {
        splash(world, ship);
    }
}

} // namespace pr::sim::volley
