#pragma once

#include "model/random.h"
#include "tools/shapes.h"

namespace pr::tools {

enum class Tool { Brush, Eraser, Fill, Line, Rectangle, Ellipse, Select };

/// What the user has chosen to paint with.
struct Toolbox {
    Tool tool = Tool::Brush;
    Stamp brush;
    bool mirror = false;
    /// Each cell gets one of the brush's paints, at random.
    bool random = false;
    /// Rectangles and ellipses are left hollow.
    bool outline = false;
    /// In a level: blocks become shoulders and arches by their neighbours.
    bool shapesBlocks = true;
    /// The width in cells of lines, outlines, the eraser, and a brush of one cell.
    int size = 1;
};

/// One drag of a painting tool. It changes nothing itself, so it can be shown and then dropped.
class Stroke {
public:
    Stroke(Surface surface, Toolbox toolbox, Cell start, std::uint64_t seed);

    void dragTo(Cell cell);
    const Changes& changes() const { return m_changes; }

private:
    void dab(Cell cell);
    Cells widened(const Cells& cells) const;
    void cover(const Cells& cells);
    void put(Cell cell, Paint paint);
    Paint randomPaint(Cell cell) const;

    Surface m_surface;
    Toolbox m_toolbox;
    Cell m_start;
    Cell m_last;
    std::uint64_t m_seed;
    /// The brush's paints without its empty cells.
    std::vector<Paint> m_choices;
    Changes m_changes;
};

} // namespace pr::tools
