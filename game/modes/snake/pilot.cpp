#include "modes/snake/rules.h"

namespace pr::sim::snake {
namespace {

struct Prospect {
    /// The squares that can be reached, and whether the tail is among them.
    int room = 0;
    bool reachesTail = false;
    int toFruit = INT32_MAX / 2;
};

/// Floods the board from a square. The body's squares open as the tail leaves them.
Prospect prospectFrom(const Setup& setup, const State& own, Square first,
                      const std::vector<bool>& hasFruit) {
    std::vector<int> opensAt(own.ring.size());
    for (int index = 0; index < own.length; ++index) {
        opensAt[own.segment(index)] = own.length - index + own.toGrow;
    }
    Prospect prospect;
    std::vector<std::pair<Square, int>> queue{{first, 1}};
    queue.reserve(setup.room);
    opensAt[first] = INT32_MAX;
    for (; prospect.room < std::ssize(queue); ++prospect.room) {
        const auto [square, steps] = queue[prospect.room];
        prospect.reachesTail = prospect.reachesTail || own.isBody[square];
        prospect.toFruit = hasFruit[square] ? std::min(prospect.toFruit, steps) : prospect.toFruit;
        for (const Square next : setup.neighbours[square]) {
            if (next != nowhere && opensAt[next] <= steps && !setup.isBarred(next, own.open)) {
                opensAt[next] = INT32_MAX;
                queue.emplace_back(next, steps + 1);
            }
        }
    }
    return prospect;
}

Heading bestHeading(const Setup& setup, const State& seen, State own, BotState& botState) {
    std::vector<bool> hasFruit(own.ring.size());
    if (seen.fruit != nowhere) {
        hasFruit[seen.fruit] = true;
    }
    for (std::size_t index = 0; index < setup.fruit.size(); ++index) {
        if (isRipe(setup, own, index) && isRipe(setup, seen, index)) {
            hasFruit[setup.fruit[index].square] = true;
        }
    }
    own.toGrow += hasFruit[own.segment(0)] ? setup.settings.growth : 0;
    const bool looksAhead = botState.notices(own.steps);

    // In a level with a combo, speed scores, so a weaker pilot sometimes takes a longer way.
    const bool strays =
        setup.settings.combo.isUsed() && botState.random.below(100) < 2 * botState.skill.lapse;
    Heading best = own.heading;
    std::pair bestWorth(-1, 0);
    for (const int quarters : {0, 1, 3}) {
        const Heading heading = turned(own.heading, quarters);
        if (const Square next = setup.beside(own.segment(0), heading);
            isSafe(own, next) && !setup.isBarred(next, own.open) &&
            !(looksAhead && patrolMet(setup, own, next) != nullptr)) {
            const Prospect prospect = prospectFrom(setup, own, next, hasFruit);
            const int safety = prospect.reachesTail || !looksAhead ? setup.room : prospect.room;
            // A little randomness keeps it from circling for ever.
            const int whim =
                botState.random.oneIn(16) || (strays && quarters == 0) ? 2 + int{strays} : 0;
            if (const std::pair worth(safety, whim - prospect.toFruit); worth > bestWorth) {
                best = heading;
                bestWorth = worth;
            }
        }
    }
    return best;
}

} // namespace

Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState) {
    if (botState.memo != own.steps) {
        botState.memo = own.steps;
        botState.slip = static_cast<int>(bestHeading(setup, seen, own, botState));
        // A turn can be planned ahead, so only a part of the delay tells: the finger is mostly a
        // little late, and now and then so late that a quick snake has gone past.
        for (botState.untilThought = 2; !botState.random.oneIn(1 + (botState.skill.delay / 8));) {
            ++botState.untilThought;
        }
    }
    const bool presses = botState.untilThought > 0 && expired(botState.untilThought);
    return presses && own.turns.size() == 0 ? Input{}.with(buttonOf[botState.slip]) : Input{};
}

} // namespace pr::sim::snake
