#include "modes/raiders/drawing.h"

#include "modes/raiders/rules.h"
#include "sim/combat/drawing.h"
#include "sim/sprite_painter.h"

namespace pr::sim::raiders {
namespace {

constexpr int distancePerFrame = fine(10);

class Painter {
public:
    Painter(const Setup& setup, const State& state, const View& view, SpritePainter& painter)
        : m_setup(setup), m_sprites(setup.settings.sprites), m_state(state), m_view(view),
          m_painter(painter), m_list(painter.list()), m_clock(painter.clock()),
          m_opacity(state.ending == Ending::Abducted ? battleOpacity(view.afterEnd) : 255) {}

    void paint() {
        drawBlocks();
        drawAliens();
        if (const Saucer& saucer = m_state.saucer; saucer.flying) {
            animated(m_sprites.saucer(saucer.colour), saucer.position, saucer.before);
        }
        if (m_state.isRunning()) {
            drawShots();
            drawCombat(m_setup.parts, m_state.combat, m_painter,
                       {m_sprites.shot(ShotType::Cannon), m_sprites.shot(ShotType::Cross)});
        }
        drawCannon();
        drawFieldEdges(m_setup.settings, m_list);
        showGauges();
    }

private:
    /// Once the level is over nothing moves, so nothing is interpolated.
    DrawItem& moving(ShapeId shape, int frame, FinePoint now, FinePoint before) {
        DrawItem& item = m_list.moving(shape, frame, now, m_state.isRunning() ? before : now);
        item.tint = noTint.withAlpha(m_opacity);
        return item;
    }

    DrawItem& animated(ShapeId shape, FinePoint now, FinePoint before) {
        return moving(shape, m_setup.shape(shape).frameAt(m_clock), now, before);
    }

    void drawBlock(const Block& block, ShapeId shape, Rect part) {
        DrawItem& item = m_list.still(shape, m_setup.shape(shape).frameAt(m_clock), block.position);
        item.flip = block.flip;
        item.tint = noTint.withAlpha(m_opacity);
        item.area = part;
    }

    /// Each run of pixels that still stand is a part of the sprite.
    void drawEroded(const Block& block) {
        for (int y = block.box.y; y < block.box.bottom(); ++y) {
            int start = block.box.x;
            for (int x = start; x <= block.box.right(); ++x) {
                if (x == block.box.right() || !m_state.pixels[block.pixelIndex({x, y})]) {
                    if (x > start) {
                        drawBlock(block, block.kind.shape, {start, y, x - start, 1});
                    }
                    start = x + 1;
                }
            }
        }
    }

    void drawBlocks() {
        for (std::size_t index = 0; index < m_setup.blocks.size(); ++index) {
            const Block& block = m_setup.blocks[index];
            const int left = !m_view.wholeCourse ? m_state.strength[index]
                             : block.isPainted   ? block.strength
                                                 : 0;
            const int damage = block.strength - left;
            if (damage > 0 && left > 0 && block.erodes()) {
                drawEroded(block);
            } else if (damage < block.strength) {
                drawBlock(block, m_setup.stage->damaged(block.kind.shape, damage, block.strength),
                          {});
            }
        }
    }

    int frameOf(const Alien& alien, const AlienKind& kind) const {
        const bool standsStill = m_setup.settings.speed == 0 || m_state.ticks == 0;
        if (alien.flight != Alien::Flight::InFormation || kind.isBoss() || standsStill ||
            alien.entry.wave >= 0) {
            return m_setup.shape(kind.shape).frameAt(m_clock);
        }
        return m_setup.settings.movement == Movement::March
                   ? alien.steps
                   : static_cast<int>(m_state.formation.travelled / distancePerFrame);
    }

    void drawAliens() {
        // As it was painted, every wave stands in its place.
        for (const Alien& alien : m_view.wholeCourse ? m_setup.aliens : m_state.aliens) {
            if (!alien.alive() && !(m_view.wholeCourse && alien.life == Enemy::Life::Waiting)) {
                continue;
            }
            const AlienKind& kind = kindOf(alien);
            const ShapeId shape =
                kind.phases > 1 ? m_setup.stage->damaged(kind.shape, alien.phase(), kind.phases)
                                : m_setup.stage->damaged(kind.shape, kind.hp - alien.hp, kind.hp);
            // A marcher steps; it does not slide.
            const bool steps = m_setup.settings.movement == Movement::March &&
                               alien.flight == Alien::Flight::InFormation;
            DrawItem& item = moving(shape, frameOf(alien, kind), alien.position,
                                    steps ? alien.position : alien.before);
            item.flip = alien.flip;
            // In its place it faces the cannon, however the formation sways.
            face(item, kind.behaviour.facing, m_setup.shape(shape), downward,
                 alien.flight == Alien::Flight::InFormation && alien.route.age == 0
                     ? FinePoint{}
                     : alien.motion());
            if (kind.shadow) {
                item.tint = Colour::rgb(0, m_opacity);
            } else if (alien.hurtFor > 0 && m_view.flashes && !kind.isBoss()) {
                item.tint = hurtTint.withAlpha(m_opacity);
            }
            if (m_state.isRunning() && !m_view.wholeCourse) {
                drawGunWarning(m_setup.parts, alien, m_painter);
            }
        }
    }

