#pragma once

#include <algorithm>
#include <cstdint>

namespace pr {

/// Division that rounds down, also below zero. The divisor is positive.
template <class T>
constexpr T floorDiv(T value, T divisor) {
    return (value / divisor) - (value % divisor < 0 ? 1 : 0);
}

/// Points and rectangles carry their unit in their type, so that units cannot be mixed up.
template <class Unit>
struct PointIn {
    int x = 0;
    int y = 0;

    constexpr PointIn operator+(PointIn other) const { return {x + other.x, y + other.y}; }
    constexpr PointIn operator-(PointIn other) const { return {x - other.x, y - other.y}; }
    constexpr PointIn& operator+=(PointIn other) { return *this = *this + other; }
    bool operator==(const PointIn&) const = default;
};

template <class Unit>
struct SizeIn {
    int w = 0;
    int h = 0;

    constexpr std::int64_t area() const { return std::int64_t{w} * h; }
    constexpr SizeIn transposed() const { return {h, w}; }
    bool operator==(const SizeIn&) const = default;
};

/// Covers x <= column < right() and y <= row < bottom().
template <class Unit>
struct RectIn {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    static constexpr RectIn at(PointIn<Unit> corner, SizeIn<Unit> size) {
        return {corner.x, corner.y, size.w, size.h};
    }
    static constexpr RectIn between(int left, int top, int right, int bottom) {
        return {left, top, std::max(0, right - left), std::max(0, bottom - top)};
    }

    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr PointIn<Unit> corner() const { return {x, y}; }
    constexpr PointIn<Unit> centre() const { return {x + (w / 2), y + (h / 2)}; }
    constexpr SizeIn<Unit> size() const { return {w, h}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }

    constexpr RectIn moved(PointIn<Unit> by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr RectIn grown(int by) const { return {x - by, y - by, w + (2 * by), h + (2 * by)}; }

    constexpr bool contains(PointIn<Unit> point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    constexpr bool contains(const RectIn& other) const {
        return other.x >= x && other.right() <= right() && other.y >= y &&
               other.bottom() <= bottom();
    }
    constexpr bool overlaps(const RectIn& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr RectIn intersected(const RectIn& other) const {
        return between(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                       std::min(bottom(), other.bottom()));
    }
    /// An empty rectangle adds nothing to a union.
    constexpr RectIn united(const RectIn& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return between(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                       std::max(bottom(), other.bottom()));
    }
    bool operator==(const RectIn&) const = default;
};

/// Pixels of an image, which are also the pixels of the scene. y grows downward.
struct ArtPixels;
using Point = PointIn<ArtPixels>;
using Size = SizeIn<ArtPixels>;
using Rect = RectIn<ArtPixels>;

struct Flip {
    bool x = false;
    bool y = false;

    bool operator==(const Flip&) const = default;
};

/// Where `rect` lies once the canvas that holds it is mirrored.
constexpr Rect flipped(Rect rect, Size canvas, Flip flip) {
    return {flip.x ? canvas.w - rect.right() : rect.x, flip.y ? canvas.h - rect.bottom() : rect.y,
            rect.w, rect.h};
}

} // namespace pr
