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

private:
    const World& m_world;
};

} // namespace

void fight(const World& world, Input input) {
    ParkField(world).fight(world.settings.weapon, input);
}

} // namespace pr::sim::bee