    void drawWarning(int x) {
        const Settings& settings = m_setup.settings;
        constexpr int dashPitch = 12;
        const int top = settings.ceiling + m_setup.shape(m_sprites.warning).size.h;
        for (int y = top + (m_clock / 2 % dashPitch); y < settings.ground; y += dashPitch) {
            m_list.fill({x, y, 1, 4}, Colour::rgb(0xf5753f, 150));
        }
        for (const int y : {top - 4, settings.ground + 10}) {
            m_list.still(m_sprites.warning, m_setup.shape(m_sprites.warning).frameAt(m_clock),
                         {x, y});
        }
    }

    void drawShots() {
        for (const Shot& shot : m_state.shots) {
            if (shot.isFireball()) {
                drawWarning(pixelOf(shot.position).x);
            }
            if (shot.waitFor == 0) {
                animated(m_sprites.shot(shot.type), shot.position, shot.before).flip.y =
                    shot.reflected;
                if (shot.hostile) {
                    m_list.rimLast();
                }
            }
        }
    }

    void drawCannon() {
        const Cannon& cannon = m_state.cannon;
        const int lives = m_setup.settings.lives;
        const ShapeId shape = m_setup.stage->damaged(m_sprites.cannon, lives - cannon.lives, lives);
        if (m_state.ending == Ending::Abducted) {
            drawAbduction(m_setup, cannon.position, shape, m_view.afterEnd, m_list);
            return;
        }
        if (cannon.lives == 0) {
            return;
        }
        DrawItem& item = animated(shape, cannon.position, cannon.before);
        if (cannon.immuneFor > 0 && m_view.flashes) {
            item.tint = hurtTint;
        }
        if (const Held& held = cannon.shield; cannon.shieldFor > 0 || held) {
            const int strength =
                held && held.left == 0
                    ? 255
                    : std::min(255, 80 + (std::max(cannon.shieldFor, held.left) * 2));
            animated(m_sprites.shield, cannon.position, cannon.before).tint =
                noTint.withAlpha(strength);
        }
    }

    void showGauges() {
        const Cannon& cannon = m_state.cannon;
        showShip(m_setup.parts, cannon, m_sprites.life, m_list);
        for (const auto& [left, colour] :
             {std::pair(cannon.fastShotsFor, 0xd93a46U), std::pair(cannon.fastTreadsFor, 0xffe98aU),
              std::pair(cannon.shieldFor, 0x2fa3e8U)}) {
            if (left > 0) {
                m_list.show(
                    {Gauge::Sort::Held, -1, left, m_setup.settings.powerTime, Colour::rgb(colour)});
            }
        }

        int bossHp = 0;
        int bossFullHp = 0;
        for (const Alien& alien : m_state.aliens) {
            if (const AlienKind& kind = kindOf(alien);
                kind.isBoss() && !alien.isSummoned() && alien.life != Enemy::Life::Waiting) {
                bossHp += alien.alive() ? alien.hp : 0;
                bossFullHp += kind.hp;
            }
        }
        if (bossHp > 0) {
            m_list.show({Gauge::Sort::Boss, -1, bossHp, bossFullHp});
        }
    }

    const Setup& m_setup;
    const Sprites& m_sprites;
    const State& m_state;
    const View& m_view;
    SpritePainter& m_painter;
    DrawList& m_list;
    Ticks m_clock;
    int m_opacity;
};

} // namespace

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    SpritePainter painter(*setup.stage, state.ticks, state.outcome, view, list);
    painter.changeSky(state.combat.script.sky(setup.settings.backdrop.sky));
    drawBackdrop(setup, view, painter);
    if (!view.backdropOnly) {
        Painter(setup, state, view, painter).paint();
    }
}

} // namespace pr::sim::raiders
