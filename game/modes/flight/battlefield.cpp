#include "modes/flight/rules.h"

namespace pr::sim::flight {
namespace {

constexpr Ticks hurtTime = 4;
/// The hit points from which an enemy counts as armoured.
constexpr int leastArmour = 10;
constexpr int entryMargin = fine(28);
/// Wider than this, an enemy ends in a chain of large explosions.
constexpr int largeWidth = fine(44);

class SkyField final : public EnemyField<decltype(State::foes)> {
public:
    explicit SkyField(const World& world)
        : EnemyField(world.setup.parts, world.state, world.state.ship, world.state.foes,
                     world.events, layoutOf(world)),
          m_world(world), m_settings(world.settings), m_state(world.state) {}

    void workGunsAtTheirRate() {
        runAtRate(m_state.gunClock, m_state.dials[FireRate] * m_state.harshness / 100, [&] {
            // Summons join the list on the way.
            for (Foe& foe : std::span(enemies.begin(), enemies.end())) {
                if (foe.alive() && layout.field.contains(foe.position)) {
                    workGuns(*this, mayFire(foe) ? foe.patterns(parts) : m_noPatterns, foe.gunAge,
                             foe.id);
                    if (foe.bond.owner < 0) {
                        sendSummons(m_world, foe);
                    }
                }
            }
        });
    }

    void useBomb(bool isAsked) {
        if (!expired(m_state.bombFor)) {
            cancelEnemyShots(*this);
        } else if (isAsked && ship.bombs > 0) {
            --ship.bombs;
            m_state.bombFor = bombTime;
            ship.immuneFor = std::max(ship.immuneFor, m_settings.immunity);
            showBomb();
            setOffBomb(*this, m_state.dials[BombDamage]);
        }
    }

    void collide() {
        for (Foe& foe : enemies) {
            if (foe.alive() && kindOf(foe).collides &&
                firstContact(foe.box.moved(foe.before), foe.motion() - ship.motion(), shipBox())) {
                hurtPlayer({"a collision with", foe.kind->label});
            }
        }
    }

    /// Removes the hostile shots after a boss's phase or life has ended. That is put off until
    /// here, since shots cannot be removed while they are being moved.
    void clearSkyIfDue() {
        if (std::exchange(m_clearsSky, false)) {
            cancelEnemyShots(*this);
        }
    }

    /// A passing enemy becomes a target only once it is well inside the screen.
    void listTargets(BoundedList<Target>& targets) const override {
        const Setup& setup = m_world.setup;
        const FineRect inSight = setup.field.moved(setup.way(-entryMargin));
        EnemyField::listTargets(targets);
        targets.removeIf([&](const Target& target) {
            const Foe& foe = enemies[target.id];
            const bool comesNearer = kindOf(foe).flies || m_state.speed > 0;
            return foe.leg == Foe::Leg::Passing && !foe.bond.isAttached && comesNearer &&
                   !inSight.overlaps(foe.hitBox());
        });
    }

    void hurtPlayer(Cause cause) override { hurtShip(m_world, cause); }
    void award(int points) override { score(m_state, points); }

    void graze(FinePoint at) override {
        if (ship.immuneFor == 0) {
            award(m_state.dials[GrazeScore]);
            m_state.combo.keep(m_settings.combo);
            combat.script.note(parts.script, EventDesign::When::Grazes);
            play(events, m_settings.grazeSound, at);
            events.emplace_back(event::Debris{at, Colour::rgb(0xf4f4fb), 2});
        }
    }

    void cancel(FinePoint at) override {
        m_state.cashIn(at, m_state.dials[ShotScore] * m_state.combo.multiplier, events);
    }

    void damage(int target, int amount, FinePoint at) override {
        Foe& foe = enemies[target];
        const Blow blow = foe.damage(amount, hurtTime);
        noteBlow(parts, combat, foe, blow);
        weighBlow(events, foe, blow, kindOf(foe).isBoss(), leastArmour);
        award(blow.damage * foe.kind->behaviour.hitScore);
        m_state.combo.keep(m_settings.combo);
        m_state.bossDamage += foe.leg == Foe::Leg::Passing && !foe.bond.shields ? 0 : blow.damage;
        if (blow.kills) {
            destroy(foe);
            return;
        }
        events.emplace_back(event::Burst{m_settings.spark, at});
        if (std::exchange(m_isQuiet, false)) {
            play(events, m_settings.hitSound, at, blow.wasShielded ? 7 : 0);
        }
        if (blow.beginsPhase) {
            foe.gunAge = -ticksPerSecond;
            m_clearsSky = true;
            events.emplace_back(event::Burst{m_settings.boom, foe.position});
            events.emplace_back(event::Flash{ticksPerSecond, 4});
            play(events, m_settings.boomSound, foe.position);
        }
    }

    /// A shot's middle counts. One that starts in a wall flies until it has left that.
    Obstacle firstObstacle(FineRect box, FinePoint motion) const override {
        constexpr int longestStep = fine(limits::leastTileSide);
        const Setup& setup = m_world.setup;
        if (!setup.terrain.hasWalls()) {
            return {};
        }
        const auto isWallAt = [&](Moment moment) {
            return setup.terrain.isWall(
                pixelOf(box.centre() + partOf(motion, moment) + m_fraction) + m_corner);
        };
        const int steps = 1 + (std::max(std::abs(motion.x), std::abs(motion.y)) / longestStep);
        if (steps == 1 &&
            !setup.terrain.isWall(pixelOf(box.centre() + motion + m_fraction) + m_corner)) {
            return {};
        }
        for (int step = 1; step <= steps; ++step) {
            const Moment moment = step == steps ? wholeTick : step * wholeTick / steps;
            // The ground has moved too, so the step before is taken where the wall was.
            if (isWallAt(moment) &&
                !(step == 1 ? setup.terrain.isWall(
                                  setup.onCourse(box.centre(), m_state.travelled - m_state.speed))
                            : isWallAt((step - 1) * wholeTick / steps))) {
                return {moment, 0};
            }
        }
        return {};
    }

