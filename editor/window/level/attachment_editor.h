#pragma once

#include "sim/stage.h"
#include "workspace/workspace.h"

namespace pr::editor {

/// Lets the attachments of painted enemies be dragged on the canvas.
class AttachmentEditor {
public:
    struct Place {
        /// The attachment's name.
        std::string part;
        std::string sprite;
        Point at;
        Flip flip;
        Rect box;
        /// The pivot of what it is attached to.
        Point owner;
    };

    explicit AttachmentEditor(Workspace& workspace) : m_workspace(workspace) {}

    /// In the level as it is shown; the stage may be null.
    void findIn(const sim::Stage* stage);
    const std::vector<Place>& places() const { return m_places; }

    /// Whether a press there would take hold of one.
    bool isAt(Point point) const { return placeAt(point) != nullptr; }
    bool press(Point point);
    bool isDragging() const { return m_dragged.has_value(); }
    /// All of one drag is one undo step.
    void dragTo(Point point);
    void release() { m_dragged.reset(); }

private:
    const Place* placeAt(Point point) const;

    Workspace& m_workspace;
    std::vector<Place> m_places;
    std::optional<Place> m_dragged;
    Point m_grip;
    int m_drags = 0;
};

} // namespace pr::editor
