#pragma once

#include "sim/binder.h"

namespace pr::sim {

inline constexpr const char* pathRole = "path";

/// A path as the project has it.
struct PathDesign {
    PathPoints points;
    int speed = 0;
    bool loops = false;

    void bind(Binder& binder);
};

int curveCount(const PathDesign& path);
/// The four points of the Bézier curve from a point to the next, which exists.
std::array<Point, 4> curveFrom(const PathDesign& path, int index);

/// Where something that follows a path is at any tick.
class Path {
public:
    explicit Path(const PathDesign& design);

    /// Of one lap, with its pauses.
    Ticks length() const;
    bool loops() const { return m_loops; }
    /// In the scene, as it was drawn. After its end it starts again if it loops, or else stays.
    FinePoint at(Ticks age) const;
    /// The same, from its first point and mirrored as asked.
    FinePoint shiftAt(Ticks age, Flip flip) const;

    /// All that shiftAt() covers.
    FineRect reach(Flip flip) const;

private:
    /// The curves are cut into short straight lines between these.
    struct Corner {
        /// In 256ths of a tick.
        std::int64_t time = 0;
        FinePoint at;
    };

    std::vector<Corner> m_corners;
    bool m_loops;
};

} // namespace pr::sim
