#include "modes/bee/rules.h"

namespace pr::sim::bee {
namespace {

class ParkField final : public EnemyField<decltype(State::things)> {
public:
    explicit ParkField(const World& world)
        : EnemyField(world.setup.parts, world.state, world.state.bee, world.state.things,
                     world.events,
                     {world.setup.coreOf(world.settings.bee), fine(Point{cellSide / 2, 0}),
                      rightward, fine(world.settings.scene.rect()), world.settings.mostLives}),
          m_world(world) {}

    void hurtPlayer(Cause cause) override { hurtBee(m_world, cause); }
    void damage(int target, int amount, FinePoint at) override {
        splat(m_world, enemies[target], at, amount);
    }
    void cancel(FinePoint at) override {
        if (const int points = m_world.settings.shotScore; points > 0) {
            level.cashIn(at, points * m_world.state.combo.multiplier, events);
        }
    }

private:
    const World& m_world;
};

} // namespace

void fight(const World& world, Input input) {
    ParkField(world).fight(world.settings.weapon, input);
}

void cashInShots(const World& world) {
    ParkField park(world);
    cancelEnemyShots(park);
    for (const Sting& sting : world.state.stings) {
        park.cancel(sting.position);
    }
    world.state.stings = {};
}

void cashInEnemies(const World& world) {
    State& state = world.state;
    for (Thing& thing : state.things) {
        // Things without a score, such as briars, count as scenery and stay.
        if (thing.alive() && isEnemy(thing.nature) && thing.kind->score > 0 &&
            fine(world.settings.scene.rect()).overlaps(thing.hitBox())) {
            state.cashIn(thing.position, thing.kind->score * state.combo.multiplier, world.events);
            world.events.emplace_back(event::Burst{world.settings.splat, thing.position});
            takeOut(state.things, thing);
        }
    }
    state.things.removeIf(std::not_fn(&Thing::alive));
}

} // namespace pr::sim::bee
