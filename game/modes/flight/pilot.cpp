#include "modes/flight/rules.h"

namespace pr::sim::flight {
namespace {

constexpr Ticks thoughtGap = 4;
/// The moments ahead at which a move is judged.
constexpr std::array<Ticks, 8> glances{2, 4, 7, 10, 14, 19, 25, 32};
constexpr int hitCost = 3000;

/// Something that hurts, as the places of the ship that it covers up to each glance.
using Threat = std::array<FineRect, glances.size()>;
using Threats = FixedList<Threat, 48>;

/// What the pilot makes of the picture that it sees.
class Pilot {
public:
    Pilot(const Setup& setup, const State& seen, const State& own, const BotState& botState)
        : m_setup(setup), m_seen(seen), m_own(own), m_bot(botState), m_lag(own.ticks - seen.ticks),
          m_ship(own.ship.position) {
        findThreats();
        m_goal = wantedPlace();
        if (setup.terrain.hasWalls()) {
            m_goal = roundWalls(m_goal);
        }
    }

    Input bestMove() const {
        Input best;
        int bestCost = costOf({}, 0, INT32_MAX);
        for (const Ticks length : {thoughtGap / 2, 3 * thoughtGap / 2, 4 * thoughtGap}) {
            for (int way = 0; way < 9; ++way) {
                // The shortest move is made as a longer one at the focus's speed.
                const Input input = towards((way % 3) - 1, (way / 3) - 1);
                const Input move = length < thoughtGap ? input.with(Button::Focus) : input;
                if (const int cost = way == 4 ? bestCost
                                              : costOf(motionFor(m_own, move),
                                                       std::max(length, thoughtGap), bestCost);
                    cost < bestCost) {
                    best = move;
                    bestCost = cost;
                }
            }
        }
        const bool isCornered =
            bestCost >= 5 * hitCost && m_own.ship.immuneFor < 2 * thoughtGap && !m_own.ship.shield;
        return isCornered && m_bot.notices(m_own.ticks / 30) ? best.with(Button::Bomb) : best;
    }

private:
    void consider(FineRect box, FinePoint velocity, int id) {
        const FineRect reach =
            FineRect::at(m_ship, {})
                .grown(perTick(m_own.dials[ShipSpeed]) * 4 * thoughtGap + fine(8));
        const auto after = [&](Ticks ticks) {
            return FinePoint{velocity.x * ticks, velocity.y * ticks};
        };
        box = box.moved(after(m_lag)).grown(m_own.core().right() + fine(2));
        if (m_threats.full() || !sweptBounds(box, after(glances.back())).overlaps(reach) ||
            !m_bot.notices(id + (m_seen.ticks / 40 * 4096))) {
            return;
        }
        box = box.moved(m_setup.way(0, fine(m_bot.misjudges(id)) / 2));
        Threat threat;
        for (std::size_t index = 0; index < glances.size(); ++index) {
            const Ticks from = index == 0 ? 0 : glances[index - 1];
            threat[index] = sweptBounds(box.moved(after(from)), after(glances[index] - from));
        }
        m_threats.add(threat);
    }

    void findThreats() {
        for (const Foe& foe : m_seen.foes) {
            if (kindOf(foe).collides) {
                consider(foe.hitBox().grown(fine(4)), foe.motion(), ~foe.id);
            }
        }
        forEachDanger(
            m_setup.parts, m_seen.combat,
            [this](FineRect box, FinePoint velocity, int id) { consider(box, velocity, id); });
    }

    /// On a pickup, or else in line with the enemy that matters most and is nearest to that.
    FinePoint wantedPlace() const {
        const int home = m_setup.depth / 6;
        for (const Drop& drop : m_seen.combat.drops) {
            if (const int along = m_setup.along(drop.position);
                along < m_setup.depth * 2 / 3 && along > fine(24)) {
                return drop.position;
            }
        }
        int across = m_setup.across(m_setup.field.centre());
        int along = home;
        int nearest = home;
        int best = INT32_MAX;
        for (const Foe& foe : m_seen.foes) {
            const FinePoint middle = foe.hitBox().centre();
            const int gap = m_setup.along(middle) - m_setup.along(m_ship);
            const bool matters = foe.leg == Foe::Leg::Staying || foe.bond.isAttached;
            if (!foe.kind->isTarget || foe.isShielded() || !m_setup.field.contains(middle) ||
                (!matters && gap < fine(48))) {
                continue;
            }
            const int lane =
                m_setup.across(middle) +
                (m_setup.across(foe.motion()) * (m_lag + std::clamp(gap / perTick(520), 0, 20)));
            const int cost = std::abs(lane - m_setup.across(m_ship)) + (gap / 8) -
                             (matters ? fine(60) : 0) - (foe.bond.isAttached ? fine(60) : 0);
            if (cost < best) {
                best = cost;
                across = lane;
                nearest = m_setup.along(middle) - fine(48);
                along = std::min(home, nearest);
            }
        }
        // Where the scroll has stopped, it must fly past the walls by itself.
        FinePoint place = m_setup.way(along - m_setup.along({}), across);
        while (m_own.speed == 0 && m_setup.terrain.hasWalls() && m_setup.along(place) < nearest &&
               !isFree(place, m_setup.way(nearest - m_setup.along(place)))) {
            place += m_setup.way(fine(24));
        }
        return place;
    }

