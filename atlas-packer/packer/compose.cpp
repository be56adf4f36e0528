#include "packer/compose.h"

#include "codecs/colour_counts.h"

#include <array>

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

/// Calls `visit(from, share)` for the pixels that one of `after` covers, when it was `before` long.
template <class Visit>
void forEachCovered(int to, int before, int after, const Visit& visit) {
    const int start = to * before;
    for (int from = start / after; from * after < start + before; ++from) {
        visit(from, std::min((from + 1) * after, start + before) - std::max(from * after, start));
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

Image resized(const Image& image, Size size) {
    Image result(size);
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            std::array<std::int64_t, 4> sums{};
            forEachCovered(y, image.height(), size.h, [&](int row, std::int64_t down) {
                forEachCovered(x, image.width(), size.w, [&](int column, int across) {
                    const Colour colour = image.at(column, row);
                    const std::int64_t weight = down * across * colour.a;
                    sums = {sums[0] + (weight * colour.r), sums[1] + (weight * colour.g),
                            sums[2] + (weight * colour.b), sums[3] + weight};
                });
            });
            const auto mean = [](std::int64_t sum, std::int64_t count) {
                return static_cast<std::uint8_t>(count == 0 ? 0 : (sum + (count / 2)) / count);
            };
            result.at(x, y) = {mean(sums[0], sums[3]), mean(sums[1], sums[3]),
                               mean(sums[2], sums[3]), mean(sums[3], image.size().area())};
        }
    }
    return result;
}

void premultiply(Image& image) {
    for (Colour& colour : image.pixels()) {
        colour = io::timesAlpha(colour);
    }
}

void unpremultiply(Image& image) {
    for (Colour& colour : image.pixels()) {
        for (std::uint8_t* channel : {&colour.r, &colour.g, &colour.b}) {
            *channel =
                colour.a == 0 ? 0 : std::min(255, ((*channel * 255) + (colour.a / 2)) / colour.a);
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
