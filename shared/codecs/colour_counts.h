#pragma once

#include "model/colour.h"

#include <array>
#include <span>
#include <vector>

namespace pr::io {

/// Red, green and blue times alpha, and alpha: what a pixel adds to the screen.
constexpr Colour timesAlpha(Colour colour) {
    return colour.a == 255 ? colour : mixed({}, colour, colour.a).withAlpha(colour.a);
}

/// How often each visible colour occurs. Past some tens of thousands, near colours are counted
/// together, so its memory is bounded.
class ColourCounts {
public:
    /// Its colours are all opaque, or all translucent.
    struct Group {
        std::int64_t pixels = 0;
        /// Of its pixels' channels, premultiplied.
        std::array<std::int64_t, 4> sums{};
        /// One of them.
        Colour colour;
    };

    void add(Colour colour, std::int64_t pixels = 1);
    void add(std::span<const Colour> pixels);

    /// In the order in which they were first seen.
    const std::vector<Group>& groups() const { return m_groups; }
    /// Whether each group is a single colour.
    bool isExact() const { return m_coarseness == 0; }

private:
    struct Slot {
        std::uint32_t key = 0;
        int group = -1;
    };

    std::uint32_t keyOf(Colour colour) const;
    Group& groupOf(Colour colour);
    void regroup();

    std::vector<Group> m_groups;
    /// A hash table, since the standard one would take most of the time.
    int m_slotBits = 10;
    std::vector<Slot> m_slots = std::vector<Slot>(std::size_t{1} << m_slotBits);
    /// How many low bits of the channels are ignored, in all.
    int m_coarseness = 0;
    std::uint32_t m_mask = ~0U;
};

} // namespace pr::io
