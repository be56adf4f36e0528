#include "modes/volley/flight.h"

#include "sim/direction.h"

#include <optional>

namespace pr::sim::volley {
namespace {

Beats beatsToEdge(int from, int speed, int low, int high) {
    constexpr Beats never = 1 << 20;
    return speed == 0 ? never : std::min<Beats>(never, ((speed < 0 ? low : high) - from) / speed);
}

/// None unless it is sooner than `limit`.
std::optional<Beats> beatsToItem(Exact from, Exact velocity, const Item& item, Beats limit) {
    const Exact way = exact(item.at) - from;
    const std::int64_t along = dot(way, velocity);
    const std::int64_t aside = dot(way, {velocity.y, -velocity.x});
    if (along <= 0 ||
        std::abs(aside) > std::int64_t{item.radius + ballRadius} * exactPerPixel * ballPace) {
        return std::nullopt;
    }
    const auto overlapsAt = [&](Beats beat) {
        return item.overlapsBallAt(
            from + Exact{velocity.x * static_cast<int>(beat), velocity.y * static_cast<int>(beat)});
    };
    const Beats nearest = along / dot(velocity, velocity);
    Beats inside = std::min(limit, overlapsAt(nearest) ? nearest : nearest + 1);
    if (!overlapsAt(inside)) {
        return std::nullopt;
    }
    Beats clear = 0;
    while (inside - clear > 1) {
        const Beats middle = (clear + inside) / 2;
        (overlapsAt(middle) ? inside : clear) = middle;
    }
    return clear;
}

} // namespace

FinePoint fineOf(Exact place) {
    return {static_cast<int>(std::int64_t{place.x} * finePerPixel / exactPerPixel),
            static_cast<int>(std::int64_t{place.y} * finePerPixel / exactPerPixel)};
}

Exact heading(std::int64_t x, std::int64_t y) {
    if (x == 0 && y == 0) {
        return {0, -ballPace};
    }
    while (std::max(std::abs(x), std::abs(y)) < ballPace * 16) {
        x *= 16;
        y *= 16;
    }
    const std::int64_t length = squareRoot((x * x) + (y * y));
    return {static_cast<int>(x * ballPace / length), static_cast<int>(y * ballPace / length)};
}

bool Item::overlapsBallAt(Exact place) const {
    const std::int64_t reach = std::int64_t{radius + ballRadius} * exactPerPixel;
    const Exact way = exact(at) - place;
    return dot(way, way) < reach * reach;
}

bool Item::touches(const Item& other) const {
    const Point way = other.at - at;
    const int reach = other.radius + radius;
    return (way.x * way.x) + (way.y * way.y) < reach * reach;
}

Contact nextContact(Exact from, Exact velocity, const Items& items) {
    Contact first{beatsToEdge(from.y, velocity.y, flightMin.y, flightMax.y),
                  velocity.y < 0 ? Contact::With::Top : Contact::With::Floor};
    if (const Beats side = beatsToEdge(from.x, velocity.x, flightMin.x, flightMax.x);
        side < first.after) {
        first = {side, Contact::With::Side};
    }
    for (int index = 0; index < items.size(); ++index) {
        if (items[index].points == 0) {
            continue;
        }
        if (const auto after = beatsToItem(from, velocity, items[index], first.after)) {
            first = {*after, Contact::With::Item, index};
        }
    }
    return first;
}

Exact rebound(Exact place, Exact velocity, Point centre) {
    const Exact way = place - exact(centre);
    const Exact normal = heading(way.x, way.y);
    const std::int64_t along = dot(velocity, normal);
    const std::int64_t squared = dot(normal, normal);
    Exact result = heading(velocity.x - (2 * along * normal.x / squared),
                           velocity.y - (2 * along * normal.y / squared));
    // Rounding may leave a grazing ball heading inward by a hair.
    while (dot(result, way) < 0 && dot(result, normal) > -ballPace * 64) {
        result = heading((result.x * 64) + normal.x, (result.y * 64) + normal.y);
    }
    return dot(result, way) < 0 ? normal : result;
}

} // namespace pr::sim::volley
