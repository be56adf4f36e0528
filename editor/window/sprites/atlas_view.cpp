#include "window/sprites/atlas_view.h"

#include "window/widgets/theme.h"

#include <QMouseEvent>

#include <set>

namespace pr::editor {

void AtlasView::present(AtlasPreview fresh) {
    constexpr int pageGap = 16;
    m_preview = std::move(fresh);
    m_corners.clear();
    Size size{0, 1};
    for (HeldImage& page : m_preview.atlas.pages) {
        page = page.whole();
        m_corners.push_back({size.w + (m_corners.empty() ? 0 : pageGap), 0});
        size = {m_corners.back().x + page.width(), std::max(size.h, page.height())};
    }
    m_hovered.clear();
    setContent({std::max(1, size.w), size.h});
    update();
}

void AtlasView::showExact(bool on) {
    m_showsExact = on;
    update();
}

void AtlasView::showOutlines(bool on) {
    m_showsOutlines = on;
    update();
}

void AtlasView::drawContent(picture::Picture& picture) {
    for (std::size_t page = 0; page < m_corners.size(); ++page) {
        drawCheckers(picture,
                     anchor().toDevice(m_preview.atlas.pages[page].rect().moved(m_corners[page])));
        picture.draw(anchor(), m_corners[page],
                     picture::Cut::whole((m_showsExact && !m_preview.exactPages.empty()
                                              ? m_preview.exactPages
                                              : m_preview.atlas.pages)[page]
                                             .whole()));
    }
    std::set<std::pair<int, int>> seen;
    for (const auto& [name, frame] : m_preview.atlas.frames) {
        const Rect place = placeOf(frame);
        const bool isDuplicate = !seen.emplace(place.x, place.y).second;
        const bool isHovered = std::ranges::count(m_hovered, name) > 0;
        if (!m_showsOutlines && !isHovered) {
            continue;
        }
        outline(picture, anchor().toDevice(place.grown(m_preview.gutter)).grown(-1),
                Colour::rgb(0x07060f, 200));
        outline(picture, anchor().toDevice(place).grown(-1),
                isHovered     ? accent
                : isDuplicate ? Colour::rgb(0xff8fd0)
                              : Colour::rgb(0x7fe7f2, 150),
                isHovered || isDuplicate ? 2 : 1);
    }
}

void AtlasView::pointerMoved(const QMouseEvent& event) {
    Names names;
    for (const auto& [name, frame] : m_preview.atlas.frames) {
        if (placeOf(frame).contains(toContent(event.position()))) {
            names.push_back(name);
        }
    }
    if (names != m_hovered) {
        m_hovered = names;
        update();
        onHover(names);
    }
}

void AtlasView::leaveEvent(QEvent* /*event*/) {
    m_hovered.clear();
    update();
    onHover({});
}

void AtlasView::pointerPressed(const QMouseEvent& event) {
    pointerMoved(event);
    if (!m_hovered.empty()) {
        onClick(Names(m_hovered));
    }
}

} // namespace pr::editor
