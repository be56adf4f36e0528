#include "player/input_router.h"

#include "player/screens/screens.h"

#include <array>

namespace pr::player {
namespace {

using sim::Button;

/// By Action, and by PadButton for the first five.
constexpr std::array gameButtons{Button::Left, Button::Right, Button::Up, Button::Down,
                                 Button::Fire};
/// They stand in for the directions, unless they are bound to something.
constexpr std::array spareKeys{'A', 'D', 'W', 'S'};

std::optional<Command> commandFor(int key, const store::Preferences& preferences) {
    static const std::map<int, Command> fixed{
        {keys::left, Command::Left},    {keys::right, Command::Right},
        {keys::up, Command::Up},        {keys::down, Command::Down},
        {keys::enter, Command::Accept}, {keys::keypadEnter, Command::Accept},
        {keys::space, Command::Accept}, {keys::escape, Command::Back}};
    if (key == preferences.key(store::Action::Pause)) {
        return Command::Pause;
    }
    if (const auto found = fixed.find(key); found != fixed.end()) {
        return found->second;
    }
    const auto index = std::ranges::find(preferences.keys, key) - preferences.keys.begin();
    return index < std::ssize(gameButtons) ? std::optional(static_cast<Command>(index))
                                           : std::nullopt;
}

std::optional<Button> buttonFor(int key, const store::Preferences& preferences) {
    const auto bound = std::ranges::find(preferences.keys, key) - preferences.keys.begin();
    if (bound < std::ssize(preferences.keys)) {
        return bound < std::ssize(gameButtons) ? std::optional(gameButtons[bound]) : std::nullopt;
    }
    const auto spare = std::ranges::find(spareKeys, key) - spareKeys.begin();
    return spare < std::ssize(spareKeys) ? std::optional(gameButtons[spare]) : std::nullopt;
}

} // namespace

bool isShortcut(const KeyPress& press, int letter, const store::Preferences& preferences) {
    return press.key == letter && !press.isRepeat && !preferences.binds(letter);
}

void InputRouter::keyPressed(const KeyPress& press) {
    if (press.key == 'Q' && press.withControl) {
        m_context.host().quit();
    } else if (press.key == 'V' && press.withControl && !m_context.screens().top().isPlaying() &&
               !m_context.options().isPlaytest) {
        openChallenge(m_context, m_context.host().clipboardText());
    } else if (press.key == keys::f3) {
        bool& isShown = m_context.options().showsFrameTimes;
        isShown = press.isRepeat ? isShown : !isShown;
    } else if (press.key == keys::enter && press.withAlt) {
        giveToScreen({keys::f11, press.text, press.source, press.isRepeat});
    } else {
        giveToScreen(press);
    }
}

void InputRouter::giveToScreen(const KeyPress& press) {
    m_context.notices().remark.clear();
    const auto button = buttonFor(press.key, *m_context.settings());
    if (button) {
        m_context.controls().press(press.source, *button);
    }
    m_context.screens().dispatch([&](Screen& screen) {
        if (screen.onKey(press)) {
            return;
        }
        if (const auto command = commandFor(press.key, *m_context.settings())) {
            if (!press.isRepeat || *command <= Command::Down) {
                screen.onCommand(*command);
            }
        } else if (press.key == 'M' && !press.isRepeat) {
            m_context.toggle(&store::Preferences::muted);
            m_context.notices().remark = m_context.settings()->muted ? "Sound off" : "Sound on";
        } else if (press.key == keys::f11 && !press.isRepeat) {
            m_context.toggle(&store::Preferences::fullScreen);
        }
    });
}

void InputRouter::padChanged(const PadEvent& event) {
    using Type = PadEvent::Type;
    const int index = static_cast<int>(event.button);
    const int source = -1 - index;
    if (event.type == Type::Connected) {
        m_context.notices().remark = event.name + " connected";
    } else if (event.type == Type::Disconnected) {
        m_context.screens().interrupt();
        m_context.notices().remark = "Gamepad disconnected";
    } else if (event.type == Type::Released) {
        m_context.controls().release(source);
    } else {
        m_context.notices().remark.clear();
        if (event.button == PadButton::Start) {
            m_context.screens().command(Command::Pause);
            return;
        }
        // While a level runs, every face button fires.
        const bool isPlaying = m_context.screens().top().mode() != nullptr;
        m_context.controls().press(source,
                                   gameButtons[std::min(index, static_cast<int>(PadButton::A))]);
        if (event.button != PadButton::Other && (!isPlaying || event.button != PadButton::B)) {
            m_context.screens().command(static_cast<Command>(index));
        }
    }
}

void InputRouter::pointer(Point at, bool isClick) {
    if (const sim::Mode* mode = m_context.screens().top().mode()) {
        std::optional<Button> button;
        if (mode->takesPointer) {
            m_context.controls().point(at, m_context.screens().scene().sceneSize());
            button = Button::Fire;
        }
        for (const sim::ScreenButton& each : mode->screenButtons) {
            button = each.area.contains(at) ? each.button : button;
        }
        if (button && isClick) {
            m_context.controls().press(pointerSource, *button);
            return;
        }
    }
    m_context.screens().dispatch([&](Screen& screen) { screen.onPointer(at, isClick); });
}

bool InputRouter::needsPointer() const {
    const sim::Mode* mode = m_context.screens().top().mode();
    return !mode || mode->takesPointer || !mode->screenButtons.empty();
}

} // namespace pr::player
