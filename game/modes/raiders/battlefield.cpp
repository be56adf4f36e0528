#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

/// Aliens are known by their places in the state's list, and the saucer by the place after those.
class AlienField final : public Battlefield {
public:
    explicit AlienField(const World& world)
        : Battlefield(world.setup.parts, world.state.combat, world.state.cannon, world.events,
                      layoutOf(world)),
          m_world(world), m_aliens(world.state.aliens),
          m_saucerId(static_cast<int>(m_aliens.size())) {}

    void hurtPlayer(Cause cause) override { hurtCannon(m_world, cause); }

    std::optional<FinePoint> muzzleOf(int owner) const override {
        return m_aliens[owner].alive() ? std::optional(raiders::muzzleOf(m_aliens[owner]))
                                       : std::nullopt;
    }

    void listTargets(BoundedList<Target>& targets) const override {
        for (int id = 0; id < m_saucerId; ++id) {
            if (const Alien& alien = m_aliens[id]; alien.alive()) {
                targets.add({id, alien.box.moved(alien.before), alien.position - alien.before});
            }
        }
        if (const Saucer& saucer = m_world.state.saucer; saucer.flying) {
            const Shape& shape =
                m_world.setup.shape(m_world.settings.sprites.saucer(saucer.colour));
            targets.add({m_saucerId, fine(shape.box()).moved(saucer.before),
                         saucer.position - saucer.before});
        }
    }

    bool isAlive(int target) const override {
        return target == m_saucerId ? m_world.state.saucer.flying : m_aliens[target].alive();
    }

    void damage(int target, int amount, FinePoint at) override {
        if (target == m_saucerId) {
            killSaucer(m_world);
        } else {
            hitAlien(m_world, m_aliens[target], at, amount);
        }
    }

    std::optional<Obstacle> firstObstacle(FineRect box, FinePoint motion) const override {
        // Most of a thousand shots are nowhere near.
        if (!sweptBounds(box, motion).overlaps(m_barriers)) {
            return std::nullopt;
        }
        const auto contact = firstBlock(m_world, box, motion);
        return contact ? std::optional(Obstacle{contact->moment, contact->block}) : std::nullopt;
    }

    bool hitObstacle(int id, FineRect box) override {
        hitBlock(m_world, id, box, box.centre());
        return m_world.setup.blocks[id].kind.reflects;
    }

    void award(int points) override { raiders::award(m_world, points); }
    void addLife() override { ship.addLife(mostLives); }

private:
    static Layout layoutOf(const World& world) {
        const Settings& settings = world.settings;
        const FineRect box = world.setup.cannonBoxAt({});
        return {box,
                {0, box.y},
                upward,
                fine(Rect::between(settings.fieldLeft(), 0, settings.fieldRight(),
                                   std::max(settings.ground, settings.cannonLine)))};
    }

    const World& m_world;
    std::vector<Alien>& m_aliens;
    int m_saucerId;
    FineRect m_barriers = fine(m_world.setup.barrierBounds);
};

} // namespace

void fight(const World& world, Input input) {
    AlienField field(world);
    const Parts& parts = world.setup.parts;
    for (int id = 0; id < std::ssize(world.state.aliens); ++id) {
        if (Alien& alien = world.state.aliens[id]; alien.alive()) {
            const AlienKind& kind = world.kindOf(alien);
            workGuns(field, parts.patternsOf(kind.behaviour, kind.phaseAt(alien.hp)), alien.gunAge,
                     id);
        }
    }
    if (const int weapon = world.state.cannon.weaponOr(parts, world.settings.weapon); weapon >= 0) {
        workWeapon(field, weapon, input.holds(Button::Fire));
    }
    moveBullets(field);
    movePickups(field);
}

} // namespace pr::sim::raiders
