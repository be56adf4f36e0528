#pragma once

#include "atlases/art_selection.h"
#include "window/widgets/zoom_view.h"

namespace pr::editor {

/// The selected sprites side by side. What is dragged on one of them changes on all.
class MarksCanvas : public ZoomView {
public:
    explicit MarksCanvas(ArtSelection& selection);

    /// Where a place within a sprite that is shown lies. Whole numbers are pixels' corners.
    QPointF positionOf(const std::string& sprite, QPointF within) const;

private:
    struct Shown {
        std::string name;
        std::string frame;
        Rect rect;
    };
    using Sides = std::vector<int Borders::*>;

    void layOut();
    double scale() const;
    QPointF onWidget(const Shown& shown, QPointF within) const;
    QPointF inSprite(const Shown& shown, QPointF position) const;
    /// Null if nothing is shown.
    const Shown* nearestTo(QPointF position) const;
    /// At most one for each axis.
    Sides sidesAt(const Shown& shown, QPointF position) const;
    void drag(const Shown& shown, QPointF position);

    void drawContent(picture::Picture& picture) override;
    void drawLabels(QPainter& painter) override;
    void drawPivot(QPainter& painter, const Shown& shown) const;
    void drawBorders(QPainter& painter, const Shown& shown) const;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;

    ArtSelection& m_selection;
    std::vector<Shown> m_shown;
    int m_gap = 0;
    std::optional<Shown> m_dragged;
    Sides m_draggedSides;
    /// Each drag is an undo step of its own.
    int m_drags = 0;
};

} // namespace pr::editor
