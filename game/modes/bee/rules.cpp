#include "modes/bee/rules.h"

#include <utility>

namespace pr::sim::bee {

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/)
    : stage(std::move(source)), settings(read<Settings>(*stage, stage->settings)),
      kinds(readEnemyKinds<ThingKind>(*stage, thingRole)), course(*stage), parts(*stage) {
    static constexpr std::array scores{20, 30, 40, 10, 50};
    static constexpr std::array labels{"a generated wasp", "a generated acorn", "a generated plant",
                                       "", ""};
    for (int index = 0; index < generatedNatures; ++index) {
        const auto nature = static_cast<Nature>(index);
        generated.push_back({{.shape = settings.shapes[index],
                              .score = scores[index],
                              .isTarget = isEnemy(nature),
                              .label = labels[index]},
                             nature});
    }
    for (const Piece& piece : stage->pieces) {
        if (kinds[piece.kind].nature == Nature::Boss) {
            ++bosses;
            bossHp += kinds[piece.kind].hp;
        }
    }
}

State startState(const Setup& setup, const Start& start) {
    const Settings& settings = setup.settings;
    State state{{CommonState(start)}};
    Bee& bee = state.bee;
    bee.cell = {2, 4};
    bee.position = bee.before = beePosition(bee.cell);
    bee.lives =
        std::max(settings.lives, std::min(start.carry.value_or(Carry{}).lives, settings.mostLives));
    bee.equip(setup.parts, start);
    bee.untilSink = settings.sinkTime;
    state.untilNext = settings.gaps;
    state.untilSwarm = settings.swarmGap;
    state.bossesLeft = setup.bosses;
    state.combat = Combat(setup.parts, decltype(state.things)::capacity);
    Events none;
    bringOnThings({setup, settings, state, none});
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    const World world{setup, setup.settings, state, events};
    ++state.ticks;
    state.scroll += speedOf(setup, state, setup.settings.scrollPace);
    state.combo.tick(setup.settings.combo);
    moveBee(world, input);
    moveThings(world);
    moveHoney(world);
    if (state.combat.isUsed) {
        fight(world, input);
    }
    meetThings(world);
    runScript(setup.parts, state, state.bee, state.scroll, events, [](const EventDesign&) {});
    bringOnThings(world);
    const bool hasFinished =
        setup.hasFinish() && state.scroll + state.bee.position.x >= setup.course.length();
    if (hasFinished || (!setup.settings.endless && setup.bosses > 0 && state.bossesLeft == 0)) {
        state.win(setup.settings.sounds, events);
    }
    const bool isWon = state.outcome == Outcome::Won;
    if ((std::exchange(state.owesShots, false) || isWon) && setup.settings.shotScore > 0) {
        cashInShots(world);
        if (isWon) {
            cashInEnemies(world);
        }
    }
}

int speedOf(const Setup& setup, const State& state, int pace) {
    constexpr int minute = 60 * ticksPerSecond;
    const auto gain =
        std::min<std::int64_t>(200, std::int64_t{setup.settings.quickening} * state.ticks / minute);
    return std::max(1, static_cast<int>(speedFor(pace) * (100 + gain) * state.harshness / 10'000));
}

std::uint64_t hashOf(const State& state) {
    Hasher hasher = state.hasher();
    const Bee& bee = state.bee;
    hasher.add(state.scroll, bee.cell, bee.position, bee.lives, bee.untilMove, bee.untilFire,
               bee.untilSink, bee.immuneFor, bee.nectar, bee.held.buttons, state.nextPainted,
               state.untilSwarm, state.bossesLeft, state.honey.size(), state.things.size());
    for (const Ticks timer : state.untilNext) {
        hasher.add(timer);
    }
    for (const FinePoint honey : state.honey) {
        hasher.add(honey);
    }
    for (const Thing& thing : state.things) {
        hasher.add(thing.nature, thing.hp, thing.position, thing.age, thing.hangs);
    }
    for (const Sting& sting : state.stings) {
        hasher.add(sting.position, sting.velocity);
    }
    state.combat.addTo(hasher, bee);
    state.combo.addTo(hasher);
    if (state.sinceVisitor + state.sinceBoss > 0) {
        hasher.add(state.sinceVisitor, state.sinceBoss);
    }
    return hasher.result();
}

} // namespace pr::sim::bee
