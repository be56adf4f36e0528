#include "packer/compose.h"

namespace pr::packer {
namespace {

enum class Mark : std::uint8_t { Empty, Queued, Coloured };

template <class Visit>
void forEachNeighbour(const Image& image, Point point, const Visit& visit) {
    const Rect around = Rect::at(point, {1, 1}).grown(1).intersected(image.rect());
    for (int y = around.y; y < around.bottom(); ++y) {
        for (int x = around.x; x < around.right(); ++x) {
            visit(Point{x, y});
        }
    }
}

} // namespace

void extrude(Image& sheet, Rect frame, Rect cell) {
    for (int y = frame.y; y < frame.bottom(); ++y) {
        const auto row = sheet.row(y).begin();
        std::fill(row + cell.x, row + frame.x, sheet.at(frame.x, y));
        std::fill(row + frame.right(), row + cell.right(), sheet.at(frame.right() - 1, y));
    }
    for (int y = cell.y; y < cell.bottom(); ++y) {
        if (const int nearest = std::clamp(y, frame.y, frame.bottom() - 1); nearest != y) {
            std::ranges::copy(sheet.row(nearest).subspan(cell.x, cell.w),
                              sheet.row(y).begin() + cell.x);
        }
    }
}

void bleed(Image& picture) {
    std::vector<Mark> marks(picture.pixels().size());
    std::ranges::transform(picture.pixels(), marks.begin(), [](Colour colour) {
        return colour.a != 0 ? Mark::Coloured : Mark::Empty;
    });
    const auto markAt = [&](Point point) -> Mark& {
        return marks[(static_cast<std::size_t>(point.y) * picture.width()) + point.x];
    };
    std::vector<Point> next;
    const auto queueAround = [&](Point point) {
        forEachNeighbour(picture, point, [&](Point neighbour) {
            if (markAt(neighbour) == Mark::Empty) {
                markAt(neighbour) = Mark::Queued;
                next.push_back(neighbour);
            }
        });
    };
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (markAt({x, y}) == Mark::Coloured) {
                queueAround({x, y});
            }
        }
    }

    while (!next.empty()) {
        std::vector<Point> ring;
        ring.swap(next);
        for (const Point point : ring) {
            int red = 0;
            int green = 0;
            int blue = 0;
            int count = 0;
            forEachNeighbour(picture, point, [&](Point neighbour) {
                if (markAt(neighbour) == Mark::Coloured) {
                    const Colour colour = picture.at(neighbour.x, neighbour.y);
                    red += colour.r;
                    green += colour.g;
                    blue += colour.b;
                    ++count;
                }
            });
            const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / count); };
            picture.at(point.x, point.y) = {mean(red), mean(green), mean(blue), 0};
        }
        for (const Point point : ring) {
            markAt(point) = Mark::Coloured;
            queueAround(point);
        }
    }
}

} // namespace pr::packer
