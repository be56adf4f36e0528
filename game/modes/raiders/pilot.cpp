#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

constexpr Ticks thoughtGap = 4;
/// A danger that is further off than this can wait.
constexpr Ticks foresight = 50;
constexpr int sidestep = fine(9);
constexpr int mostSidesteps = 9;

/// Something that will cross the cannon's line between two ticks from now.
struct Threat {
    Ticks from = 0;
    Ticks to = 0;
    /// Where the cannon must not be then.
    int left = 0;
    int right = 0;
};

/// Leads the alien that matters most, and steps out from under what falls.
class Pilot {
public:
    Pilot(const Setup& setup, const State& seen, const State& own, BotState& botState)
        : m_setup(setup), m_settings(setup.settings), m_seen(seen), m_own(own), m_state(botState),
          m_lag(own.ticks - seen.ticks), m_x(own.cannon.position.x),
          m_speed(own.cannon.pace(m_settings)),
          m_weapon(own.cannon.weaponOr(setup.parts, m_settings.weapon)),
          m_shotSpeed(m_weapon < 0 ? own.cannon.shotSpeed(m_settings)
                      : setup.parts.patterns[m_weapon].isBeam()
                          ? fine(m_settings.scene.size.h)
                          : setup.parts.patterns[m_weapon].speedAt(ticksPerSecond / 4)) {}

    Input steer() {
        if (m_state.memo != m_own.cannon.shotsFired) {
            m_state.memo = m_own.cannon.shotsFired;
            m_state.slip = fine(m_state.blur(2));
        } else if (m_weapon >= 0 && m_own.ticks % (ticksPerSecond / 2) == 0) {
            m_state.slip = fine(m_state.blur(2));
        }
        const bool thinks = m_state.thinksEvery(thoughtGap);
        const bool isLoaded = m_weapon < 0 && m_own.cannon.untilLoaded <= 1 &&
                              std::ranges::none_of(m_own.shots, &Shot::isCannons);
        if (thinks || isLoaded) {
            watchFormation();
        }
        if (thinks) {
            const std::optional<int> pickup = pickupPlace();
            m_state.goal.x = safePlaceNear(pickup ? *pickup : firingPlace());
        }
        const int way = m_state.goal.x - m_x;
        const Input input = towards(std::abs(way) * 2 > m_speed ? way : 0, 0);
        return m_weapon >= 0 || (isLoaded && isLinedUp()) ? input.with(Button::Fire) : input;
    }

private:
    void watchFormation() {
        FineRect bounds;
        for (const Alien& alien : m_seen.aliens) {
            if (alien.hasSlot()) {
                bounds = bounds.united(alien.box.moved(alien.slot));
            }
        }
        const int toRight = std::max(0, m_setup.rightWall - bounds.right());
        const int toLeft = std::max(0, bounds.x - m_setup.leftWall);
        m_room = m_seen.formation.direction > 0 ? toRight : toLeft;
        m_span = std::max(1, toRight + toLeft);
        m_pace = m_settings.movement == Movement::March
                     ? fine(m_settings.marchStep) / std::max(1, m_seen.living)
                     : perTick(formationSpeed(m_settings, m_seen));
    }

    /// Where the pilot takes an alien to be when a shot that is fired in `wait` ticks gets there.
    int meetingPlace(const Alien& alien, Ticks wait) const {
        const FineRect box = alien.hitBox();
        const Ticks flight =
            std::max(0, m_own.cannon.position.y - fine(8) - box.bottom()) / m_shotSpeed;
        const std::int64_t time = m_lag + wait + flight;
        // Shadows show only in flashes, so their places are mostly guessed.
        const int slip = m_state.slip * (kindOf(alien).shadow ? 2 : 1);
        // A wave or a patrol is taken to go straight on, and any other flight to bend.
        const bool holdsPlace = alien.flight == Alien::Flight::InFormation || alien.bond.isAttached;
        if (alien.flight != Alien::Flight::InFormation || alien.entry.wave >= 0 ||
            alien.route.age > 0) {
            return box.centre().x + slip +
                   static_cast<int>(std::clamp<std::int64_t>(
                       (alien.position.x - alien.before.x) * time / (holdsPlace ? 1 : 2),
                       -fine(m_settings.scene.size.w), fine(m_settings.scene.size.w)));
        }
        const int behind = m_span - m_room;
        const auto along =
            static_cast<int>((behind + (m_pace * time)) % (2 * std::int64_t{m_span}));
        const int shift = std::min(along, (2 * m_span) - along) - behind;
        return box.centre().x + (shift * m_seen.formation.direction) + slip;
    }

