#include "modes/volley/rules.h"
#include "sim/rules.h"

namespace pr::sim::volley {
namespace {

constexpr const char* offer = "Spend {1} of your stars on a second chance?";

Status statusOf(const Setup& /*setup*/, const State& state) {
    Status result = state.status();
    result.stars = state.stars;
    result.starsSpent = state.starsSpent;
    return result;
}

Presentation presentationOf(const Setup& setup, const State& state) {
    constexpr int mostQuickening = 20;
    Presentation shown = state.presentation(setup.settings.sounds);
    shown.hud.tally = {"round", state.round, setup.settings.endless ? 0 : setup.settings.goal,
                       "Goal: round {1}"};
    if (setup.targets > 0 && !setup.settings.endless) {
        shown.hud.tally = {"targets", state.targetsDestroyed, setup.targets, "Goal: {1} targets"};
    }
    shown.hud.multiplier = state.phase == Phase::Flying ? state.kills + 1 : 1;
    shown.camera.playerShape = setup.settings.ball;
    shown.hud.question = state.phase == Phase::Offering && state.isRunning() ? offer : "";
    state.offer.show(setup.settings.upgrades, shown.hud);
    shown.hud.price = setup.settings.secondChance;
    shown.camera.field = well.grown(6);
    shown.camera.player = pixelOf(fineOf(state.launch));
    shown.sound.tempo = 100 + std::min(mostQuickening, state.round);
    if (state.outcome == Outcome::Lost) {
        // The defeat is where the ship came down.
        const auto landed = std::ranges::find_if(state.items, isGrounded);
        shown.camera.player = landed == state.items.end() ? shown.camera.player : landed->at;
    }
    return shown;
}

int progressOf(const Setup& setup, const State& state) {
    if (setup.targets == 0) {
        return shareOf(state.round - 1, setup.settings.goal);
    }
    // Half of the progress comes from surviving rounds, and half from destroying targets.
    const int rounds = std::min(wholeWay, state.round * 20);
    return (rounds + shareOf(state.targetsDestroyed, setup.targets)) / 2;
}

std::vector<LevelWarning> check(const Stage& stage) {
    const Setup setup(std::make_shared<Stage>(stage), Difficulty::Normal);
    std::vector<LevelWarning> warnings = checkUpgrades(stage, dialProperties());
    for (const StageKind& kind : stage.kinds) {
        if (kind.role == upgradeRole && read<Upgrade>(stage, kind.properties).gives >= 0) {
            warnings.push_back({.cause = "volley has no pickups to give", .kind = kind.name});
        }
    }
    const auto firstItem = [&](const char* cause, const auto& isWrong) {
        if (const auto item = std::ranges::find_if(setup.painted, isWrong);
            item != setup.painted.end()) {
            warnings.push_back({rowsLayer, item->at, cause});
        }
    };
    firstItem("this reaches out of the well", [](const Item& item) {
        return item.at.x - item.radius < well.x || item.at.x + item.radius > well.right();
    });
    firstItem("this starts in the ground row, so it is left out", isGrounded);
    firstItem("this lies so high that the level is won before it comes down",
              [&](const Item& item) {
                  return !setup.settings.endless && setup.targets == 0 &&
                         item.at.y + ((setup.settings.goal - 2) * rowPitch) < well.y + rowPitch;
              });
    return warnings;
}

Crowd crowdIn(const Setup& /*setup*/, const State& state) {
    Crowd crowd;
    for (const Item& item : state.items) {
        if (item.effect == Effect::Ship && item.points > 0) {
            ++crowd.targets;
            crowd.shots += item.charge > 0 ? 1 : 0;
            crowd.hasBoss = crowd.hasBoss || item.isBoss();
        }
    }
    return crowd;
}

constexpr Rules<Setup, State> rules{startState, step, statusOf, presentationOf, progressOf,
                                    hashOf,     draw, steer,    nullptr,        crowdIn};

} // namespace

const Mode& mode() {
    static const Mode volley{
        .schema = schema(),
        .controls = {{{Button::Left, Button::Right}, "Aim"}, {{Button::Fire}, "Fire, then hurry"}},
        .start = GameFromRules<rules>::start,
        .check = check,
        .hint = "No ship may cross the dashed line.",
        .mouseHint = "Or point and click.",
        .words = {"round", "Goal: round {1}", "targets", "Goal: {1} targets", offer, "ALL CLEAR!",
                  rayBroken, ballsLost, underPar, "Out of balls", "The ships have landed"},
        .gesture = Gesture::Aim,
        .resumes = true,
        .tintOnTitle = tintOnTitle,
        .rank = 2};
    return volley;
}

} // namespace pr::sim::volley
