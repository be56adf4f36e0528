#pragma once

#include "sim/fixed_list.h"
#include "sim/units.h"

#include <string_view>

/// What a game shows and plays around its scene. None of it is needed to judge a run.
namespace pr::sim {

/// What a mode counts towards its goal, such as rounds. The best value is the level's record.
struct Tally {
    /// Empty if it counts nothing.
    std::string_view label;
    int value = 0;
    /// 0 if there is none.
    int goal = 0;
    /// For the level's card, with {1} for the goal.
    std::string_view goalText;
};

/// Beside the score and the time.
struct Hud {
    int multiplier = 1;
    /// Of a multiplier that sinks: how much of its time is left, up to wholeWay.
    int comboLeft = 0;
    /// Above 1 in a level that has a chain.
    int topMultiplier = 1;
    /// Towards the next step; and what they must be of, if that matters.
    int feats = 0;
    int featsNeeded = 0;
    ShapeId featShape = -1;
    Tally tally;
    /// A question that waits for Up (yes) or Down (no), with {1} for the price.
    std::string_view question;
    int price = 0;
    /// A line that someone says, if it is not empty.
    std::string_view talk;
    ShapeId portrait = -1;

    struct Choice {
        ShapeId icon = -1;
        std::string_view title;
        std::string_view note;
    };
    /// Upgrades, of which Left, Up and Right take one.
    FixedList<Choice, 3> offer;
};

/// What is on the screen, for measuring a level's pace.
struct Crowd {
    int targets = 0;
    /// The hostile ones.
    int shots = 0;
    bool hasBoss = false;
};

struct Camera {
    /// Where the screen's corner is in the level as it was painted.
    Point scroll;
    /// Where the player is, likewise.
    Point player;
    /// What a ghost of the player looks like.
    ShapeId playerShape = -1;
    /// In percent. The picture is magnified around the middle of the line `top`, which goes to its
    /// upper edge.
    int zoom = 100;
    int top = 0;
    /// Where the play is, if the rest of the scene is only scenery that a narrow screen may lose.
    Rect field;
};

/// The sounds that loop now. An empty name is silence.
struct Soundtrack {
    std::string_view music;
    /// The music's, in percent.
    int tempo = 100;
    std::string_view hum;
};

struct Epilogue {
    /// Once lost: the story's cue, and the same in words.
    std::string_view cue;
    std::string_view verdict;
    /// How long the scene goes on after the level is over.
    Ticks length = 0;
};

struct Presentation {
    Hud hud;
    Camera camera;
    Soundtrack sound;
    Epilogue epilogue;
};

} // namespace pr::sim