    /// Whether something that cannot be shot through stands at x, below y.
    bool isWalledOff(int x, int y) const {
        const Rect line =
            pixelsOf(FineRect::between(x - fine(3), y, x + fine(3), m_own.cannon.position.y));
        for (const Cluster& cluster : m_setup.clusters) {
            for (int index = cluster.first; line.overlaps(cluster.bounds) && index < cluster.end;
                 ++index) {
                const Block& block = m_setup.blocks[index];
                if ((block.kind.indestructible || block.kind.reflects) &&
                    m_seen.strength[index] > 0 && line.overlaps(block.box)) {
                    return true;
                }
            }
        }
        return false;
    }

    int withinField(int x) const {
        const int margin =
            std::min(m_setup.cannonBoxAt({}).right(), fine(m_settings.fieldWidth / 2));
        return std::clamp(x, fine(m_settings.fieldLeft()) + margin,
                          fine(m_settings.fieldRight()) - margin);
    }

    /// Under the lowest pickup that it can reach in time.
    std::optional<int> pickupPlace() const {
        constexpr Ticks soon = 2 * ticksPerSecond;
        for (const Drop& drop : m_seen.combat.drops) {
            const Ticks left = ((m_own.cannon.position.y - drop.position.y) /
                                perTick(m_setup.parts.pickups[drop.pickup].speed)) -
                               m_lag;
            if (left > -thoughtGap && left < soon &&
                std::abs(drop.position.x - m_x) <= m_speed * (left + (2 * thoughtGap))) {
                return withinField(drop.position.x);
            }
        }
        return std::nullopt;
    }

    static bool isWorthAShot(const Alien& alien) { return alien.alive() && !alien.isShielded(); }

    /// Under the nearest and lowest alien, or else at the nearest opening.
    int firingPlace() const {
        const Alien* best = nullptr;
        int bestCost = 0;
        int place = m_x;
        for (const Alien& alien : m_seen.aliens) {
            if (!isWorthAShot(alien)) {
                continue;
            }
            const int x = meetingPlace(
                alien, std::min(foresight, std::abs(alien.position.x - m_x) / m_speed));
            const int cost = std::abs(x - m_x) - (3 * alien.position.y / 2) +
                             (alien.flight == Alien::Flight::InFormation ? 0 : fine(500));
            if (!best || cost < bestCost) {
                best = &alien;
                bestCost = cost;
                place = withinField(x);
            }
        }
        for (int away = 0; best && away < fine(m_settings.scene.size.w); away += fine(4)) {
            for (const int x : {withinField(place + away), withinField(place - away)}) {
                if (!isWalledOff(x, best->position.y)) {
                    return x;
                }
            }
        }
        return place;
    }

    bool isLinedUp() const {
        const auto target = std::ranges::find_if(m_seen.aliens, [&](const Alien& alien) {
            return isWorthAShot(alien) &&
                   std::abs(meetingPlace(alien, 0) - m_x) < alien.box.w * 2 / 5;
        });
        // An impatient shot now and then also gives a new guess at the aim.
        return (target != m_seen.aliens.end() || m_state.random.oneIn(ticksPerSecond)) &&
               !isWalledOff(m_x, target == m_seen.aliens.end() ? 0 : target->position.y);
    }

