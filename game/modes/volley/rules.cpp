#include "modes/volley/rules.h"

#include <utility>

namespace pr::sim::volley {
namespace {

constexpr int mostHurry = 2500;
constexpr int rowsBought = 3;

bool isShip(const Item& item) {
    return item.effect == Effect::Ship;
}

/// The arrows turn slowly at first, for fine aim.
void turn(State& state, Input input) {
    if (const auto pointer = input.pointer()) {
        const Exact way = exact(*pointer) - state.launch;
        state.aim = aimAlong(way.x, way.y);
    }
    state.turningFor = input.across() != 0 ? std::min(state.turningFor + 1, 24) : 0;
    if (const std::int64_t angle = std::int64_t{input.across()} * (3 + state.turningFor);
        angle != 0) {
        constexpr std::int64_t radian = 1024;
        state.aim = aimAlong((state.aim.x * radian) - (state.aim.y * angle),
                             (state.aim.y * radian) + (state.aim.x * angle));
    }
}

void dropRows(const World& world) {
    State& state = world.state;
    const bool hadShips = std::ranges::any_of(state.items, isShip);
    state.items.removeIf([](const Item& item) { return item.points == 0; });
    const bool isCleared = hadShips && std::ranges::none_of(state.items, isShip);
    state.launch.x = state.landing.value_or(state.launch.x);
    state.wraps = false;
    ++state.round;
    moveItems(world);

    bringRow(world, !isCleared);
    if (isCleared) {
        addRowOfStars(world);
        world.events.emplace_back(event::Notice{fine(well.centre()), "ALL CLEAR!"});
    }
    if (state.isRunning()) {
        refill(world);
        letShipsFight(world);
    }
    state.phase = Phase::Dropping;
    state.droppingFor = dropTime;
    play(world.events, world.settings.dropSound, fine(well.centre()));
}

void giveUp(const World& world) {
    world.events.emplace_back(event::Flash{ticksPerSecond, 4});
    world.state.lose(world.settings.sounds, world.events,
                     world.state.balls == 0 ? "Out of balls" : "The ships have landed",
                     {world.state.balls == 0 ? "the loss of its last ball" : "the ships' landing"});
}

void takeUpgrade(const World& world, const Upgrade& upgrade) {
    State& state = world.state;
    changeDial(dialProperties(), state.dials, upgrade.value,
               [&](int dial) { return dial + upgrade.by; });
    state.balls = std::min(mostBalls, state.balls + std::exchange(state.dials[ExtraBalls], 0));
    play(world.events, world.settings.pickupSound, fineOf(state.launch));
    world.events.emplace_back(event::Commitment{});
}

void judgeRound(const World& world) {
    State& state = world.state;
    const Settings& settings = world.settings;
    state.items.removeIf(
        [](const Item& item) { return item.points == 0 || (isGrounded(item) && !isShip(item)); });
    if (state.balls > 0 && std::ranges::none_of(state.items, isGrounded)) {
        state.phase = Phase::Aiming;
        if (!settings.endless && world.setup.targets == 0 && state.round >= settings.goal) {
            state.win(settings.sounds, world.events);
        } else if (settings.upgradeEvery > 0 && (state.round - 1) % settings.upgradeEvery == 0) {
            state.offer.open(settings.upgrades, state.random);
        }
    } else if (settings.secondChance > 0 && state.purse >= settings.secondChance) {
        state.phase = Phase::Offering;

    } else {
        giveUp(world);
    }
}

/// A target must be won with balls, so a second chance only throws it back.
void throwBack(const World& world, Item& target) {
    const auto isInTheWay = [&](const Item& other) {
        return &other != &target && other.isTarget && other.points > 0 && other.touches(target);
    };
    target.at.y -= rowsBought * rowPitch;
    while (target.at.y > entryLine && std::ranges::any_of(world.state.items, isInTheWay)) {
        target.at.y -= rowPitch;
    }
    crushAround(world, target);
}

void answerOffer(const World& world, Input pressed) {
    State& state = world.state;

    if (pressed.holds(Button::Down)) {
        giveUp(world);
    } else if (pressed.holds(Button::Up)) {
        state.purse -= world.settings.secondChance;
        state.starsSpent += world.settings.secondChance;
        ++state.hitsTaken;
        state.balls = std::max(state.balls, 1);
        for (Item& item : state.items) {
            if (!isShip(item) || item.points == 0 ||
                item.at.y <= well.bottom() - (rowsBought * rowPitch)) {
                continue;
            }
            if (item.isTarget && world.setup.stage->format >= flightFormat) {
                throwBack(world, item);
            } else {
                destroyShip(world, item);
            }
        }
        world.events.emplace_back(event::Commitment{});
        judgeRound(world);
    }
}

void cashInShips(const World& world) {
    for (Item& item : world.state.items) {
        if (isShip(item) && item.points > 0) {
            item.points = 0;
            world.state.cashIn(fine(item.at), world.settings.leftoverScore, world.events);
            world.events.emplace_back(event::Burst{world.settings.pop, fine(item.at)});
        }
    }
}

} // namespace

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/)
    : stage(std::move(source)), settings(read<Settings>(*stage, stage->settings)),
      ships(std::make_shared<std::vector<ShipKind>>(readKinds<ShipKind>(*stage, shipRole))) {
    const auto items = readKinds<ItemKind>(*stage, itemRole);
    for (std::size_t index = 0; index < items.size(); ++index) {
        const ShipKind& ship = (*ships)[index];
        const ItemKind& item = items[index];
        ofKind.push_back(stage->kinds[index].role == shipRole
                             ? Item{ship.shape, Effect::Ship, ship.radius, ship.points}
                             : Item{item.shape, item.effect, item.radius});
    }
    for (const Piece& piece : stage->pieces) {
        const ShipKind& ship = (*ships)[piece.kind];
        Item& item = painted.emplace_back(ofKind[piece.kind]);
        item.at = piece.position;
        item.isTarget = ship.isTarget;
        item.kind = item.effect == Effect::Ship ? &ship : nullptr;
        item.strafe = ship.strafe;
        targets += ship.isTarget ? 1 : 0;
    }
    std::ranges::stable_sort(painted, {}, [](const Item& item) { return -item.at.y; });
    gridTop = stage->gridAreas.empty() ? gridTop : stage->gridAreas.front().bounds.y;
}

