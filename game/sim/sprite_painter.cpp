#include "sim/sprite_painter.h"

namespace pr::sim {

void drawGauge(DrawList& list, Rect area, int part, int whole, Colour colour) {
    constexpr Colour trough = Colour::rgb(0x24214a);
    list.fill(area.grown(1), trough);
    area.w = static_cast<int>(((std::int64_t{area.w} * part) + whole - 1) / whole);
    list.fill(area, colour);
}

SpritePainter::SpritePainter(const Stage& stage, Ticks ticks, Outcome outcome, const View& view,
                             DrawList& list)
    : m_stage(stage), m_list(list), m_clock(ticks + view.afterEnd),
      m_isRunning(outcome == Outcome::Running && ticks > 0),
      m_area(stage.scene.wings().united(stage.scene.reaching(
          view.wholeCourse && stage.scene.scrolls() ? stage.courseLength() : 0))) {}

void SpritePainter::strip(ShapeId shape, int bottom, std::int64_t scroll, int speed) {
    const Shape& tile = m_stage.shapes[shape];
    const FinePoint now{-static_cast<int>(scroll % fine(tile.size.w)), 0};
    const int lead = (speed / finePerPixel) - m_area.x + 1;
    const int first = floorDiv(-lead, tile.size.w) * tile.size.w;
    for (int x = first; x + pixelOf(now).x < m_area.right(); x += tile.size.w) {
        moving(shape, now, now + FinePoint{speed, 0}).offset =
            Point{x, bottom - tile.size.h} + tile.pivot;
    }
}

void SpritePainter::column(ShapeId shape, FinePoint now, FinePoint before, int top, int bottom) {
    const Shape& tile = m_stage.shapes[shape];
    for (int y = top; y < bottom; y += tile.size.h) {
        DrawItem& item = moving(shape, {now.x, 0}, {before.x, 0});
        item.offset = {0, y + tile.pivot.y};
        item.area = {-tile.pivot.x, y, tile.size.w, bottom - y};
    }
}

void SpritePainter::number(ShapeId digits, int value, FinePoint now, FinePoint before) {
    const std::string text = std::to_string(value);
    const int pitch = m_stage.shapes[digits].size.w + 1;
    int x = (1 - static_cast<int>(text.size())) * pitch / 2;
    for (const char digit : text) {
        DrawItem& item = moving(digits, now, before);
        item.frame = digit - '0';
        item.offset = {x, 0};
        x += pitch;
    }
}

} // namespace pr::sim
