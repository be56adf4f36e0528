#include "window/level/level_canvas.h"

// What the Edit menu does to the selected cells.
namespace pr::editor {

void LevelCanvas::selectAll() {
    if (m_workspace.schema()) {
        m_workspace.changeToolbox(
            [](tools::Toolbox& toolbox) { toolbox.tool = tools::Tool::Select; });
        m_selection = {0, 0, m_workspace.grid().columnCount(), m_workspace.grid().rowCount()};
        m_selectionLevel = m_workspace.levelName();
    }
}

void LevelCanvas::copy() {
    if (m_selection.empty()) {
        emit m_workspace.feedback().said("Select some cells first (R).");
        return;
    }
    m_clipboard = tools::Stamp::capture(
        surfaceOf(m_workspace, m_workspace.level(), m_workspace.gridRef()), m_selection);
}

void LevelCanvas::replaceSelection(const QString& name, const tools::Stamp& stamp) {
    tools::Changes changes = tools::erased(m_selection);
    stamp.addTo(changes, m_selection.corner());
    m_workspace.editLevel(name, [&](Level& level) {
        paint(level, m_workspace.gridRef(), changes, m_workspace.swatches());
    });
}

void LevelCanvas::eraseSelection() {
    if (!m_selection.empty()) {
        replaceSelection("Erase", {});
    }
}

void LevelCanvas::paste() {
    if (!m_clipboard.isBlank()) {
        m_workspace.changeToolbox([](tools::Toolbox& toolbox) {
            toolbox.tool = tools::Tool::Brush;
            toolbox.random = false;
        });
        m_workspace.setBrush(m_clipboard);
        emit m_workspace.feedback().said("Click to place what you copied.");
    }
}

void LevelCanvas::flip(Flip axis) {
    const auto flipPaint = [&](tools::Paint paint) {
        return m_workspace.swatches().flipped(paint, axis);
    };
    if (m_selection.empty()) {
        m_workspace.changeToolbox([&](tools::Toolbox& toolbox) {
            toolbox.brush = toolbox.brush.flipped(axis, flipPaint);
        });
        return;
    }
    const tools::Surface surface =
        surfaceOf(m_workspace, m_workspace.level(), m_workspace.gridRef());
    replaceSelection("Flip", tools::Stamp::capture(surface, m_selection).flipped(axis, flipPaint));
}

} // namespace pr::editor