State startState(const Setup& setup, const Start& start) {
    State state{CommonState(start)};
    state.launch = {exact(well.centre()).x, flightMax.y};
    state.aim = aimAlong(1, -3);
    state.balls = setup.settings.balls;
    state.purse = start.stars;
    state.flying.reserve(mostBalls);
    Events none;
    const World world{setup, setup.settings, state, none};
    if (!admitPainted(world) && state.items.size() == 0) {
        generateRow(world);
    }
    state.offer.open(setup.settings.upgrades, state.random);
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    const World world{setup, setup.settings, state, events};
    const Input pressed = input.since(std::exchange(state.held, input));
    ++state.ticks;
    if (state.offer.isOpen()) {
        if (const Upgrade* upgrade = state.offer.step(setup.settings.upgrades, input)) {
            takeUpgrade(world, *upgrade);
        }
        return;
    }
    turn(state, input);
    switch (state.phase) {
    case Phase::Aiming:
        if (pressed.holds(Button::Fire)) {
            launchVolley(world);
            events.emplace_back(event::Commitment{});
        }
        break;
    case Phase::Flying:
        if (pressed.holds(Button::Fire)) {
            state.hurry = std::min(mostHurry, state.hurry * 17 / 10);
        }
        if (flyBalls(world, beatsPerTick(setup.settings, state))) {
            dropRows(world);
        }
        break;
    case Phase::Dropping:
        if (expired(state.droppingFor)) {
            judgeRound(world);
        }
        break;
    case Phase::Offering:
        answerOffer(world, pressed);
        break;
    }
    if (state.outcome == Outcome::Won && setup.settings.leftoverScore > 0) {
        cashInShips(world);
    }
}

Exact aimAlong(std::int64_t x, std::int64_t y) {
    return heading(x, std::min(y, -std::max<std::int64_t>(1, std::abs(x) / 8)));
}

std::uint64_t hashOf(const State& state) {
    Hasher hasher = state.hasher();
    hasher.add(state.phase, state.round, state.nextPainted, state.droppingFor, state.launch.x,
               state.aim.x, state.aim.y, state.held.buttons, state.turningFor, state.balls,
               state.toLaunch, state.clock, state.hurry, state.wraps, state.landing.value_or(0),
               state.stars, state.purse, state.items.size());
    for (const Item& item : state.items) {
        hasher.add(item.effect, item.radius, item.points, item.at);
        if (item.charge > 0 || item.strafe != 0) {
            hasher.add(item.charge, item.strafe);
        }
    }
    if (state.kills + state.targetsDestroyed > 0) {
        hasher.add(state.kills, state.targetsDestroyed);
    }
    for (const Ball& ball : state.flying) {
        hasher.add(ball.from.x, ball.from.y, ball.velocity.x, ball.velocity.y, ball.since,
                   ball.idleBounces);
    }
    if (state.refilled > 0) {
        hasher.add(state.refilled);
    }
    state.offer.addTo(hasher);
    if (state.heavyLaunched + state.rebounds > 0) {
        hasher.add(state.heavyLaunched, state.rebounds);
    }
    return hasher.result();
}

} // namespace pr::sim::volley
