#include "modes/racer/rules.h"

namespace pr::sim::racer {
namespace {

constexpr Ticks thoughtGap = 6;
constexpr Ticks foresight = 72;
constexpr int lineGap = fine(7);

/// Up, nothing or down: whichever lets the car glide to rest nearest to `goal`.
int pressFor(const Setup& setup, int y, int swerve, int goal) {
    // A swerve glides on for ten times its last step.
    const int push = 11 * perTick(setup.settings.swerve);
    const int coasting = std::abs(setup.withinMargins(y + (10 * swerve)) - goal);
    const int direction = goal < y + (10 * swerve) ? -1 : 1;
    const bool isPast = (goal - y) * std::int64_t{swerve} < 0 && std::abs(goal - y) > fine(3);
    // Where one push would go too far, the opposite key brakes it in time.
    if (isPast || coasting > fine(8) ||
        std::abs(setup.withinMargins(y + (direction * push)) - goal) < coasting) {
        return std::abs(goal - y) <= fine(3) ? direction : goal < y ? -1 : 1;
    }
    return 0;
}

/// When a plane will be level with the car, and what it covers then, as places of the car.
struct Threat {
    Ticks from = 0;
    Ticks to = 0;
    int top = 0;
    int bottom = 0;
    Nature nature{};
};

/// `clearance` is in pixels, and below 0 for a touch.
int costOf(const Settings& settings, const Threat& threat, int clearance, const Skill& skill) {
    const int urgency = foresight + 8 - threat.from;
    if (threat.nature == Nature::Coin || threat.nature == Nature::Boost) {
        return clearance < -2 ? -2 * urgency : 0;
    }
    if (threat.nature == Nature::Slick) {
        return clearance < 2 ? urgency * urgency / 2 : 0;
    }
    // Where near misses score, a more skilled pilot dares to pass closer.
    const int safe = settings.nearMiss > 0 ? 3 + (2 * skill.error) : 12;
    const int lure = clearance >= safe && clearance < settings.nearMiss ? urgency : 0;
    return (urgency * urgency * (clearance < 2 ? 64 : std::max(0, std::min(12, safe) - clearance)) /
            16) -
           lure;
}

/// A player soon learns a path, so the pilot knows where this one leads.
void addRoute(const Setup& setup, Plane plane, FineRect car, Ticks lag, const BotState& botState,
              FixedList<Threat, 96>& threats) {
    constexpr Ticks glance = 4;
    for (Ticks time = 1; time <= lag + foresight && !threats.full(); ++time) {
        if (!plane.route.advance(setup.parts, plane.position)) {
            plane.position.x -= plane.speed;
        }
        const FineRect box =
            plane.box.moved(plane.position + FinePoint{0, fine(botState.misjudges(plane.id))});
        if (time >= lag && time % glance == 0 && box.x < car.right() + fine(12) &&
            box.right() > car.x) {
            threats.add(
                {time - lag, time - lag + glance, box.y - car.bottom(), box.bottom() - car.y});
        }
    }
}

FixedList<Threat, 96> threatsOf(const Setup& setup, const State& seen, Ticks lag,
                                const BotState& botState) {
    const FineRect car = setup.boxOf(setup.settings.car).moved({seen.car.position.x, 0});
    FixedList<Threat, 96> threats;
    for (Plane plane : seen.planes) {
        if (kindOf(plane).nature == Nature::Scenery || kindOf(plane).nature == Nature::Checkpoint) {
            continue;
        }
        plane.speed += seen.rush(setup.settings);
        const FineRect box = plane.box;
        if (plane.route.path >= 0) {
            addRoute(setup, plane, car, lag, botState, threats);
            continue;
        }
        const Ticks from = std::max(lag, (plane.position.x + box.x - car.right()) / plane.speed);
        const Ticks to =
            std::min(lag + foresight, ((plane.position.x + box.right() - car.x) / plane.speed) + 1);
        // What is overlooked at one glance may be seen at the next.
        if (from <= to && !threats.full() &&
            botState.notices((plane.id * 64) + (seen.ticks / 40))) {
            const int slip = fine(botState.misjudges(plane.id));
            const int first = plane.after(from).y + slip;
            const int last = plane.after(to).y + slip;
            threats.add({from - lag, to - lag, std::min(first, last) + box.y - car.bottom(),
                         std::max(first, last) + box.bottom() - car.y, kindOf(plane).nature});
        }
    }
    forEachDanger(setup.parts, seen.combat, [&](FineRect box, FinePoint velocity, int id) {
        const int speed = std::max(1, -velocity.x);
        const Ticks from = std::max(lag, (box.x - car.right()) / speed);
        const Ticks to = std::min(lag + foresight, ((box.right() - car.x) / speed) + 1);
        if (from <= to && !threats.full() && botState.notices(~id)) {
            const auto [least, most] = std::minmax({velocity.y * from, velocity.y * to});
            threats.add(
                {from - lag, to - lag, least + box.y - car.bottom(), most + box.bottom() - car.y});
        }
    });
    return threats;
}

int bestLine(const Setup& setup, const State& seen, const State& own, const BotState& botState) {
    const auto threats = threatsOf(setup, seen, own.ticks - seen.ticks, botState);
    const int speed = perTick(setup.settings.swerve);
    const int top = setup.withinMargins(0);
    const int bottom = setup.withinMargins(fine(setup.settings.scene.size.h));
    int best = own.car.position.y;
    int bestCost = INT32_MAX;
    for (int line = top; line <= bottom; line += lineGap) {
        int cost = (std::abs(line - own.car.position.y) + std::abs(line - botState.goal.y) +
                    (std::abs(line - ((top + bottom) / 2)) / 2)) /
                   finePerPixel;
        for (const Threat& threat : threats) {
            const int first =
                own.car.position.y +
                std::clamp(line - own.car.position.y, -speed * threat.from, speed * threat.from);
            const int last = own.car.position.y + std::clamp(line - own.car.position.y,
                                                             -speed * threat.to, speed * threat.to);
            const int clearance = std::max(threat.top - std::max(first, last),
                                           std::min(first, last) - threat.bottom) /
                                  finePerPixel;
            cost += costOf(setup.settings, threat, clearance, botState.skill);
        }
        if (cost < bestCost) {
            best = line;
            bestCost = cost;
        }
    }
    return best;
}

} // namespace

Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState) {
    if (botState.thinksEvery(thoughtGap)) {
        botState.goal.y = bestLine(setup, seen, own, botState);
    }
    return towards(0, pressFor(setup, own.car.position.y, own.swerve, botState.goal.y));
}

} // namespace pr::sim::racer
