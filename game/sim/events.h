#pragma once

#include "model/colour.h"
#include "sim/units.h"

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace pr::sim {

/// What a tick tells the world outside the rules. Names refer to text that the stage owns.
namespace event {

struct Sound {
    std::string_view name;
    /// Where in the scene, for the stereo position; none for its middle.
    std::optional<int> x;
    int semitones = 0;
};
/// An animation that plays once.
struct Burst {
    ShapeId shape = 0;
    FinePoint at;
    Ticks delay = 0;
};
struct Debris {
    FinePoint at;
    Colour colour;
    int count = 0;
};
/// Lights the sky and shakes the picture.
struct Flash {
    Ticks length = 0;
    int shake = 0;
};
/// Floats up from a place: the text, or else the points.
struct Notice {
    FinePoint at;
    std::string_view text;
    int points = 0;
};
/// Stands large in the middle of the scene for a moment.
struct Banner {
    std::string_view text;
};

/// The picture stands still for a moment, to give a blow weight. The rules know nothing of that.
struct Stop {
    Ticks length = 0;
};

/// A large enemy burns where it was, and then falls to pieces.
struct BreakUp {
    ShapeId shape = 0;
    FinePoint at;
    Flip flip;
    /// Of the explosions on it.
    ShapeId boom = 0;
    std::string_view sound;
};

/// Something has turned into points, which fly off.
struct Coin {
    FinePoint at;
};

/// Something that a story may have pages for.
struct Cue {
    std::string_view name;
};

/// The player has done what quitting must not take back.
struct Commitment {};

} // namespace event

using Event = std::variant<event::Sound, event::Burst, event::Debris, event::Flash, event::Notice,
                           event::Banner, event::Stop, event::BreakUp, event::Coin, event::Cue,
                           event::Commitment>;
using Events = std::vector<Event>;

} // namespace pr::sim
