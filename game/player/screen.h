#pragma once

#include "audio/mixer.h"
#include "player/fingers.h"
#include "player/layout/cursor.h"
#include "player/layout/kit.h"

namespace pr::player {

/// What keyboard, mouse and gamepad can all say to a menu.
enum class Command { Left, Right, Up, Down, Accept, Back, Pause };

/// One of a ScreenStack. The highest that has a scene gives it, and the music; the
/// highest of all is laid out over that scene, and alone gets ticks and input.
class Screen {
public:
    virtual ~Screen() = default;

    virtual bool hasScene() const { return false; }
    virtual void drawScene(ui::Pen& /*pen*/) {}
    virtual audio::Loops loops() const { return {}; }

    /// Asked for afresh at each use, so it always shows the present values. An action of the
    /// outermost box is for a press beside all others.
    virtual ui::Box content(const ui::Kit& /*kit*/) { return {}; }
    /// Whether Up and Down go through its boxes in their order, wherever those stand.
    virtual bool isList() const { return false; }
    /// Over its content.
    virtual void drawOver(ui::Pen& /*pen*/) {}

    /// Only an animated screen gets ticks. Under any other, the program sleeps.
    virtual bool isAnimated() const { return false; }
    virtual void tick(sim::Input /*input*/) {}
    /// These two say whether they have used it. If not, it works the content.
    virtual bool onCommand(Command /*command*/) { return false; }
    virtual bool onKey(const KeyPress& /*press*/) { return false; }
    /// For Esc, a right click or the B button.
    virtual void goBack() {}
    /// Before any press or move is dealt with.
    virtual void onActivity() {}
    /// The window has lost the focus, the phone has been turned, or a gamepad is gone.
    virtual void onInterruption() {}
    virtual bool takesText() const { return false; }
    /// Whether a level is running, which nothing should disturb.
    virtual bool isPlaying() const { return false; }
    /// The level that takes the player's input now, if any does.
    virtual std::optional<Playfield> playfield() const { return {}; }
    /// What R does here, and on every screen over this one. Empty for nothing.
    virtual std::function<void()> retry() const { return {}; }

    ui::Cursor& cursor() { return m_cursor; }

private:
    ui::Cursor m_cursor;
};

using ScreenPtr = std::shared_ptr<Screen>;

} // namespace pr::player
