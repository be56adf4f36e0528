#include "tools/stroke.h"

namespace pr::tools {

Stroke::Stroke(Surface surface, Toolbox toolbox, Cell start, std::uint64_t seed)
    : m_surface(std::move(surface)), m_toolbox(std::move(toolbox)), m_start(start), m_last(start),
      m_seed(seed), m_choices(m_toolbox.brush.paints) {
    std::erase(m_choices, noPaint);
    dragTo(start);
}

void Stroke::dragTo(Cell cell) {
    const Tool tool = m_toolbox.tool;
    if (tool != Tool::Eraser && m_choices.empty()) {
        return;
    }
    if (tool == Tool::Brush || tool == Tool::Eraser) {
        const bool isStamp =
            tool == Tool::Brush && !m_toolbox.random && m_toolbox.brush.paints.size() > 1;
        for (const Cell each : isStamp ? line(m_last, cell) : widened(line(m_last, cell))) {
            dab(each);
        }
    } else if (tool == Tool::Fill) {
        cover(region(m_surface, m_start));
    } else if (tool == Tool::Line) {
        cover(widened(line(m_start, cell)));
    } else {
        const CellRect area = spanning(m_start, cell).intersected(m_surface.reach);
        const auto shape = tool == Tool::Ellipse ? ellipse : rectangle;
        cover(m_toolbox.outline ? outlineOf(shape(area), m_toolbox.size) : shape(area));
    }
    m_last = cell;
}

Cells Stroke::widened(const Cells& cells) const {
    const int size = m_toolbox.size;
    const Cells tip = ellipse({-size / 2, -size / 2, size, size});
    Cells all;
    for (const Cell cell : cells) {
        std::ranges::transform(tip, std::back_inserter(all),
                               [cell](Cell way) { return cell + way; });
    }
    return all;
}

void Stroke::dab(Cell cell) {
    const Stamp& brush = m_toolbox.brush;
    if (m_toolbox.tool == Tool::Eraser || m_toolbox.random) {
        put(cell, m_toolbox.tool == Tool::Eraser ? noPaint : randomPaint(cell));
        return;
    }
    Changes stamped;
    brush.addTo(stamped, cell - Cell{brush.size.w / 2, brush.size.h / 2});
    for (const auto& [place, paint] : stamped) {
        put(place, paint);
    }
}

/// A brush of several cells repeats as a pattern.
void Stroke::cover(const Cells& cells) {
    const Stamp& brush = m_toolbox.brush;
    const auto wrapped = [](int value, int length) {
        return value - (floorDiv(value, length) * length);
    };
    m_changes.clear();
    for (const Cell cell : cells) {
        const Cell way = cell - m_start;
        const Paint paint =
            m_toolbox.random
                ? randomPaint(cell)
                : brush.at({wrapped(way.x, brush.size.w), wrapped(way.y, brush.size.h)});
        if (paint != noPaint) {
            put(cell, paint);
        }
    }
}

void Stroke::put(Cell cell, Paint paint) {
    if (!m_surface.reach.contains(cell)) {
        return;
    }
    const int shift = m_surface.stagger && cell.y % 2 != 0 ? 1 : 0;
    const Cell twin{m_surface.bounds.x + m_surface.bounds.right() - 1 - shift - cell.x, cell.y};
    // A fill stops at other paint on the far side too.
    const bool isBlocked = m_toolbox.tool == Tool::Fill && m_surface.at(cell) == noPaint &&
                           m_surface.at(twin) != noPaint;
    if (m_toolbox.mirror && twin != cell && !isBlocked) {
        m_changes.emplace_back(twin, paint == noPaint ? noPaint : m_surface.mirrored(paint));
    }
    m_changes.emplace_back(cell, paint);
}

/// The same for a cell throughout the stroke, so that a shape does not flicker as it is dragged.
Paint Stroke::randomPaint(Cell cell) const {
    Random random(m_seed + (static_cast<std::uint64_t>(cell.y) << 32) + cell.x);
    return m_choices[random.below(static_cast<int>(m_choices.size()))];
}

} // namespace pr::tools
