#pragma once

#include "model/schema.h"
#include "sim/game.h"

#include <memory>

namespace pr::sim {

struct Stage;

/// A line of the card that explains a mode.
struct Control {
    std::vector<Button> buttons;
    std::string action;
};

/// Something doubtful about a stage that can be played all the same.
struct LevelWarning {
    std::string layer;
    std::optional<Point> at;
    std::string cause;
    /// If a kind or a part is at fault rather than the level, its name.
    std::string kind;
};

/// A part of the scene that stands for a button, for the mouse and touch. The mode draws it.
struct ScreenButton {
    Rect area;
    Button button{};
};

struct Mode {
    ModeSchema schema;
    std::vector<Control> controls;
    std::unique_ptr<Game> (*start)(std::shared_ptr<const Stage>, const Start&) = nullptr;
    std::vector<LevelWarning> (*check)(const Stage&) = nullptr;
    /// A further line for the card.
    std::string hint;
    /// The pointer aims and a click fires. Otherwise a click beside the screen buttons pauses.
    bool takesPointer = false;
    std::vector<ScreenButton> screenButtons;
    /// R starts the level again at once.
    bool restartsQuickly = false;
    /// A game that is left is kept, and goes on where it was.
    bool resumes = false;
    /// For a mode whose enemies are drawn in greys: a hue for each of those on the title screen.
    Colour (*tintOnTitle)(int index) = nullptr;
    /// Lists of modes go from the lowest rank to the highest.
    int rank = 100;
};

/// These two settings mean the same in every mode that has them.
bool isEndless(const Object& settings);
int starsToUnlock(const Object& settings);

} // namespace pr::sim
