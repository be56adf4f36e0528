#include "sim/combat/drawing.h"
#include "model/builtin.h"
#include "modes/flight/rules.h"

namespace pr::sim::flight {
namespace {

constexpr Colour usualSky = Colour::rgb(0x14122b);
constexpr Colour shadowTint = Colour::rgb(0, 70);
constexpr Point shadowOffset{7, 11};

class FlightPainter {
public:
    FlightPainter(const Setup& setup, const State& state, const View& view, DrawList& list)
        : m_setup(setup), m_settings(setup.settings), m_state(state), m_view(view), m_list(list),
          m_painter(*setup.stage, state.ticks, state.outcome, view, list) {}

    void paint() {
        // Behind the title screen the first part of the course goes by, and starts again.
        const int speed = m_view.backdropOnly ? perTick(m_state.dials[ScrollSpeed]) : m_state.speed;
        const std::int64_t travelled =
            !m_view.backdropOnly
                ? m_state.travelled
                : std::int64_t{m_view.afterEnd} * speed %
                      (m_setup.terrain.isUnending() ? INT32_MAX : m_setup.length + 1);
        Terrain::Pass pass{travelled, speed, m_state.combat.script.light(noTint)};
        const Colour sky = m_settings.backdrop.sky.value_or(usualSky);
        m_list.fill(m_painter.area(), m_state.combat.script.sky(sky).value_or(sky));
        drawLayers(m_settings.backdrop, m_painter, travelled, speed);
        m_setup.terrain.draw(pass, m_view, m_painter);
        pass.isAbove = true;
        if (m_view.backdropOnly || m_view.wholeCourse) {
            // In the editor, clouds must not hide what is being painted.
            m_setup.terrain.draw(pass, m_view, m_painter);
            drawAsPainted();
            return;
        }
        drawPlay();
        m_setup.terrain.draw(pass, m_view, m_painter);
        if (m_state.isRunning()) {
            drawCombat(m_setup.parts, m_state.combat, m_painter,
                       {m_settings.shot, m_settings.enemyShot});
            drawCore();
        }
        showGauges();
    }

private:
    void drawAsPainted() {
        if (m_view.backdropOnly) {
            return;
        }
        for (const Piece& piece : m_setup.stage->pieces) {
            if (!m_view.window.empty() &&
                !m_view.window.grown(limits::sceneSide).contains(piece.position)) {
                continue;
            }
            std::vector<Enemy> all{Enemy::of(m_setup.kinds[piece.kind], *m_setup.stage,
                                             fine(piece.position), piece.flip)};
            attach(m_setup.parts, all, 0, m_setup.forward(),
                   [&](int kind, FinePoint at, Flip flip) {
                       return &all.emplace_back(
                           Enemy::of(m_setup.kinds[kind], *m_setup.stage, at, flip));
                   });
            for (const Enemy& each : all) {
                DrawItem& item = m_painter.still(each.kind->shape, pixelOf(each.position));
                item.flip = each.flip;
                item.frame = each.kind->behaviour.facing == Facing::Frames ? 0 : item.frame;
            }
        }
        drawShip(false);
    }

    void drawPlay() {
        for (const Wreck& wreck : m_state.wrecks) {
            m_list.add(onGround(wreck.shape, wreck.position)).flip = wreck.flip;
        }
        drawFoes(false, false);
        if (m_settings.hasShadows) {
            drawFoes(true, true);
            drawShip(true);
        }
        drawFoes(true, false);
        drawShip(false);
    }

    /// It shares the terrain's anchor, so that it does not tremble on it at any zoom.
    DrawItem onGround(ShapeId shape, FinePoint at) const {
        const FinePoint now = m_setup.way(-static_cast<int>(
            m_setup.lap > 0 ? m_state.travelled % m_setup.lap : m_state.travelled));
        DrawItem item = m_painter.itemOf(shape, now, now + m_setup.way(m_state.speed));
        item.offset = pixelOf(at - now + FinePoint{finePerPixel / 2, finePerPixel / 2});
        item.tint = mixed(m_state.combat.script.light(noTint), noTint, 128);
        return item;
    }

    void drawFoes(bool flying, bool asShadows) {
        for (const Foe& foe : m_state.foes) {
            // What is attached is at its owner's height.
            const Foe* owner =
                foe.bond.isAttached ? findEnemy(m_state.foes, foe.bond.owner) : nullptr;
            if (kindOf(owner ? *owner : foe).flies == flying && !(asShadows && owner)) {
                drawFoe(foe, foe.motion() + (flying ? FinePoint{} : m_setup.way(m_state.speed)),
                        flying, asShadows);
            }
        }
    }