    void addThreat(FineRect box, FinePoint velocity, Ticks wait, int id, int margin) {
        const FineRect cannon = m_setup.cannonBoxAt({0, m_own.cannon.position.y});
        if (velocity.y <= 0 || m_threats.full() || !m_state.notices(id)) {
            return;
        }
        const Ticks from = (cannon.y - box.bottom()) / velocity.y;
        const Ticks to = ((cannon.bottom() - box.y) / velocity.y) + 1;
        if (from + wait - m_lag > foresight || to + wait < m_lag) {
            return;
        }
        const auto drift = [&](Ticks time) {
            return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{velocity.x} * time,
                                                             -fine(m_settings.scene.size.w),
                                                             fine(m_settings.scene.size.w)));
        };
        box = box.moved({drift(from), 0})
                  .united(box.moved({drift(to), 0}))
                  .moved({fine(m_state.misjudges(id)), 0})
                  .grown(margin);
        m_threats.add({std::max(0, from + wait - m_lag), to + wait - m_lag, box.x - cannon.right(),
                       box.right() - cannon.x});
    }

    /// Of a pattern. There may be hundreds, so only those within its reach count.
    void addBullet(FineRect box, FinePoint velocity, int id) {
        constexpr int reach = (mostSidesteps * sidestep) + fine(60);
        const FineRect cannon = m_setup.cannonBoxAt({0, m_own.cannon.position.y});
        const FineRect way =
            sweptBounds(box, {velocity.x * (foresight + m_lag), velocity.y * (foresight + m_lag)});
        if (!way.overlaps({m_x - reach, cannon.y, 2 * reach, cannon.h})) {
            return;
        }
        if (velocity.y > 0) {
            addThreat(box, velocity, 0, id, fine(3));
        } else {
            // A beam's place is left as soon as may be, and not crossed.
            for (const Ticks time : {0, foresight / 3}) {
                if (!m_threats.full()) {
                    m_threats.add({time, time, way.x - cannon.right() - fine(6),
                                   way.right() - cannon.x + fine(6)});
                }
            }
        }
    }

    /// 0 if going to x is safe; the sooner it is hit, the more.
    int dangerAt(int x) const {
        int danger = 0;
        for (const Threat& threat : m_threats) {
            const auto placeAt = [&](Ticks time) {
                const int reach = m_speed * std::min(time, 2 * foresight);
                return m_x + std::clamp(x - m_x, -reach, reach);
            };
            const int first = placeAt(threat.from);
            const int last = placeAt(threat.to);
            if (std::max(first, last) > threat.left && std::min(first, last) < threat.right) {
                danger += (2 * foresight) - threat.from;
            }
        }
        return danger;
    }

    int safePlaceNear(int wanted) {
        constexpr int arcadeFall = fine(4) / 3;
        for (const Shot& shot : m_seen.shots) {
            if (shot.hostile) {
                // A fireball is announced too loudly to be overlooked for long.
                const int id =
                    shot.isFireball() ? m_seen.ticks
                    : shot.stepwise
                        ? shot.position.x
                        : shot.velocity.y + (shot.position.x - (shot.velocity.x * shot.moves));
                addThreat(m_setup.boxOf(shot),
                          shot.stepwise ? FinePoint{0, arcadeFall} : shot.velocity, shot.waitFor,
                          id, fine(4));
            }
        }
        for (const Alien& alien : m_seen.aliens) {
            if (alien.is(Alien::Flight::Diving)) {
                addThreat(alien.hitBox(), alien.route.path < 0 ? alien.velocity : alien.motion(), 0,
                          alien.untilDive, fine(8));
            } else if (alien.is(Alien::Flight::Led) && !alien.bond.isAttached) {
                addBullet(alien.hitBox(), alien.motion(), alien.entry.at);
            }
        }
        forEachDanger(
            m_setup.parts, m_seen.combat,
            [this](FineRect box, FinePoint velocity, int id) { addBullet(box, velocity, id); });
        int best = wanted;
        std::pair bestCost(dangerAt(wanted), 0);
        for (int steps = -mostSidesteps; steps <= mostSidesteps && bestCost != std::pair(0, 0);
             ++steps) {
            const int x = withinField(m_x + (steps * sidestep));
            if (const std::pair cost(dangerAt(x),
                                     1 + std::abs(x - wanted) + std::abs(x - m_state.goal.x));
                cost < bestCost) {
                best = x;
                bestCost = cost;
            }
        }
        return best;
    }

    const Setup& m_setup;
    const Settings& m_settings;
    const State& m_seen;
    const State& m_own;
    BotState& m_state;
    Ticks m_lag;
    int m_x;
    int m_speed;
    int m_weapon;
    int m_shotSpeed;

    /// The formation's distance a tick, its room ahead, and its room in all.
    int m_pace = 0;
    int m_room = 0;
    int m_span = 1;
    FixedList<Threat, 64> m_threats;
};

} // namespace

Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState) {
    return own.offer.isOpen() ? own.offer.steer(botState)
                              : Pilot(setup, seen, own, botState).steer();
}

} // namespace pr::sim::raiders
