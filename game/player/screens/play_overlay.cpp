#include "player/screens/play_overlay.h"

#include "player/layout/hud.h"
#include "player/screens/captions.h"
#include "player/screens/level_place.h"
#include "player/screens/touch_buttons.h"

namespace pr::player {
namespace {

using namespace ui;

Box retryHint(const Kit& kit, const Context& context, const std::function<void()>& retry) {
    if (context.device() == Device::Touch) {
        return kit.snug(kit.tapButton("try_again", kit.say("try_again"), retry));
    }
    return hasShortcut(context, 'R') ? kit.text(kit.say("retry_key")) : Box{};
}

Box questionPanel(const Kit& kit, const Context& context, const sim::Hud& hud,
                  const std::function<void(Command)>& answer) {
    const auto button = [&](const char* name, Command command, const std::string& label) {
        return kit.tapButton(name, withInput(context, command, label),
                             std::bind_front(answer, command));
    };
    const std::string question = kit.say.ofMode(hud.question, {std::to_string(hud.price)});
    const Box answers = grid(
        {button("yes", Command::Up, kit.say("yes")), button("no", Command::Down, kit.say("no"))},
        kit.gap, -2);
    return kit.panel(column({textBox(question, kit.colours.success), answers}, kit.pad))
        .atMost(24 * kit.room.line);
}

Box offerPanel(const Kit& kit, const Context& context, const RunView& view,
               const std::function<void(Command)>& answer) {
    static constexpr std::array commands{Command::Left, Command::Up, Command::Right};
    std::vector<Box> choices;
    for (const sim::Hud::Choice& choice : view.run().game().presentation().hud.offer) {
        const Command command = commands.at(choices.size());
        const std::string title =
            choice.title.empty() ? kit.say("upgrade") : std::string(choice.title);
        Box face = column({row({iconOf(kit, view, choice.icon, 3 * kit.room.line)}),
                           textBox(withInput(context, command, title), kit.colours.bright),
                           textBox(std::string(choice.note), kit.colours.text), spacer()},
                          kit.gap);
        choices.push_back(
            kit.button("upgrade " + std::to_string(choices.size()), std::move(face),
                       {.activate = std::bind_front(answer, command), .by = Action::By::Pointer}));
    }
    const int columns = kit.room.isUpright() ? 1 : static_cast<int>(choices.size());
    return kit
        .panel(column(
            {kit.heading(kit.say("choose_upgrade")), grid(std::move(choices), kit.gap, columns)},
            kit.pad))
        .atMost(40 * kit.room.line);
}

} // namespace

Box PlayOverlay::content(const Kit& kit, Context& context, const RunView& view) const {
    const sim::Run& run = view.run();
    const sim::Hud hud = run.game().presentation().hud;
    const bool isTouch = context.device() == Device::Touch;
    const Playfield field = playfieldOf(context, run);
    const Fingers& fingers = context.controls().fingers();
    HudExtras extras{bestScore};
    if (run.levelIsOver()) {
        extras.middle =
            view.isBurning()
                ? Box{}
                : awayFromPlayer(kit, field,
                                 outcomeOf(kit, run, retryHint(kit, context, restartLevel)));
    } else if (hud.offer.size() > 0) {
        extras.middle = column({offerPanel(kit, context, view, answer)});
    } else if (!hud.question.empty()) {
        extras.middle = column({questionPanel(kit, context, hud, answer)});
    } else {
        const Box number =
            textBox(count > 0 ? std::to_string(count) : "", kit.colours.heading, Align::Centre, 4);
        extras.middle = column({column({number}).shared(),
                                isTouch && context.settings()->touchButtons
                                    ? touchButtonsOf(kit, *field.mode, fingers.held())
                                : isTouch && field.mode->uses(sim::Button::Bomb)
                                    ? row({bombButton(kit, *field.mode, fingers.held()), spacer()})
                                    : Box{}});
    }
    // A click elsewhere pauses too, unless it aims.
    if (isTouch || field.mode->gesture == sim::Gesture::Aim) {
        extras.corner = pauseButton(kit, pause);
    }
    if (fingers.isAiming()) {
        extras.foot = kit.banner(kit.say("call_off"),
                                 fingers.isCallingOff() ? kit.colours.danger : kit.colours.faint);
    }
    Box all = hudOf(kit, view, std::move(extras));
    if (run.levelIsOver()) {
        return std::move(all).named("ending", {.activate = skipEnding, .by = Action::By::Pointer});
    }
    return all;
}

} // namespace pr::player
