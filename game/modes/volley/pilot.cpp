#include "modes/volley/rules.h"

namespace pr::sim::volley {
namespace {

constexpr int aimingDistance = 180;
constexpr int mostBallsImagined = 24;

/// How good a board is: few points, far from the ground, and many balls.
int worthOf(const State& state) {
    int worth = (state.balls * 400) + (state.stars * 40) + (state.targetsDestroyed * 3000);
    for (const Item& item : state.items) {
        if (item.effect == Effect::Ship && item.points > 0) {
            const int depth = std::max(1, (item.at.y - well.y) / rowPitch);
            worth -= (20 + (40 * item.points / std::max(1, state.balls))) * depth * depth / 4;
            worth -= item.isTarget ? 400 * item.points / std::max(1, state.balls) : 0;
            worth -= item.charge > 0 ? 400 * item.kind->rayBalls : 0;
            worth -= item.at.y + (2 * rowPitch) > well.bottom() ? 100'000 : 0;
        }
    }
    return worth;
}

/// Pictures the volley, knowing no more than a player does of what clouds will do.
int worthOfAim(const Setup& setup, State state, Point target, BotState& botState) {
    const Exact way = exact(target) - state.launch;
    Events unseen;
    const World world{setup, setup.settings, state, unseen};
    state.random = Random(botState.random.next());
    state.aim = aimAlong(way.x, way.y);
    launchVolley(world);
    // A few balls against weaker ships do much the same as many.
    for (Item& item : state.items) {
        if (item.effect == Effect::Ship && state.balls > mostBallsImagined) {
            item.points = 1 + (item.points * mostBallsImagined / state.balls);
            item.charge = ((item.charge * mostBallsImagined) + state.balls - 1) / state.balls;
        }
    }
    for (const Dial dial : {HeavyBalls, Splash, Rebounds}) {
        state.dials[dial] =
            state.dials[dial] * mostBallsImagined / std::max(state.balls, mostBallsImagined);
    }
    state.toLaunch = state.balls = std::min(state.balls, mostBallsImagined);
    flyBalls(world, Beats{20} * well.h * beatsPerPixel);
    return worthOf(state);
}

Point bestTarget(const Setup& setup, const State& seen, BotState& botState) {
    const int tries = 2 + (40 / (botState.skill.error + 1));
    Point best;
    int bestWorth = INT32_MIN;
    for (int tried = 0; tried < tries; ++tried) {
        // One in each of so many sectors of the half circle.
        const int across = ((2000 * tried) + botState.random.below(2000)) / tries - 1000;
        const Exact way = aimAlong(across, std::abs(across) - 1100);
        const Point target =
            pixelOf(fineOf(seen.launch)) +
            Point{way.x * aimingDistance / ballPace, way.y * aimingDistance / ballPace};
        if (const int worth = worthOfAim(setup, seen, target, botState); worth > bestWorth) {
            best = target;
            bestWorth = worth;
        }
    }
    return best;
}

} // namespace

// The game waits for the player, so the delay only slows the pilot down.
Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState) {
    const Input fire = own.held.holds(Button::Fire) ? Input{} : Input{}.with(Button::Fire);
    if (own.offer.isOpen()) {
        return own.offer.steer(botState);
    }
    if (own.phase == Phase::Flying) {
        return own.hurry < 200 && own.clock > Beats{well.h} * beatsPerPixel ? fire : Input{};
    }
    if (own.phase != seen.phase || own.phase == Phase::Dropping) {
        return {};
    }
    if (own.phase == Phase::Offering) {
        return towards(0, own.held.down() == 0 ? -1 : 0);
    }
    if (botState.memo != own.round) {
        botState.memo = own.round;
        botState.goal = bestTarget(setup, seen, botState);
        botState.goal.x += botState.blur();
        botState.untilThought = ticksPerSecond / 2;
        return Input{}.pointingAt(botState.goal, setup.stage->scene.size);
    }
    return expired(botState.untilThought) ? fire : Input{};
}

} // namespace pr::sim::volley
