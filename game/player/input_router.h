#pragma once

#include "player/context.h"

namespace pr::player {

/// Takes what the keyboard, gamepads and the mouse's other buttons do, and gives it to the top
/// screen as commands, or to the game as buttons.
class InputRouter {
public:
    explicit InputRouter(Context& context) : m_context(context) {}

    void keyPressed(KeyPress press);
    void keyReleased(int source);
    void padChanged(const PadEvent& event);
    void rightClick();
    /// One notch down (1) or up (-1).
    void turnWheel(int step);

private:
    bool handleEverywhere(const KeyPress& press);
    void giveToScreen(Screen& screen, const KeyPress& press);
    bool useHotkey(Screen& screen, const KeyPress& press);
    void command(Screen& screen, Command command);

    Context& m_context;
};

/// Whether this is a fresh press of a letter that keeps its own use, not being bound to another.
bool isShortcut(const KeyPress& press, int letter, const store::Preferences& preferences);

/// Starts a press, and says whether it is to act. Every device's presses come through here.
/// One that `isDeliberate` has no use in play, so nobody hammers it by accident.
bool admitPress(Context& context, int source, Device device, bool isDeliberate = false);
/// Lets the top screen handle what a source has done.
void actFor(Context& context, int source, const std::function<void(Screen&)>& handle);
/// Activates it, or for a `step` of -1 or 1 adjusts it, with the sound of that.
void useAction(Context& context, const ui::Action& action, int step = 0);

} // namespace pr::player
