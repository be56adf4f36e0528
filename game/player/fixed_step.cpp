#include "player/fixed_step.h"

namespace pr::player {
namespace {

constexpr std::int64_t tickLength = std::nano::den;

} // namespace

Time steadyTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

int FixedStep::advance(Time now) {
    m_unspent += std::max(Time{}, now - m_last).count() * sim::ticksPerSecond;
    m_last = now;
    const std::int64_t due = m_unspent / tickLength;
    m_unspent %= tickLength;
    return static_cast<int>(std::min<std::int64_t>(due, mostTicksInFrame));
}

sim::Moment FixedStep::moment() const {
    return static_cast<sim::Moment>(m_unspent * sim::wholeTick / tickLength);
}

} // namespace pr::player