    bool isFree(FinePoint from, FinePoint way, Ticks later = 0) const {
        return !touchesWall(m_setup, sweptBounds(m_own.core().grown(fine(2)).moved(from), way),
                            m_own.travelled + (std::int64_t{later} * m_own.speed));
    }

    /// Of the lanes that it can get to, the one that is open furthest ahead, and then nearest to
    /// `goal`.
    FinePoint roundWalls(FinePoint goal) const {
        constexpr int laneGap = fine(8);
        constexpr int stretches = 4;
        const int stretch = fine(20) + (m_own.speed * 12);
        const FineRect room = roomOf(m_setup);
        FinePoint best = m_ship;
        int bestCost = INT32_MAX;
        for (const int side : {-1, 1}) {
            for (FinePoint at = m_ship;
                 room.grown(1).contains(at) &&
                 !touchesWall(m_setup, m_own.core().moved(at), m_own.travelled);
                 at += m_setup.way(0, side * laneGap)) {
                int open = stretches;
                while (open > 0 && !isFree(at, m_setup.way(open * stretch))) {
                    --open;
                }
                if (const int cost =
                        ((stretches - open) * m_setup.depth) + std::abs(m_setup.across(at - goal));
                    cost < bestCost) {
                    best = at;
                    bestCost = cost;
                }
            }
        }
        const bool isInLine = bestCost < laneGap;
        return m_setup.way(m_setup.along(goal) - m_setup.along({}),
                           m_setup.across(isInLine ? goal : best));
    }

    /// Of moving so for `length` ticks, and then standing. It stops counting at `enough`.
    int costOf(FinePoint motion, Ticks length, int enough) const {
        const FineRect room = roomOf(m_setup);
        const auto placeAt = [&](Ticks ticks) {
            ticks = std::min(ticks, length);
            return FinePoint{std::clamp(m_ship.x + (motion.x * ticks), room.x, room.right()),
                             std::clamp(m_ship.y + (motion.y * ticks), room.y, room.bottom())};
        };
        const FinePoint end = placeAt(length);
        const FinePoint miss = m_goal - end;
        int cost = ((2 * std::abs(m_setup.across(miss))) +
                    std::abs(m_setup.along(m_goal) - m_setup.along(end))) /
                       finePerPixel +
                   (length / 4);
        for (std::size_t index = 0; index < glances.size() && cost < enough; ++index) {
            const FinePoint from = placeAt(index == 0 ? 0 : glances[index - 1]);
            const FineRect ship =
                sweptBounds(FineRect::at(from, {1, 1}), placeAt(glances[index]) - from);
            const bool isHit = glances[index] > m_own.ship.immuneFor &&
                               std::ranges::any_of(m_threats, [&](const Threat& threat) {
                                   return threat[index].overlaps(ship);
                               });
            cost = isHit ? cost + (hitCost * static_cast<int>(glances.size() - index)) : cost;
            if (isHit) {
                break;
            }
        }
        if (cost < enough && m_setup.terrain.hasWalls() &&
            !(isFree(m_ship, end - m_ship) && isFree(end, {}, glances.back()))) {
            cost += isFree(end, {}) ? hitCost / 4 : 4 * hitCost;
        }
        return cost;
    }

    const Setup& m_setup;
    const State& m_seen;
    const State& m_own;
    const BotState& m_bot;
    Ticks m_lag;
    FinePoint m_ship;
    Threats m_threats;
    FinePoint m_goal;
};

} // namespace

Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState) {
    if (botState.thinksEvery(thoughtGap)) {
        botState.memo = Pilot(setup, seen, own, botState).bestMove().buttons;
    }
    return Input{static_cast<std::uint8_t>(std::max(0, botState.memo))}.with(Button::Fire);
}

} // namespace pr::sim::flight
