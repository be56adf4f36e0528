#include "player/screens/captions.h"

#include "sim/awards.h"

#include <bit>

namespace pr::player {

using namespace ui;

std::string keyName(const Context& context, int key) {
    static constexpr std::array arrows{"←", "↑", "→", "↓"};
    return key >= keys::left && key <= keys::down ? arrows[key - keys::left]
           : key == keys::space                   ? context.say("key_space")
           : key == keys::escape                  ? context.say("key_escape")
           : key == keys::enter                   ? context.say("key_enter")
                                                  : context.host().keyName(key);
}

std::string inputName(const Context& context, Command command) {
    const store::Preferences usual;
    const bool isPad = context.device() == Device::Gamepad;
    const store::Preferences& chosen = isPad ? usual : *context.settings();
    if (context.device() == Device::Touch) {
        return {};
    }
    switch (command) {
    case Command::Accept:
        return isPad ? context.say("pad_a") : keyName(context, keys::space);
    case Command::Back:
        return isPad ? context.say("pad_b") : keyName(context, keys::escape);
    case Command::Pause:
        return isPad ? context.say("pad_start")
                     : keyName(context, chosen.key(store::Action::Pause));
    default:
        return keyName(context, chosen.keys.at(static_cast<int>(command)));
    }
}

std::string inputName(const Context& context, sim::Button button) {
    const int index = std::countr_zero(static_cast<std::uint8_t>(button));
    if (context.device() == Device::Keyboard) {
        return keyName(context, context.settings()->keys.at(index));
    }
    const bool isPad = context.device() == Device::Gamepad;
    if (button == sim::Button::Fire) {
        return isPad ? context.say("pad_a") : context.say("fire_button");
    }
    if (button == sim::Button::Bomb) {
        return isPad ? context.say("pad_b") : context.say("bomb_button");
    }
    if (button == sim::Button::Focus) {
        return isPad ? context.say("pad_x") : "";
    }
    return isPad ? context.say("pad_stick") : keyName(context, store::Preferences().keys.at(index));
}

std::string withInput(const Context& context, Command command, const std::string& label) {
    const std::string input = inputName(context, command);
    return input.empty() ? label : context.say("control", {input, label});
}

bool hasShortcut(const Context& context, char letter) {
    return context.device() == Device::Keyboard && !context.settings()->binds(letter);
}

std::string difficultyName(const Context& context, sim::Difficulty difficulty) {
    static constexpr std::array<WordKey, 3> names{"easy", "normal", "hard"};
    return context.say(names.at(static_cast<int>(difficulty)));
}

std::string captionOfMedal(const Words& say, int medal, const sim::Awards& awards) {
    return medal == sim::ClearedMedal ? say("medal_win")
           : medal == sim::ScoreMedal ? say("medal_score", {std::to_string(awards.medalScore)})
           : awards.medalSeconds > 0
               ? say("medal_unhurt_in", {sim::clockText(awards.medalSeconds * sim::ticksPerSecond)})
               : say("medal_unhurt");
}

Box outcomeOf(const Kit& kit, const sim::Run& run, Box hint) {
    const sim::Outcome outcome = run.game().status().outcome;
    if (outcome == sim::Outcome::Running) {
        return {};
    }
    const bool isWon = outcome == sim::Outcome::Won;
    Box verdict = isWon ? textBox(kit.say("level_won"), kit.colours.success, Align::Centre, 3)
                        : textBox(kit.say.ofMode(run.game().presentation().epilogue.verdict),
                                  kit.colours.danger, Align::Centre, 2);
    verdict.sizedLines = isWon ? 1 : 2;
    return column({std::move(verdict), isWon ? Box{} : std::move(hint)}, kit.gap)
        .padded({0, kit.pad})
        .painted([width = kit.room.area.w](Pen& pen, Rect area, bool) {
            pen.fill({-1, area.y, width + 2, area.h}, faded(pen.colours().background, 200));
        });
}

Box flashNotice(const Kit& kit, Context& context) {
    const bool hasKey = hasShortcut(context, 'F');
    Box notice =
        context.settings()->flashes
            ? kit.banner(hasKey ? kit.say("flashes_key") : kit.say("flashes_options"),
                         kit.colours.heading)
            : kit.banner(hasKey ? kit.say("no_flashes_key") : kit.say("no_flashes_options"),
                         kit.colours.faint);
    return std::move(notice).named(
        "flashes", {.activate = [&context] { context.toggle(&store::Preferences::flashes); },
                    .hotkey = 'F',
                    .by = Action::By::Hotkey});
}

} // namespace pr::player
