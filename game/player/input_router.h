#pragma once

#include "player/context.h"

namespace pr::player {

/// Takes what the keyboard, gamepads and pointer do, and gives it to the top screen as commands, or
/// to the game as buttons.
class InputRouter {
public:
    explicit InputRouter(Context& context) : m_context(context) {}

    void keyPressed(const KeyPress& press);
    void keyReleased(int source) { m_context.controls().release(source); }
    void padChanged(const PadEvent& event);
    /// `at` is in the scene.
    void pointer(Point at, bool isClick);
    void pointerReleased() { m_context.controls().release(pointerSource); }
    /// Whether the pointer should be visible.
    bool needsPointer() const;

private:
    static constexpr int pointerSource = INT32_MIN;

    void giveToScreen(const KeyPress& press);

    Context& m_context;
};

/// Whether this is a fresh press of a letter that keeps its own use, not being bound to another.
bool isShortcut(const KeyPress& press, int letter, const store::Preferences& preferences);

} // namespace pr::player
