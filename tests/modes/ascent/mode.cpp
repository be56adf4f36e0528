#include "sim/combat/drawing.h"
#include "sim/combat/waves.h"
#include "sim/course.h"
#include "sim/parts/backdrop.h"
#include "sim/rules.h"

/// A small shooter on a course, made only of what any mode can use.
namespace pr::sim::ascent {
namespace {

constexpr int scrollSpeed = perTick(60);

struct Settings {
    ShapeId ship = 0;
    int weapon = -1;
    Backdrop backdrop;

    void bind(Binder& binder) {
        binder.ownScene({360, 640});
        binder.sprite(ship, "ship", "cannon", "The player.");
        binder.kind(weapon, "weapon", "How it fires.", patternRole);
        backdrop.bind(binder);
    }
};

struct Foe : EnemyKind {
    void bind(Binder& binder) {
        binder.sprite(shape, "sprite", nullptr, "Its picture.");
        binder.integer(hp, "hp", 1, 1, 1000, "The hits that it takes.");
        behaviour.bindFlight(binder, "A patrol.", "The art faces down.");
        behaviour.bindTarget(binder);
    }
};

struct Setup {
    Setup(std::shared_ptr<const Stage> source, Difficulty /*unused*/) : stage(std::move(source)) {
        for (const Piece& piece : stage->pieces) {
            Enemy& enemy = enlist(roster, make(piece.kind, fine(piece.position), piece.flip));
            enemy.life = Enemy::Life::Waiting;
            enemy.entry.wave = stage->gridAreas.at(piece.copy).wave;
            enlistHelpers(parts, roster, enemy.id, ahead, std::bind_front(&Setup::make, this));
        }
        waves = planWaves(*stage, roster);
    }

    Enemy make(int kind, FinePoint at, Flip flip) const {
        return Enemy::of(kinds[kind], *stage, at, flip);
    }

    std::shared_ptr<const Stage> stage;
    Settings settings = read<Settings>(*stage, stage->settings);
    std::vector<Foe> kinds = readEnemyKinds<Foe>(*stage, "foe");
    Parts parts{*stage};
    Course course{*stage};
    Direction ahead = Direction::of(fine(stage->scene.course), upward);
    FineRect field = fine(stage->scene.rect());
    std::vector<Enemy> roster;
    std::vector<WavePlan> waves;
};

struct State : CombatState {
    Ship ship;
    std::vector<Enemy> enemies;
    std::vector<Wave> waves;
    std::int64_t scroll() const { return std::int64_t{ticks} * scrollSpeed; }
};

struct Tick final : EnemyField<std::vector<Enemy>>, WaveSchedule {
    Tick(const Setup& own, State& now, Events& told)
        : EnemyField(own.parts, now, now.ship, now.enemies, told,
                     {fine(Rect{-4, -4, 8, 8}), {}, own.ahead, own.field}),
          WaveSchedule(own.parts, own.waves, now.waves, now.combat, told), setup(own), state(now) {}

    void reward(int points, FinePoint /*at*/) override { award(points); }
    void hurtPlayer(Cause cause) override {
        if (ship.hurt(cause, ticksPerSecond, state) == Ship::Harm::Destroyed) {
            state.lose({}, events, "Shot down", cause);
        }
    }

    void damage(int target, int amount, FinePoint at) override {
        if (Enemy& enemy = enemies[target]; enemy.damage(amount, 1).kills) {
            award(enemy.kind->hp);
            dropFrom(enemy.kind->behaviour, at, combat, state.random);
            end(enemy, true);
        }
    }

    void end(Enemy& enemy, bool isKilled) {
        noteEnd(state.waves, enemy, isKilled);
        takeOutWithHelpers(enemies, enemy, [](const Enemy&) {});
    }

    /// What is in no wave stands on the ground, and waits until it is in sight.
    void move(Enemy& enemy) {
        enemy.before = enemy.position;
        if (enemy.bond.isAttached) {
            followOwner(enemies, enemy);
        } else if (enemy.route.advance(parts, enemy.position)) {
            return;
        } else if (enemy.entry.wave < 0 || enemy.entry.passes) {
            enemy.position += setup.course.shiftAt(scrollSpeed);
        } else {
            enemy.route = {enemy.patrol(parts), enemy.position};
        }
        if (enemy.hitBox().overlaps(setup.field)) {
            enter(enemy);
        } else if (enemy.alive() && !enemy.bond.isAttached) {
            end(enemy, false);
        }
    }

    const Setup& setup;
    State& state;
};

State start(const Setup& setup, const Start& how) {
    const FinePoint at = setup.field.centre() - setup.ahead.times(fine(150));
    const Combat combat(setup.parts, static_cast<int>(setup.roster.size()));
    return {{CommonState(how), combat},
            {at, at, 3},
            setup.roster,
            std::vector<Wave>(setup.waves.size())};
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    Tick tick(setup, state, events);
    expired(state.ship.immuneFor);
    state.ship.before = state.ship.position;
    state.ship.position += fine(Point{input.across(), input.down()});
    tick.advance(state.enemies, state.ticks++);
    for (Enemy& enemy : state.enemies) {
        if (enemy.alive() || (enemy.life == Enemy::Life::Waiting && enemy.entry.wave < 0)) {
            tick.move(enemy);
            summon(setup.parts, enemy, [&](int kind) {
                return enlistSummons(state.enemies, enemy, setup.make(kind, enemy.position, {}));
            });
        }
    }
    tick.fight(setup.settings.weapon, input);
    if (areCleared(state.waves)) {
        state.win({}, events);
    }
}

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    SpritePainter painter(*setup.stage, state.ticks, state.outcome, view, list);
    drawLayers(setup.settings.backdrop, painter, state.scroll(), scrollSpeed);
    if (view.backdropOnly) {
        return;
    }
    for (const Enemy& enemy : state.enemies) {
        if (enemy.alive() || (view.wholeCourse && enemy.life == Enemy::Life::Waiting)) {
            painter.moving(enemy.kind->shape, enemy.position, enemy.before).flip = enemy.flip;
        }
    }
    drawCombat(setup.parts, state.combat, painter);
    painter.moving(setup.settings.ship, state.ship.position, state.ship.before);
}

constexpr Rules<Setup, State> rules{
    start,
    step,
    commonStatus,
    [](const Setup& setup, const State& state) {
        const Camera camera = setup.course.camera(state.scroll(), state.ship.position, -1);
        return Presentation{{.tally = tallyOf(state.waves)}, camera};
    },
    [](const Setup&, const State& state) { return shareOf(state.score, 100); },
    [](const State& state) {
        Hasher hasher = state.hasher();
        hasher.add(state.ship.position, state.ship.lives);
        state.combat.addTo(hasher, state.ship);
        return hasher.result();
    },
    draw,
    [](const Setup&, const State&, const State&, BotState&) { return Input{}.with(Button::Fire); }};

} // namespace

const Mode& mode() {
    const Grid grid = blankGrid({24, 24}, {{0, 0}}, 15, 4);
    const Properties wave = describe<WaveDesign>();
    static const Mode ascent{
        {.name = "ascent",
         .layers = {{"ground", {"foe"}, grid}, {"air", {"foe"}, grid, 500, firstFormat, wave}},
         .roles = {{"foe", describe<Foe>()}},
         .settings = describe<Settings>(),
         .parts = partRoles()},
        {{{Button::Fire}, "Fire"}},
        GameFromRules<rules>::start,
        [](const Stage& stage) { return checkCourse(stage, "ground", stage.scene.rect()); }};
    return ascent;
}

} // namespace pr::sim::ascent
