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
    /// Or if a setting is, its key.
    std::string setting;
};

/// A part of the scene that stands for a button, for the mouse. The mode draws it.
struct ScreenButton {
    Rect area;
    Button button{};
};

/// What a finger does in a level.
enum class Gesture {
    /// The player follows it, and fires while it is down.
    Drag,
    /// Each stroke is one press of a direction.
    Swipe,
    /// It aims, and fires as it lifts. The mouse aims too, and a click fires.
    Aim,
};

struct Mode {
    ModeSchema schema;
    std::vector<Control> controls;
    std::unique_ptr<Game> (*start)(std::shared_ptr<const Stage>, const Start&) = nullptr;
    std::vector<LevelWarning> (*check)(const Stage&) = nullptr;
    /// Further lines for the card. The second is only for a player with a mouse.
    std::string hint;
    std::string mouseHint;
    /// All else that it may say: its notices, banners, verdicts, questions and tallies.
    Names words;
    Gesture gesture = Gesture::Drag;
    /// In pixels: how near to where it is dragged the player counts as there.
    int dragSlack = 2;
    std::vector<ScreenButton> screenButtons;
    /// R starts the level again at once.
    bool restartsQuickly = false;
    /// A game that is left is kept, and goes on where it was.
    bool resumes = false;
    /// For a mode whose enemies are drawn in greys: a hue for each of those on the title screen.
    Colour (*tintOnTitle)(int index) = nullptr;
    /// Lists of modes go from the lowest rank to the highest.
    int rank = 100;

    bool uses(Button button) const;
};

/// These two settings mean the same in every mode that has them.
bool isEndless(const Object& settings);
int starsToUnlock(const Object& settings);

} // namespace pr::sim
