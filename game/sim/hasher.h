#pragma once

#include "sim/units.h"

namespace pr::sim {

/// FNV-1a over values as 64-bit little-endian numbers, so that layout in memory does not matter.
class Hasher {
public:
    /// Inlined, since WebKit may crash on a call with more than eight arguments.
    template <class... Values>
    [[gnu::always_inline]] void add(const Values&... values) {
        (addOne(values), ...);
    }
    std::uint64_t result() const { return m_hash; }

private:
    void addOne(FinePoint point) { add(point.x, point.y); }
    void addOne(Point point) { add(point.x, point.y); }

    template <class Number>
    void addOne(Number value) {
        const auto bits = static_cast<std::uint64_t>(value);
        for (int shift = 0; shift < 64; shift += 8) {
            m_hash = (m_hash ^ ((bits >> shift) & 0xff)) * 0x100000001b3U;
        }
    }

    std::uint64_t m_hash = 0xcbf29ce484222325U;
};

} // namespace pr::sim
