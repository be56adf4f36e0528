#include "player/input_router.h"

#include "loader/pack_loader.h"
#include "player/screens/screens.h"

#include <array>

namespace pr::player {
namespace {

using sim::Button;

/// By Action. The first five are also by PadButton, and by Command.
constexpr std::array gameButtons{Button::Left, Button::Right, Button::Up,  Button::Down,
                                 Button::Fire, Button::Focus, Button::Bomb};
/// The keys in these places stand in for the directions, unless they are bound to something.
constexpr std::array spareKeys{'A', 'D', 'W', 'S'};

constexpr int rightButtonSource = PressGuard::pointer + 1;

/// A letter of another alphabet stands for the Latin one in its place.
int latinKeyOf(const KeyPress& press, const store::Preferences& preferences) {
    constexpr int firstGreekLetter = 0x370;
    const bool isForeign = press.key >= firstGreekLetter && press.key < keys::escape;
    return isForeign && press.place > 0 && !preferences.binds(press.key) ? press.place : press.key;
}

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
    return index <= static_cast<int>(store::Action::Fire)
               ? std::optional(static_cast<Command>(index))
               : std::nullopt;
}

std::optional<Button> buttonFor(const KeyPress& press, const store::Preferences& preferences) {
    const auto bound = std::ranges::find(preferences.keys, press.key) - preferences.keys.begin();
    if (bound < std::ssize(preferences.keys)) {
        return bound < std::ssize(gameButtons) ? std::optional(gameButtons[bound]) : std::nullopt;
    }
    const auto spare = std::ranges::find(spareKeys, press.place != 0 ? press.place : press.key) -
                       spareKeys.begin();
    return spare < std::ssize(spareKeys) ? std::optional(gameButtons[spare]) : std::nullopt;
}

} // namespace

bool isShortcut(const KeyPress& press, int letter, const store::Preferences& preferences) {
    return press.key == letter && !press.isRepeat && !preferences.binds(letter);
}

bool admitPress(Context& context, int source, Device device, bool isDeliberate) {
    using enum PressGuard::Care;
    ScreenStack& screens = context.screens();
    const auto field = screens.top().playfield();
    const auto care = isDeliberate                                ? Action
                      : !field                                    ? Menu
                      : field->mode->gesture == sim::Gesture::Aim ? Shot
                                                                  : Action;
    if (!screens.guard().press(source, context.host().now(), care)) {
        return false;
    }
    context.options().device = device;
    context.notices().remark.clear();
    actFor(context, source, std::mem_fn(&Screen::onActivity));
    return screens.guard().isLive(source);
}

void actFor(Context& context, int source, const std::function<void(Screen&)>& handle) {
    context.screens().guard().setCause(source);
    context.screens().dispatch(handle);
    context.screens().guard().setCause({});
}

void useAction(Context& context, const ui::Action& action, int step) {
    if (step == 0 && action.activate) {
        context.mixer().play(store::menuSelectSound);
        action.activate();
    } else if (action.adjust) {
        action.adjust(step == 0 ? 1 : step);
        context.mixer().play(store::menuMoveSound);
    }
}

void InputRouter::keyPressed(KeyPress press) {
    press.key = press.key == keys::enter && press.withAlt
                    ? keys::f11
                    : latinKeyOf(press, *m_context.settings());
    const bool isDeliberate =
        !buttonFor(press, *m_context.settings()) && !commandFor(press.key, *m_context.settings());
    const bool isComposed = press.key == 0;
    if (isComposed ||
        (press.isRepeat ? m_context.screens().guard().isLive(press.source)
                        : admitPress(m_context, press.source, Device::Keyboard, isDeliberate))) {
        actFor(m_context, press.source, [&](Screen& screen) {
            if (!handleEverywhere(press)) {
                giveToScreen(screen, press);
            }
        });
    }
}

void InputRouter::keyReleased(int source) {
    m_context.controls().release(source);
    m_context.screens().guard().release(source, m_context.host().now());
}

bool InputRouter::handleEverywhere(const KeyPress& press) {
    if (press.key == 'Q' && press.withControl) {
        m_context.host().quit();
    } else if (press.key == 'V' && press.withControl && !m_context.screens().top().isPlaying() &&
               !m_context.options().isPlaytest) {
        enterChallenge(m_context);
    } else {
        return false;
    }
    return true;
}

