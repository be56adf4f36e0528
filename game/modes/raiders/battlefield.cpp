#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

/// As a target, the saucer has the index after the last alien's.
class AlienField final : public EnemyField<std::vector<Alien>> {
public:
    explicit AlienField(const World& world)
        : EnemyField(world.setup.parts, world.state, world.state.cannon, world.state.aliens,
                     world.events, layoutOf(world)),
          m_world(world), m_saucerId(static_cast<int>(enemies.size())) {}

    /// What guns do in this tick beyond their usual pace.
    void hurryGuns(Input input) {
        constexpr int mostHurry = 200;
        State& state = m_world.state;
        const int pattern = ship.weaponOr(parts, m_world.settings.weapon);
        runAtRate(state.cannon.gunClock, state.cannon.dials[GunSpeed] - 100, [&] {
            if (pattern >= 0) {
                workWeapon(*this, pattern, input.holds(Button::Fire));
            }
        });
        const int hurry =
            std::min(mostHurry, std::min(state.lap, mostHurry) * m_world.settings.lapGuns);
        runAtRate(state.gunClock, hurry, [&] { workEnemyGuns(); });
    }

    void hurtPlayer(Cause cause) override { hurtCannon(m_world, cause); }

    void listTargets(BoundedList<Target>& targets) const override {
        EnemyField::listTargets(targets);
        if (const Saucer& saucer = m_world.state.saucer; saucer.flying) {
            const Shape& shape =
                m_world.setup.shape(m_world.settings.sprites.saucer(saucer.colour));
            targets.add({m_saucerId, fine(shape.box()).moved(saucer.before),
                         saucer.position - saucer.before});
        }
    }

    bool isAlive(int target) const override {
        return target == m_saucerId ? m_world.state.saucer.flying : enemies[target].alive();
    }

    void damage(int target, int amount, FinePoint at) override {
        if (target == m_saucerId) {
            killSaucer(m_world);
        } else {
            hitAlien(m_world, enemies[target], at, amount);
        }
    }

    Obstacle firstObstacle(FineRect box, FinePoint motion) const override {
        // Most of a thousand shots are nowhere near.
        if (!sweptBounds(box, motion).overlaps(m_barriers)) {
            return {};
        }
        const auto contact = firstBlock(m_world, box, motion);
        return contact ? Obstacle{contact->moment, contact->block} : Obstacle{};
    }

    bool hitObstacle(int id, FineRect box) override {
        hitBlock(m_world, id, box, box.centre());
        return m_world.setup.blocks[id].kind.reflects;
    }

    void award(int points) override { raiders::award(m_world, points); }

private:
    static Layout layoutOf(const World& world) {
        const Settings& settings = world.settings;
        const FineRect box = world.setup.cannonBoxAt({});
        return {box,
                {0, box.y},
                upward,
                fine(Rect::between(settings.fieldLeft(), 0, settings.fieldRight(),
                                   std::max(settings.ground, settings.cannonLine))),
                mostLives,
                0,
                {},
                0,
                world.state.cannon.dials[ShotDamage],
                world.state.cannon.dials[ShotPierce]};
    }

    const World& m_world;
    int m_saucerId;
    FineRect m_barriers = fine(m_world.setup.barrierBounds);
};

} // namespace

void fight(const World& world, Input input) {
    AlienField field(world);
    field.hurryGuns(input);
    field.fight(world.settings.weapon, input);
}

// This is not AlienField::cancel(), because shots that a bomb removes give no points in raiders.
void cashInShots(const World& world) {
    State& state = world.state;
    const auto cashIn = [&](FinePoint at) {
        award(world, world.settings.shotScore * multiplierOf(world.settings, state));
        state.cashIn(at, 0, world.events);
    };
    if (world.settings.shotScore > 0) {
        removeHostile(state.shots, cashIn);
        removeHostile(state.combat.bullets, cashIn);
    }
}

} // namespace pr::sim::raiders
