#include "codecs/colour_counts.h"

#include <algorithm>
#include <utility>

namespace pr::io {

void ColourCounts::add(Colour colour, std::int64_t pixels) {
    if (colour.a == 0) {
        return;
    }
    Group& group = groupOf(colour);
    const Colour shown = timesAlpha(colour);
    group.pixels += pixels;
    group.sums[0] += pixels * shown.r;
    group.sums[1] += pixels * shown.g;
    group.sums[2] += pixels * shown.b;
    group.sums[3] += pixels * shown.a;
    while (2 * m_groups.size() > m_slots.size()) {
        regroup();
    }
}

void ColourCounts::add(std::span<const Colour> pixels) {
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](Colour each) { return each != *run; });
        add(*run, end - run);
        run = end;
    }
}

std::uint32_t ColourCounts::keyOf(Colour colour) const {
    if (isExact()) {
        return std::bit_cast<std::uint32_t>(colour);
    }
    constexpr auto opaque = std::bit_cast<std::uint32_t>(Colour::rgb(0));
    return (std::bit_cast<std::uint32_t>(timesAlpha(colour)) & m_mask) |
           (colour.a == 255 ? opaque : 0);
}

ColourCounts::Group& ColourCounts::groupOf(Colour colour) {
    const std::uint32_t key = keyOf(colour);
    std::size_t slot = (key * 0x9e3779b1U) >> (32 - m_slotBits);
    while (m_slots[slot].group >= 0 && m_slots[slot].key != key) {
        slot = (slot + 1) & (m_slots.size() - 1);
    }
    if (m_slots[slot].group < 0) {
        m_slots[slot] = {key, static_cast<int>(m_groups.size())};
        m_groups.push_back({.colour = colour});
    }
    return m_groups[m_slots[slot].group];
}

/// In a larger table or, once that is large enough, by coarser keys.
void ColourCounts::regroup() {
    if (constexpr int mostSlotBits = 16; m_slotBits < mostSlotBits) {
        m_slotBits += 2;
    } else {
        ++m_coarseness;
        const auto kept = [this](int turn) {
            return static_cast<std::uint8_t>(0xff << ((m_coarseness + turn) / 4));
        };
        // Alpha loses a bit first, so that no translucent colour has an opaque one's key.
        m_mask = std::bit_cast<std::uint32_t>(Colour{kept(1), kept(0), kept(2), kept(3)});
    }
    m_slots.assign(std::size_t{1} << m_slotBits, {});
    for (const Group& old : std::exchange(m_groups, {})) {
        Group& group = groupOf(old.colour);
        group.pixels += old.pixels;
        std::ranges::transform(group.sums, old.sums, group.sums.begin(), std::plus{});
    }
}

} // namespace pr::io
