#pragma once

#include "workspace/workspace.h"

#include <QWidget>

namespace pr::editor {

/// The tiles that the level can use: each sheet in its own layout, and then all others. What is
/// selected in it is the brush.
class TileView : public QWidget {
    Q_OBJECT

public:
    explicit TileView(Workspace& workspace);

    /// Empty if the kind is not shown.
    QRect rectOf(const std::string& kind) const;
    bool isEmpty() const { return m_sections.empty(); }
    /// It lays itself out for this width, and is wider only where a sheet must be.
    void setRoom(int width);

signals:
    void tilesChanged();
    /// The brush has been chosen elsewhere, and is here.
    void revealWanted(QRect area);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        QString title;
        tools::CellSize size;
        /// By row and column: the index among `m_kinds`.
        std::map<std::pair<int, int>, int> tiles;
        QPoint corner;
        int side = 1;

        QRect rectOf(Cell cell) const;
        /// The nearest, for a point outside.
        Cell cellAt(QPoint point) const;
        std::optional<int> kindAt(Cell cell) const;
    };
    struct Spot {
        std::size_t section;
        Cell cell;
    };

    void refresh();
    void layOut();
    void followBrush();
    std::optional<Spot> spotAt(QPoint point) const;
    std::optional<Spot> spotOf(const std::string& kind) const;
    void select(const Spot& from, Cell to);
    void drawTile(QPainter& painter, const Kind& kind, QRect area);

    Workspace& m_workspace;
    std::vector<Kind> m_kinds;
    std::vector<Section> m_sections;
    /// By sprite, as they are first drawn.
    std::map<std::string, QPixmap> m_pictures;
    int m_room = 0;
    /// Where the selection began, and where it ends.
    std::optional<Spot> m_start;
    Cell m_end;
    bool m_isSelecting = false;
};

} // namespace pr::editor