    /// `way` is its own motion.
    void drawFoe(const Foe& foe, FinePoint way, bool flies, bool asShadow) {
        const FoeKind& kind = kindOf(foe);
        const ShapeId shape = kind.phases > 1
                                  ? m_setup.stage->damaged(kind.shape, foe.phase(), kind.phases)
                                  : m_setup.stage->damaged(kind.shape, kind.hp - foe.hp, kind.hp);
        DrawItem& item = m_list.add(flies || way != FinePoint{}
                                        ? m_painter.itemOf(shape, foe.position, foe.before)
                                        : onGround(shape, foe.position));
        item.flip = foe.flip;
        const bool aims = !foe.patterns(m_setup.parts).empty() &&
                          (foe.bond.isAttached || (!flies && way == FinePoint{}));
        face(item, kind.behaviour.facing, m_setup.shape(shape), m_setup.backward(),
             aims                 ? m_state.ship.position - foe.position
             : way != FinePoint{} ? way
                                  : foe.heading.times(Direction::unit));
        if (asShadow) {
            item.offset += shadowOffset;
            item.tint = shadowTint;
            return;
        }
        // A large one that is hit all the time would flash.
        if (foe.hurtFor > 0 && m_view.flashes && !kind.isBoss() && kind.hp < 30) {
            item.tint = hurtTint;
        }
        if (m_state.isRunning()) {
            drawGunWarning(m_setup.parts, foe, m_painter);
        }
    }

    void drawShip(bool asShadow) {
        constexpr Ticks blink = 11;
        const Ship& ship = m_state.ship;
        if (m_state.outcome == Outcome::Lost) {
            return;
        }
        // After a win it flies off.
        const auto placeAt = [&](Ticks after) {
            return ship.position + m_setup.way(30 * after * after);
        };
        const Ticks after = m_state.isRunning() ? 0 : std::min(m_view.afterEnd, 5 * ticksPerSecond);
        const auto isBuiltin = [&](ShapeId id) {
            return m_setup.shape(id).name.starts_with(builtinPrefix);
        };
        // The built-in leaning ship does not go with a ship of the designer's own.
        const bool leans =
            m_settings.bank >= 0 && (isBuiltin(m_settings.ship) || !isBuiltin(m_settings.bank));
        const int lean = leans && after == 0 ? m_setup.across(ship.motion()) : 0;
        const ShapeId shape = lean != 0 ? m_settings.bank : m_settings.ship;
        DrawItem& item =
            m_list.moving(shape, m_setup.shape(shape).frameAt(m_painter.clock()), placeAt(after),
                          after > 0             ? placeAt(after - 1)
                          : m_state.isRunning() ? ship.before
                                                : ship.position);
        if (m_settings.shipPoints == Settings::Points::Right && !isBuiltin(shape)) {
            item.flip.y = lean * (m_setup.ahead.x - m_setup.ahead.y) > 0;
            face(item, Facing::Turns, m_setup.shape(shape), rightward, m_setup.way(1));
        } else if (m_settings.shipPoints == Settings::Points::Up || isBuiltin(shape)) {
            item.flip.x = lean * (m_setup.ahead.x - m_setup.ahead.y) > 0;
            face(item, Facing::Turns, m_setup.shape(shape), upward, m_setup.way(1));
        } else {
            item.flip = m_setup.mirror(lean > 0);
        }
        if (asShadow) {
            item.offset += shadowOffset;
            item.tint = shadowTint;
            return;
        }
        // It blinks slowly enough for the eye, and only fades when flashes are off.
        if (ship.immuneFor > 0 && m_state.isRunning() &&
            (!m_view.flashes || ship.immuneFor / blink % 2 == 1)) {
            item.tint = noTint.withAlpha(110);
        }
        if (const Held& shield = ship.shield; shield && m_state.isRunning()) {
            m_painter.moving(m_setup.parts.pickups[shield.pickup].shape, ship.position, ship.before)
                .tint = noTint.withAlpha(150);
        }
    }

    void drawCore() {
        if (!m_state.held.holds(Button::Focus)) {
            return;
        }
        const int side = m_state.dials[HitBox];
        for (const auto& [rim, colour] :
             {std::pair(2, 0x07060fU), {1, 0xd93a46U}, {0, 0xf4f4fbU}}) {
            DrawItem& item =
                m_list.fill(Rect{-side / 2, -side / 2, side, side}.grown(rim), Colour::rgb(colour));
            item.now = m_state.ship.position;
            item.before = m_state.ship.before;
        }
    }

    void showGauges() {
        showShip(m_setup.parts, m_state.ship, m_settings.life, m_list);
        if (m_state.ship.bombs > 0) {
            m_list.show({Gauge::Sort::Held, m_settings.bomb, m_state.ship.bombs});
        }
        Gauge boss{Gauge::Sort::Boss};
        for (const Foe& foe : m_state.foes) {
            if (kindOf(foe).isBoss() && foe.hasBeenSeen && foe.bond.owner < 0) {
                boss.value += foe.hp;
                boss.whole += foe.kind->hp;
            }
        }
        if (boss.value > 0) {
            m_list.show(boss);
        }
    }

    const Setup& m_setup;
    const Settings& m_settings;
    const State& m_state;
    const View& m_view;
    DrawList& m_list;
    SpritePainter m_painter;
};

} // namespace

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    FlightPainter(setup, state, view, list).paint();
}

} // namespace pr::sim::flight
