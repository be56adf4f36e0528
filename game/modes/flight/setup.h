#pragma once

#include "modes/flight/settings.h"
#include "sim/course.h"
#include "sim/terrain.h"

namespace pr::sim::flight {

/// A painted enemy, before it comes on.
struct Arrival {
    Piece piece;
    /// On the ground: the scroll at which it comes into sight. In a wave: how far it is behind the
    /// first. Both are fine.
    int distance = 0;
    /// In a wave that has a path.
    Enemy::Entry entry;
};

/// One copy of a wave's grid.
struct Squadron {
    FlightWave design;
    /// The scroll at which it is set off.
    int distance = 0;
    /// In the order in which they come.
    std::vector<Arrival> members;
};

/// What does not change while a level is played.
struct Setup {
    Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/);

    const Shape& shape(ShapeId id) const { return stage->shapes[id]; }
    /// All of a sprite's canvas, from its pivot.
    FineRect bodyOf(ShapeId id) const {
        return fine(Rect::at(Point{} - shape(id).pivot, shape(id).size));
    }
    /// How far a place on the screen lies ahead of the rear edge.
    int along(FinePoint at) const {
        return ahead.x + ahead.y > 0 ? dot(at, ahead) : dot(at, ahead) + depth;
    }
    /// A way of this length along the course, and of that across it.
    FinePoint way(int forward, int across = 0) const {
        return isSideways ? FinePoint{forward * ahead.x, across}
                          : FinePoint{across, forward * ahead.y};
    }
    int across(FinePoint at) const { return isSideways ? at.y : at.x; }
    /// A painted flip as it mirrors a path: always across the course.
    Flip mirror(bool is) const { return {is && !isSideways, is && isSideways}; }
    Direction forward() const { return {ahead.x * Direction::unit, ahead.y * Direction::unit}; }
    Direction backward() const { return {-forward().x, -forward().y}; }
    /// The pixel of the course that is at a place of the screen, when the ground has gone so far.
    Point onCourse(FinePoint at, std::int64_t scroll) const {
        return pixelOf(at + way(static_cast<int>(scroll % finePerPixel))) +
               settings.scene.step(static_cast<int>(scroll / finePerPixel % wallCycle));
    }

    std::shared_ptr<const Stage> stage;
    Settings settings;
    /// By the stage's index.
    std::vector<FoeKind> kinds;
    /// With the levels of the usual gun after the stage's own patterns.
    Parts parts;
    int weapon = -1;

    Point ahead;
    bool isSideways;
    FineRect field;
    /// These three are fine. An endless course comes round after `lap`, and any other ends when it
    /// has scrolled by `length`.
    int depth;
    int lap;
    int length = 0;
    Terrain terrain;

    /// Both in the order in which they come.
    std::vector<Arrival> ground;
    std::vector<Squadron> squadrons;
    /// Those that only an event starts.
    std::vector<Squadron> reserves;
    /// Of all painted enemies that stay.
    std::int64_t bossHp = 0;

private:
    static constexpr int wallCycle = 1 << 30;
    static int dot(FinePoint at, Point step) { return (at.x * step.x) + (at.y * step.y); }

    void addUsualGun();
    void planCourse();
    Squadron planSquadron(int wave, std::vector<Arrival> members) const;
};

} // namespace pr::sim::flight
