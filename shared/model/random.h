#pragma once

#include <cstdint>

namespace pr {

/// SplitMix64. The standard distributions differ between libraries; this gives the same numbers
/// everywhere, which replays and packed sheets rely on.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : m_state(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31);
    }
    /// From 0 to count - 1.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }
    /// From low to high, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool oneIn(int count) { return below(count) == 0; }
    constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace pr