    bool hitObstacle(int /*id*/, FineRect box) override {
        events.emplace_back(event::Burst{m_settings.spark, box.centre()});
        return false;
    }

private:
    static Layout layoutOf(const World& world) {
        const Setup& setup = world.setup;
        const FineRect body = setup.bodyOf(world.settings.ship);
        // The muzzle is within the ship, so that no shot starts beyond a wall or an enemy.
        return {world.state.core(),
                setup.way(fine(world.state.dials[HitBox]) / 2),
                setup.forward(),
                setup.field,
                world.settings.mostLives,
                world.settings.mostBombs,
                body,
                fine(world.state.dials[Graze])};
    }

    /// Nothing on the ground fires from under the ship or from the rear edge, where it could not be
    /// dodged or answered.
    bool mayFire(const Foe& foe) const {
        const FinePoint way = foe.position - ship.position;
        return kindOf(foe).flies || (std::max(std::abs(way.x), std::abs(way.y)) > fine(32) &&
                                     m_world.setup.along(foe.position) > m_world.setup.depth / 6);
    }

    void showBomb() {
        constexpr int rings = 5;
        constexpr int inRing = 9;
        play(events, m_settings.bombSound, ship.position);
        for (int ring = 1; ring <= rings; ++ring) {
            for (int place = 0; place < inRing; ++place) {
                const Direction way = upward.turned(((2 * place) + ring) * fullTurn / (2 * inRing));
                events.emplace_back(event::Burst{
                    m_settings.boom, ship.position + way.times(fine(44 * ring)), 6 * (ring - 1)});
            }
        }
    }

    void showEnd(const Foe& foe) {
        const FoeKind& kind = kindOf(foe);
        const bool isLarge = foe.box.w > largeWidth;
        events.emplace_back(
            event::Burst{isLarge ? m_settings.boom : m_settings.blast, foe.position});
        events.emplace_back(
            event::Debris{foe.position, m_world.setup.shape(kind.shape).colour, isLarge ? 80 : 8});
        play(events, isLarge ? m_settings.boomSound : m_settings.killSound, foe.position);
        if (kind.isBoss()) {
            events.emplace_back(
                breakUpOf(*parts.stage, foe, m_settings.boom, m_settings.boomSound));
        }
        Random scatter(m_state.ticks);
        for (Ticks delay = 0; isLarge && delay < ticksPerSecond / 3; delay += 4) {
            const FineRect box = m_world.setup.bodyOf(kind.shape).moved(foe.position);
            const int x = box.x + scatter.below(box.w);
            events.emplace_back(event::Burst{
                m_settings.boom, {x, box.y + scatter.below(box.h)}, delay < 16 ? 0 : delay - 12});
        }
        if (kind.wreck >= 0 && !kind.isBoss() && !foe.bond.isAttached && !m_state.wrecks.full()) {
            m_state.wrecks.add({kind.wreck, foe.flip, foe.position});
        }
    }

    void destroy(Foe& foe) {
        const FoeKind& kind = kindOf(foe);
        const int points = score(m_state, kind.score);
        // A number for each small one would hide the shots.
        if (kind.hp >= leastArmour || kind.isBoss()) {
            events.emplace_back(event::Notice{.at = foe.position, .points = points});
        }
        m_state.combo.raise(m_settings.combo, kind.shape);
        dropFrom(kind.behaviour, foe.position, combat, m_state.random);
        showEnd(foe);
        forEachHelper(enemies, foe, [this](Foe& helper) {
            showEnd(helper);
            helper.life = Enemy::Life::Gone;
        });
        endFoe(m_world, foe, true);
        if (kind.isBoss()) {
            m_clearsSky = true;
            events.emplace_back(event::Flash{2 * ticksPerSecond, 6});
        }
    }

    const World& m_world;
    const Settings& m_settings;
    State& m_state;
    const KindList m_noPatterns;
    /// Where the screen's corner is on the course.
    FinePoint m_fraction = m_world.setup.way(static_cast<int>(m_state.travelled % finePerPixel));
    Point m_corner =
        m_world.setup.onCourse({}, m_state.travelled - (m_state.travelled % finePerPixel));
    bool m_clearsSky = false;
    bool m_isQuiet = true;
};

} // namespace

void fight(const World& world, Input input, bool bombs) {
    SkyField field(world);
    field.workGunsAtTheirRate();
    field.useBomb(bombs);
    field.shoot(world.setup.weapon, input);
    field.collide();
    field.clearSkyIfDue();
}

void cashInLeftovers(const World& world) {
    for (Foe& foe : world.state.foes) {
        if (foe.alive() && foe.kind->isTarget && kindOf(foe).flies &&
            world.setup.field.contains(foe.position)) {
            world.state.cashIn(foe.position, foe.kind->score, world.events);
            world.events.emplace_back(event::Burst{world.settings.blast, foe.position});
            takeOutWithHelpers(world.state.foes, foe, [](const Foe&) {});
        }
    }
    world.state.foes.removeIf(std::not_fn(&Foe::alive));
    SkyField field(world);
    cancelEnemyShots(field);
}

} // namespace pr::sim::flight
