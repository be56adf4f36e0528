#pragma once

#include "modes/volley/settings.h"
#include "sim/fixed_list.h"

namespace pr::sim::volley {

// Where a ball goes, exactly. A volley's time is counted in *beats*, which are much shorter than
// ticks: a ball flies a sixteenth of a pixel in each. Every place and velocity is a whole number,
// so the beat of a ball's next contact is known in advance.

using Beats = std::int64_t;
inline constexpr int beatsPerPixel = 16;
/// The length of every velocity.
inline constexpr int ballPace = 4096;
inline constexpr int exactPerPixel = beatsPerPixel * ballPace;

struct ExactPixels;
using Exact = PointIn<ExactPixels>;

constexpr Exact exact(Point point) {
    return {point.x * exactPerPixel, point.y * exactPerPixel};
}
FinePoint fineOf(Exact place);
constexpr std::int64_t dot(Exact a, Exact b) {
    return (std::int64_t{a.x} * b.x) + (std::int64_t{a.y} * b.y);
}
/// The velocity in the direction of x, y; straight up for 0, 0.
Exact heading(std::int64_t x, std::int64_t y);

/// Where the middle of a ball may be, edges included.
inline constexpr Exact flightMin = exact({well.x + ballRadius, well.y + ballRadius});
inline constexpr Exact flightMax = exact({well.right() - ballRadius, well.bottom() - ballRadius});

/// A ship or anything else in the well.
struct Item {
    ShapeId shape = 0;
    Effect effect{};
    int radius = itemRadius;
    /// A ship's number, and 1 for the others; 0 once it is gone.
    int points = 1;
    Point at;
    Ticks hitAt = -ticksPerSecond;
    bool isTarget = false;
    /// Only a painted ship has one. It belongs to the level's setup.
    const ShipKind* kind = nullptr;
    /// The rounds that it has been in the well.
    int age = 0;
    int strafe = 0;
    /// While it aims its ray: the points that it must still lose for that to fail.
    int charge = 0;
    /// Only for drawing: how it moved in the last drop, and whether it fired its ray then.
    Point moved{0, rowPitch};
    bool hasFired = false;

    bool isBoss() const { return kind && kind->isBoss; }
    bool hovers() const { return kind && age < kind->hovers; }
    bool isSolid() const { return effect == Effect::Ship || effect == Effect::Obstacle; }
    bool overlapsBallAt(Exact place) const;
    bool touches(const Item& other) const;
};

using Items = FixedList<Item, 160>;

struct Contact {
    enum class With : std::uint8_t { Side, Top, Floor, Item };

    /// The last beat at which the ball is still clear of it.
    Beats after = 0;
    With with{};
    int item = 0;
};

struct Ball {
    /// Where it was at the beat `since`.
    Exact from;
    Exact velocity;
    Beats since = 0;
    Contact next;
    /// Since it last hit a ship.
    int idleBounces = 0;
    bool hasHit = false;
    bool isHeavy = false;

    Beats due() const { return since + next.after; }
    Exact placeAt(Beats beat) const {
        const auto flown = static_cast<int>(std::min(beat, due()) - since);
        return from + Exact{velocity.x * flown, velocity.y * flown};
    }
};

Contact nextContact(Exact from, Exact velocity, const Items& items);
/// Off a circle with its middle at `centre`. The ball always leaves it.
Exact rebound(Exact place, Exact velocity, Point centre);

} // namespace pr::sim::volley
