#pragma once

#include "sim/common_state.h"
#include "sim/mode.h"
#include "sim/parts/parts.h"

namespace pr::sim {

/// The pieces of a level that scrolls, in the order in which they come onto the screen. Its length
/// and every `scroll` are in fine pixels.
class Course {
public:
    explicit Course(const Stage& stage);

    int length() const { return m_length; }
    /// How far what is painted has moved on the screen. It goes against the course.
    FinePoint shiftAt(std::int64_t scroll) const;

    /// Calls `enter(piece, position)` for each piece from `next` on that has come into sight, and
    /// counts `next` on.
    template <class Enter>
    void bringOn(std::int64_t scroll, int& next, const Enter& enter) const {
        for (; next < std::ssize(m_entries) && m_entries[next].scroll <= scroll; ++next) {
            const Piece& piece = m_entries[next].piece;
            enter(piece, fine(piece.position) + shiftAt(scroll));
        }
    }

    /// `player` is on the screen.
    Camera camera(std::int64_t scroll, FinePoint player, ShapeId playerShape) const;
    /// `player` is the player's fine distance from the start.
    Tally tally(std::int64_t player, bool hasFinish) const;

private:
    struct Entry {
        int scroll;
        Piece piece;
    };

    Scene m_scene;
    std::vector<Entry> m_entries;
    int m_length;
};

/// That the course is shorter than the screen, or has a piece beside `lane`.
std::vector<LevelWarning> checkCourse(const Stage& stage, const std::string& layer, Rect lane);

} // namespace pr::sim
