#pragma once

#include "model/value.h"

namespace pr {

inline constexpr Size usualSceneSize{640, 360};

/// The settings by which a level chooses its own scene, in a mode that has them.
inline constexpr const char* sceneWidthKey = "scene_width";
inline constexpr const char* sceneHeightKey = "scene_height";
inline constexpr const char* courseKey = "course";

/// The part of a level that is seen at once. A level is painted in the pixels of its first screen,
/// so a course that leads up or left has negative positions.
struct Scene {
    Size size = usualSceneSize;
    /// One step of the player's way along a course; none if the level does not scroll.
    Point course;

    Rect rect() const { return Rect::at({}, size); }
    /// The scene with a margin. Things enter and leave at its edges, and a shaking picture shows
    /// this far. Replays depend on its size.
    Rect wings() const { return rect().grown(8); }
    bool scrolls() const { return course != Point{}; }
    /// Of the screen, along the course.
    int depth() const { return course.x != 0 ? size.w : size.h; }
    Point step(int distance) const { return {course.x * distance, course.y * distance}; }
    /// How far along the course a point lies, from the first screen's rear edge.
    int along(Point at) const;
    int startOf(Rect area) const;
    int endOf(Rect area) const;
    /// The first screen, and the course up to `length`.
    Rect reaching(int length) const;

    /// With what a level's settings say of it. A value that is wrong is passed over.
    Scene with(const Object& settings) const;
    bool operator==(const Scene&) const = default;
};

/// The choices of `courseKey`.
const std::vector<std::string>& courseNames();

} // namespace pr
