#pragma once

#include "picture/viewport.h"

#include <string>

/// What a host tells the player of its devices.
namespace pr::player {

/// What the player has used last. A mouse counts as the keyboard that it lies beside.
enum class Device { Keyboard, Gamepad, Touch };

struct KeyPress {
    /// One of `keys`, or another of Qt's codes; 0 for text that an input method has composed.
    int key = 0;
    /// What it types.
    std::string text;
    /// The same for its release, whatever happens to Shift meanwhile.
    int source = 0;
    bool isRepeat = false;
    bool withControl = false;
    bool withAlt = false;
    /// The letter that a US keyboard has in its place; -1 for none, and 0 if that is not known.
    int place = 0;
};

/// The stick and the cross both give directions; Other is any further face button or trigger.
enum class PadButton { Left, Right, Up, Down, A, B, Other, Start };

struct PadEvent {
    enum class Type { Connected, Disconnected, Pressed, Released };

    Type type{};
    PadButton button{};
    std::string name;
};

/// Of a finger, or of the mouse and its left button.
struct PointerEvent {
    enum class Phase { Down, Move, Up, Cancel };
    static constexpr int mouse = INT32_MIN;

    Phase phase{};
    picture::DevicePoint at;
    /// Tells fingers apart.
    int id = mouse;
};

} // namespace pr::player
