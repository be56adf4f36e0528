#include "modes/bee/rules.h"

#include "sim/sweep.h"

namespace pr::sim::bee {
namespace {

constexpr Ticks thoughtGap = 8;
constexpr Ticks foresight = 42;
constexpr Ticks glance = 6;
constexpr int homeColumn = 3;
/// So much further it flies for pollen of the sort that its chain needs.
constexpr int detour = fine(6 * cellSide);

/// Something that hurts, as the pilot takes it to be now.
struct Threat {
    FineRect box;
    FinePoint velocity;
};

using Threats = FixedList<Threat, 48>;

Threats threatsOf(const Setup& setup, const State& seen, const State& own,
                  const BotState& botState) {
    const Ticks lag = own.ticks - seen.ticks;
    const FineRect reach = FineRect::at(own.bee.position, {}).grown(fine(4 * cellSide));
    Threats threats;
    const auto consider = [&](FineRect box, FinePoint velocity, int id) {
        box = box.moved({velocity.x * lag, (velocity.y * lag) + fine(botState.misjudges(id))});
        const FineRect path = sweptBounds(box, {velocity.x * foresight, velocity.y * foresight});
        if (!box.empty() && path.overlaps(reach) && botState.notices(id) && !threats.full()) {
            threats.add({box.grown(fine(3)), velocity});
        }
    };
    for (const Thing& thing : seen.things) {
        consider(harmOf(setup, thing), thing.motion(), thing.id);
    }
    for (const Sting& sting : seen.stings) {
        consider(setup.coreOf(setup.settings.sting).moved(sting.position), sting.velocity,
                 sting.id);
    }
    forEachDanger(setup.parts, seen.combat, consider);
    return threats;
}

/// Level with a pickup or a honeycomb that is still ahead, or with a boss or what shields it; or
/// else, where there are combos, with the next pollen.
int wantedHeight(const Setup& setup, const State& seen, const State& own,
                 const BotState& botState) {
    for (const Drop& drop : seen.combat.drops) {
        if (drop.position.x > own.bee.position.x) {
            return drop.position.y;
        }
    }
    int height = beePosition({0, 3}).y;
    int nearest = INT32_MAX;
    for (const Thing& thing : seen.things) {
        const bool breaksStep = setup.settings.combo.needsAlike && own.combo.feats > 0 &&
                                thing.kind->shape != own.combo.lastShape;
        const int distance = thing.position.x + (breaksStep ? detour : 0);
        if (setup.settings.combo.isUsed() && thing.nature == Nature::Pollen &&
            thing.position.x > own.bee.position.x && distance < nearest &&
            botState.notices(~thing.id)) {
            nearest = distance;
            height = thing.position.y;
        }
    }
    for (const Thing& thing : seen.things) {
        if (thing.nature == Nature::Honeycomb && thing.position.x > own.bee.position.x) {
            return thing.position.y;
        }
        height = thing.nature == Nature::Boss || thing.bond.shields ? thing.position.y : height;
    }
    return height;
}

Point bestCell(const Setup& setup, const State& seen, const State& own, const BotState& botState) {
    const Threats threats = threatsOf(setup, seen, own, botState);
    const FineRect core = setup.coreOf(setup.settings.bee);
    const int speed = fine(cellSide) / setup.settings.moveGap;
    const int height = wantedHeight(setup, seen, own, botState);
    Point best = own.bee.cell;
    int bestCost = INT32_MAX;
    for (int down = -3; down <= 3; ++down) {
        for (const int across : {0, -2, 2}) {
            const Point cell = own.bee.cell + Point{across, down};
            if (!beeCells.contains(cell)) {
                continue;
            }
            const FinePoint way = beePosition(cell) - own.bee.position;
            int cost = std::abs(down) + std::abs(across) + (2 * std::abs(cell.x - homeColumn)) +
                       (2 * std::abs(beePosition(cell).y - height) / fine(cellSide));
            for (Ticks time = glance / 2; time <= foresight && cost < bestCost; time += glance) {
                const int reach = speed * time;
                const FineRect bee =
                    core.moved(own.bee.position + FinePoint{std::clamp(way.x, -reach, reach),
                                                            std::clamp(way.y, -reach, reach)});
                for (const Threat& threat : threats) {
                    cost += threat.box.moved({threat.velocity.x * time, threat.velocity.y * time})
                                    .overlaps(bee)
                                ? 4 * (foresight + glance - time)
                                : 0;
                }
            }
            if (cost < bestCost) {
                best = cell;
                bestCost = cost;
            }
        }
    }
    return best;
}

} // namespace

Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState) {
    if (botState.thinksEvery(thoughtGap)) {
        botState.goal = bestCell(setup, seen, own, botState);
    }
    const Point way = botState.goal - own.bee.cell;
    return towards(way.x, way.y).with(Button::Fire);
}

} // namespace pr::sim::bee