void InputRouter::giveToScreen(Screen& screen, const KeyPress& press) {
    const store::Preferences& preferences = *m_context.settings();
    if (const auto button = buttonFor(press, preferences);
        button && screen.playfield() &&
        (*button <= Button::Fire || screen.playfield()->mode->uses(*button))) {
        m_context.controls().press(press.source, *button);
    }
    if (screen.onKey(press) || useHotkey(screen, press)) {
        return;
    }
    if (const auto meant = commandFor(press.key, preferences)) {
        if (!press.isRepeat || *meant <= Command::Down) {
            command(screen, *meant);
        }
    } else if (const auto retry = m_context.screens().retry();
               retry && isShortcut(press, 'R', preferences)) {
        retry();
    } else if (isShortcut(press, 'M', preferences)) {
        m_context.toggle(&store::Preferences::muted);
        m_context.notices().remark =
            preferences.muted ? m_context.say("sound_off") : m_context.say("sound_on");
    } else if (press.key == keys::f11 && !press.isRepeat) {
        m_context.toggle(&store::Preferences::fullScreen);
    } else if (press.key == keys::f3 && !press.isRepeat) {
        m_context.options().showsFrameTimes = !m_context.options().showsFrameTimes;
    }
}

bool InputRouter::useHotkey(Screen& screen, const KeyPress& press) {
    if (press.key < 'A' || press.key > 'Z' || screen.playfield()) {
        return false;
    }
    const ui::Layout layout = m_context.layOut(screen);
    const auto item = std::ranges::find_if(layout.items(), [&](const ui::Layout::Item& each) {
        return isShortcut(press, each.box->action.hotkey, *m_context.settings());
    });
    if (item != layout.items().end()) {
        useAction(m_context, item->box->action);
    }
    return item != layout.items().end();
}

void InputRouter::command(Screen& screen, Command command) {
    static constexpr std::array<Point, 4> ways{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    if (screen.onCommand(command)) {
        return;
    }
    if (command == Command::Back || command == Command::Pause) {
        screen.goBack();
        return;
    }
    const ui::Layout layout = m_context.layOut(screen);
    const ui::Layout::Item* chosen = layout.find(screen.cursor().chosen());
    const Point way = command == Command::Accept ? Point{} : ways[static_cast<int>(command)];
    if (chosen && way.y == 0 && (way.x == 0 || chosen->box->action.adjust)) {
        useAction(m_context, chosen->box->action, way.x);
    } else if (way != Point{} && screen.cursor().move(layout, way, screen.isList())) {
        m_context.mixer().play(store::menuMoveSound);
    }
}

void InputRouter::padChanged(const PadEvent& event) {
    using Type = PadEvent::Type;
    const int index = static_cast<int>(event.button);
    const int source = -1 - index;
    if (event.type == Type::Connected) {
        m_context.notices().remark = m_context.say("pad_connected", {event.name});
    } else if (event.type == Type::Disconnected) {
        m_context.screens().interrupt();
        m_context.notices().remark = m_context.say("pad_gone");
    } else if (event.type == Type::Released) {
        keyReleased(source);
    } else if (admitPress(m_context, source, Device::Gamepad)) {
        actFor(m_context, source, [&](Screen& screen) {
            if (event.button == PadButton::Start) {
                command(screen, Command::Pause);
            } else if (screen.playfield()) {
                // While a level runs, every face button fires that has no other use.
                const Button own = event.button == PadButton::B       ? Button::Bomb
                                   : event.button == PadButton::Other ? Button::Focus
                                                                      : gameButtons[index];
                m_context.controls().press(source, event.button <= PadButton::A ||
                                                           screen.playfield()->mode->uses(own)
                                                       ? own
                                                       : Button::Fire);
            } else if (event.button != PadButton::Other) {
                command(screen, static_cast<Command>(index));
            }
        });
    }
}

void InputRouter::rightClick() {
    if (admitPress(m_context, rightButtonSource, Device::Keyboard)) {
        actFor(m_context, rightButtonSource,
               [this](Screen& screen) { command(screen, Command::Back); });
    }
    keyReleased(rightButtonSource);
}

void InputRouter::turnWheel(int step) {
    m_context.screens().dispatch([&](Screen& screen) {
        if (m_context.layOut(screen).overflow() > 0) {
            screen.cursor().scroll += 3 * m_context.room().line * step;
        } else if (screen.isList() || (screen.hasScene() && !screen.isPlaying())) {
            command(screen, step < 0 ? Command::Up : Command::Down);
        }
    });
}

} // namespace pr::player
