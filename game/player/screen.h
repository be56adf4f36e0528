#pragma once

#include "audio/mixer.h"
#include "player/input_events.h"
#include "player/view/pen.h"
#include "sim/input.h"
#include "sim/mode.h"

namespace pr::player {

/// What keyboard, mouse and gamepad can all say to a menu.
enum class Command { Left, Right, Up, Down, Accept, Back, Pause };

/// One of a ScreenStack. The highest that has a scene gives it, and the music; the
/// highest of all is drawn over that scene, and alone gets ticks and input.
class Screen {
public:
    virtual ~Screen() = default;

    virtual bool hasScene() const { return false; }
    /// drawScene() draws in these pixels, and draw() in the menus'.
    virtual Size sceneSize() const { return ui::menuSize; }
    virtual void drawScene(ui::Pen& /*pen*/) {}
    virtual audio::Loops loops() const { return {}; }

    virtual void draw(ui::Pen& /*pen*/) {}
    /// Only an animated screen gets ticks. Under any other, the program sleeps.
    virtual bool isAnimated() const { return false; }
    virtual void tick(sim::Input /*input*/) {}
    virtual void onCommand(Command /*command*/) {}
    /// Whether the key has been used.
    virtual bool onKey(const KeyPress& /*press*/) { return false; }
    virtual void onPointer(Point /*at*/, bool /*isClick*/) {}
    /// The window has lost the focus, or a gamepad is gone.
    virtual void onInterruption() {}
    virtual bool takesText() const { return false; }
    /// Whether a level is running, which nothing should disturb.
    virtual bool isPlaying() const { return false; }
    /// The mode whose level takes the player's input now, if any does.
    virtual const sim::Mode* mode() const { return nullptr; }
};

using ScreenPtr = std::shared_ptr<Screen>;

} // namespace pr::player
