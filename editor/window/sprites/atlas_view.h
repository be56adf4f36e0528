#pragma once

#include "atlases/atlas_preview.h"
#include "window/widgets/zoom_view.h"

namespace pr::editor {

/// An atlas's pages side by side.
class AtlasView : public ZoomView {
public:
    AtlasView() : ZoomView({1, 1}) {}

    void present(AtlasPreview fresh);
    const AtlasPreview& preview() const { return m_preview; }
    /// The sources' own pixels, in place of what a lossy atlas has of them.
    void showExact(bool on);
    void showOutlines(bool on);

    /// Get the frames under the pointer: none, one, or several merged duplicates.
    std::function<void(const Names&)> onHover;
    std::function<void(const Names&)> onClick;

private:
    Rect placeOf(const Frame& frame) const { return frame.onSheet().moved(m_corners[frame.page]); }
    void drawContent(picture::Picture& picture) override;
    void pointerMoved(const QMouseEvent& event) override;
    void leaveEvent(QEvent* event) override;
    void pointerPressed(const QMouseEvent& event) override;

    AtlasPreview m_preview;
    std::vector<Point> m_corners;
    Names m_hovered;
    bool m_showsExact = false;
    bool m_showsOutlines = true;
};

} // namespace pr::editor
