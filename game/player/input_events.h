#pragma once

#include <string>

/// What a host tells the player of its devices.
namespace pr::player {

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
};

/// The stick and the cross both give directions; Other is any further face button or trigger.
enum class PadButton { Left, Right, Up, Down, A, B, Other, Start };

struct PadEvent {
    enum class Type { Connected, Disconnected, Pressed, Released };

    Type type{};
    PadButton button{};
    std::string name;
};

} // namespace pr::player
