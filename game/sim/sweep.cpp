#include "sim/sweep.h"

namespace pr::sim {
namespace {

/// An exact fraction of a tick, so that rounding cannot close a brief overlap.
struct Fraction {
    std::int64_t over;
    std::int64_t under;

    bool operator<(const Fraction& other) const { return over * other.under < other.over * under; }
};

/// Narrows the time from `enter` to `leave` to when the boxes overlap on one axis, which is while
/// the distance moved lies between `low` and `high`.
void narrow(int low, int high, int motion, Fraction& enter, Fraction& leave) {
    if (motion > 0) {
        enter = std::max(enter, Fraction{low, motion});
        leave = std::min(leave, Fraction{high, motion});
    } else if (motion < 0) {
        enter = std::max(enter, Fraction{-high, -motion});
        leave = std::min(leave, Fraction{-low, -motion});
    }
}

} // namespace

std::optional<Moment> firstContact(FineRect box, FinePoint motion, FineRect target) {
    if (box.empty() || target.empty() || !sweptBounds(box, motion).overlaps(target)) {
        return std::nullopt;
    }
    Fraction enter{0, 1};
    Fraction leave{1, 1};
    narrow(target.x - box.right(), target.right() - box.x, motion.x, enter, leave);
    narrow(target.y - box.bottom(), target.bottom() - box.y, motion.y, enter, leave);
    if (!(enter < leave)) {
        return std::nullopt;
    }
    return static_cast<Moment>(enter.over * wholeTick / enter.under);
}

} // namespace pr::sim
