#pragma once

#include "player/input_router.h"

namespace pr::player {

/// Where the scene and the touch controls lie. They never overlap.
struct TouchLayout {
    picture::DeviceRect scene;
    /// Device pixels for each pixel of the controls' art.
    int zoom = 1;
    /// The cross of directions, for the left thumb, and the button for the right.
    picture::DeviceRect cross;
    picture::DeviceRect fire;
    picture::DeviceRect pause;
    picture::DeviceRect fullScreen;

    /// Beside the scene or below it, whichever leaves that larger. `density` is the device pixels
    /// in one of a browser's, which is about a sixth of a millimetre on a phone.
    static TouchLayout of(picture::DeviceSize surface, double density);
};

/// A gamepad on the screen, for any number of fingers. A finger on the scene is the pointer.
class TouchControls {
public:
    enum class Phase { Down, Move, Up, Cancel };

    TouchControls(Context& context, InputRouter& input) : m_context(context), m_input(input) {}

    /// Returns the room that is left for the scene.
    /// Until the controls are shown all of the surface is the scene, so that a first touch counts.
    picture::DeviceRect layOut(picture::DeviceSize surface, double density);
    /// `inScene` is the same place as `at`.
    void touch(int finger, Phase phase, picture::DevicePoint at, Point inScene);
    void draw(picture::Picture& picture) const;

private:
    /// What a finger came down on. It keeps that until it is lifted.
    enum class Target { Scene, Cross, Fire, Pause, FullScreen, Nothing };

    struct Finger {
        Target target = Target::Nothing;
        sim::Input holds;
    };

    Target targetAt(picture::DevicePoint at) const;
    /// The buttons that do something now.
    sim::Input usable() const;
    sim::Input directionAt(picture::DevicePoint at) const;
    sim::Input held() const;
    void touchScene(Phase phase, Point at);
    void report(sim::Input before);

    Context& m_context;
    InputRouter& m_input;
    TouchLayout m_layout;
    std::map<int, Finger> m_fingers;
};

} // namespace pr::player
