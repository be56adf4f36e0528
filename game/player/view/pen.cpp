#include "player/view/pen.h"

namespace pr::ui {

int Pen::text(const std::string& line, Point at, TextStyle style) {
    while (style.size > 1 && m_type.width(line) * style.size > style.maxWidth) {
        --style.size;
        at.y += m_type.height() / 2;
    }
    const std::string shown = m_type.shortened(line, style.maxWidth);
    const int width = m_type.width(shown) * style.size;
    at.x -= width * static_cast<int>(style.align) / 2;

    const bool isLarge = style.size > 1;
    const picture::Anchor anchor =
        isLarge ? m_scene.movedTo(sim::fine(at)).magnified(style.size) : m_scene;
    const Point corner = isLarge ? Point{} : at;
    m_type.draw(shown, anchor, corner + Point{0, 1}, colours::black.withAlpha(style.colour.a),
                m_picture);
    m_type.draw(shown, anchor, corner, style.colour, m_picture);
    return width;
}

void Pen::panel(Rect area) {
    fill({area.x + 1, area.y, area.w - 2, area.h + 2}, colours::black);
    fill({area.x + 1, area.y, area.w - 2, area.h}, colours::border);
    fill({area.x, area.y + 1, area.w, area.h - 2}, colours::border);
    fill(area.grown(-1), colours::panel);
    constexpr int arm = 7;
    for (const Flip flip : {Flip{}, Flip{true, false}, Flip{false, true}, Flip{true, true}}) {
        for (const Rect bracket : {Rect{1, 0, arm, 1}, Rect{0, 1, 1, arm}}) {
            fill(flipped(bracket, area.size(), flip).moved(area.corner()), colours::amber);
        }
    }
}

void Pen::sprite(const picture::Cut& cut, Rect area, int mostSize) {
    const Size size = cut.frame.sourceSize;
    const int times = std::min({area.w / size.w, area.h / size.h, mostSize});
    const int shrink = std::max((size.w + area.w - 1) / area.w, (size.h + area.h - 1) / area.h);
    picture::Anchor anchor =
        m_scene.movedTo(sim::fine(area.centre())).magnified(std::max(times, 1));
    anchor.zoom = picture::Zoom::reduced(anchor.zoom.n, anchor.zoom.d * shrink);
    m_picture.draw(anchor, cut.pivot - Point{size.w / 2, size.h / 2}, cut);
}

} // namespace pr::ui
