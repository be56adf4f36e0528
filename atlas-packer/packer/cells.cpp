#include "packer/cells.h"

#include "packer/compose.h"

#include <bit>

namespace pr::packer {

Cells::Cells(const Options& options) : m_options(options) {
    const auto side = static_cast<unsigned>(options.maxSize / options.align);
    m_rules = {static_cast<int>(options.powerOfTwo ? std::bit_floor(side) : side), options.rotate,
               options.powerOfTwo, options.padding / options.align};
}

int Cells::boxSide(int side) const {
    const int wanted =
        units(m_options.extrude) + units(side + m_options.extrude + m_options.padding);
    return std::min(wanted, m_rules.maxSide + m_rules.overhang);
}

int Cells::leadFor(int side) const {
    const int usual = units(m_options.extrude) * m_options.align;
    const bool hasRoom = usual + side + m_options.extrude <= maxSide();
    return hasRoom
               ? usual
               : std::clamp((maxSide() - side) / 2 / m_options.align * m_options.align, 0, usual);
}

std::optional<Point> Cells::spotOf(Rect place) const {
    const Point corner = place.corner() - Point{leadFor(place.w), leadFor(place.h)};
    const int align = m_options.align;
    const bool isSpot =
        std::min(corner.x, corner.y) >= 0 && corner.x % align == 0 && corner.y % align == 0;
    return isSpot ? std::optional(Point{corner.x / align, corner.y / align}) : std::nullopt;
}

Point Cells::draw(Image& sheet, const Image& picture, Point spot) const {
    const Point corner{spot.x * m_options.align, spot.y * m_options.align};
    const Rect frame = Rect::at(corner + Point{leadFor(picture.width()), leadFor(picture.height())},
                                picture.size());
    sheet.paste(picture, frame.corner());
    if (m_options.extrude > 0) {
        const Size box = inPixels(boxOf(picture.size()));
        const Rect cell = Rect::at(corner, {box.w - m_options.padding, box.h - m_options.padding});
        extrude(sheet, frame,
                cell.united(frame.grown(m_options.extrude)).intersected(sheet.rect()));
    }
    return frame.corner();
}

} // namespace pr::packer
