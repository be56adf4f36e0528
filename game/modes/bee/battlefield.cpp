#include "modes/bee/rules.h"

namespace pr::sim::bee {
namespace {

/// Targets are known by their places in the state's list, and the owners of bullets by their ids.
class ParkField final : public Battlefield {
public:
    explicit ParkField(const World& world)
        : Battlefield(world.setup.parts, world.state.combat, world.state.bee, world.events,
                      layoutOf(world)),
          m_world(world), m_things(world.state.things) {}

    void hurtPlayer(Cause cause) override { hurtBee(m_world, cause); }

    std::optional<FinePoint> muzzleOf(int owner) const override {
        const auto thing = std::ranges::find(m_things, owner, &Thing::id);
        return thing == m_things.end() || thing->hp == 0 ? std::nullopt
                                                         : std::optional(thing->position);
    }

    void listTargets(BoundedList<Target>& targets) const override {
        for (int index = 0; index < m_things.size(); ++index) {
            if (const Thing& thing = m_things[index]; thing.isEnemy() && thing.hp > 0) {
                targets.add({index, m_world.setup.boxOf(thing.kind.shape).moved(thing.before),
                             thing.position - thing.before});
            }
        }
    }

    bool isAlive(int target) const override { return m_things[target].hp > 0; }
    void damage(int target, int amount, FinePoint at) override {
        splat(m_world, m_things[target], at, amount);
    }
    void award(int points) override { m_world.state.award(points); }
    void addLife() override { ship.addLife(m_world.settings.mostLives); }

private:
    static Layout layoutOf(const World& world) {
        return {world.setup.coreOf(world.settings.bee), fine(Point{cellSide / 2, 0}), rightward,
                fine(world.settings.scene.rect())};
    }

    const World& m_world;
    decltype(State::things)& m_things;
};

} // namespace

void fight(const World& world, Input input) {
    ParkField park(world);
    const Parts& parts = world.setup.parts;
    for (Thing& thing : world.state.things) {
        workGuns(park, parts.patternsOf(thing.kind.behaviour, thing.kind.phaseAt(thing.hp)),
                 thing.gunAge, thing.id);
    }
    if (const int weapon = world.state.bee.weaponOr(parts, world.settings.weapon); weapon >= 0) {
        workWeapon(park, weapon, input.holds(Button::Fire));
    }
    moveBullets(park);
    movePickups(park);
}

} // namespace pr::sim::bee
