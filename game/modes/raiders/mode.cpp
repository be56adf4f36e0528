#include "modes/raiders/drawing.h"
#include "modes/raiders/rules.h"
#include "sim/common_state.h"
#include "sim/rules.h"

namespace pr::sim::raiders {
namespace {

constexpr int mostQuickening = 45;

Status statusOf(const Setup& setup, const State& state) {
    return state.cannon.statusIn(setup.parts, state);
}

std::vector<Survivor> survivorsOf(const Setup& setup, const State& state) {
    const auto isWalledIn = [&](const Alien& alien) {
        const Rect box = pixelsOf(alien.hitBox());
        for (int x = box.x; x < box.right(); ++x) {
            const Rect line = Rect::between(x, box.bottom(), x + 1, setup.settings.cannonLine);
            if (std::ranges::none_of(setup.blocks, [&](const Block& block) {
                    return block.kind.indestructible && block.box.overlaps(line);
                })) {
                return false;
            }
        }
        return true;
    };
    return survivorsAmong(state.aliens, setup.reach(), std::not_fn(&Alien::isSummoned), isWalledIn);
}

Presentation presentationOf(const Setup& setup, const State& state) {
    static constexpr std::array<std::string_view, 4> endings{"", "shot", "burnt", "abducted"};
    const Settings& settings = setup.settings;
    const bool abducted = state.ending == Ending::Abducted;
    const bool hums = abducted || (state.isRunning() && state.saucer.flying);
    const int kills = state.formation.kills + state.formation.rage;
    Presentation shown = state.presentation(settings.sounds);
    showChain(settings, state, shown.hud);
    state.offer.show(settings.upgrades, shown.hud);
    // With upgrades, an endless level counts on through its laps.
    shown.hud.tally = settings.endless && !settings.upgrades.all.empty()
                          ? Tally{"wave", state.wavesCleared + 1}
                          : tallyOf(state.waves);
    shown.camera = {{},
                    pixelOf(state.cannon.position),
                    settings.sprites.cannon,
                    settings.viewZoom,
                    settings.viewTop,
                    Rect::between(settings.fieldLeft() - 2, 0, settings.fieldRight() + 2,
                                  settings.scene.size.h)};
    shown.sound.tempo = 100 + (mostQuickening * kills / std::max(1, kills + state.living));
    shown.sound.hum = hums ? settings.sounds.saucer : "";
    shown.epilogue.cue = endings[static_cast<int>(state.ending)];
    shown.epilogue.length = abducted ? abductionLength() : usualEpilogue;
    return withScript(setup.parts, state, shown);
}

/// The share of the formation's hit points that is gone.
int progressOf(const Setup& /*setup*/, const State& state) {
    std::int64_t whole = 0;
    std::int64_t left = 0;
    for (const Alien& alien : state.aliens) {
        if (alien.isSummoned()) {
            continue;
        }
        whole += alien.kind->hp;
        left += alien.life == Enemy::Life::Gone ? 0 : alien.hp;
    }
    return shareOf(whole - left, whole);
}

Crowd crowdIn(const Setup& setup, const State& state) {
    Crowd crowd = crowdOf(state.aliens, state.combat, fine(setup.settings.scene.rect()),
                          [](const Alien& alien) { return kindOf(alien).isBoss(); });
    crowd.shots += static_cast<int>(std::ranges::count_if(state.shots, &Shot::hostile));
    return crowd;
}

constexpr Rules<Setup, State> rules{startState, step, statusOf, presentationOf, progressOf,
                                    hashOf,     draw, steer,    survivorsOf,    crowdIn};

} // namespace

const Mode& mode() {
    static const Mode raiders{
        .schema = schema(),
        .controls = {{{Button::Left, Button::Right}, "Move"}, {{Button::Fire}, "Fire"}},
        .start = GameFromRules<rules>::start,
        .check = check,
        .words = {"wave", "{1} waves", "BONUS STAGE", "PERFECT!", "EXTRA LIFE", "FAST SHOTS",
                  "FAST TREADS", "SHIELD", "Shot to pieces", "Burnt by a fireball",
                  "The raiders have landed"},
        .rank = 1};
    return raiders;
}

} // namespace pr::sim::raiders
