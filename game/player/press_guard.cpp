#include "player/press_guard.h"

#include <utility>

namespace pr::player {

bool PressGuard::press(int source, Time now, Care care) {
    Source& state = m_sources[source];
    if (now - state.lastActive >= state.restNeeded) {
        state = {};
    }
    state.lastActive = now;
    ++state.pressesInBurst;
    state.isHeld = true;
    state.isLive = care == Care::Action || state.carried == Carried::No ||
                   (care == Care::Menu && state.carried == Carried::Recent);
    if (state.isLive) {
        state.carried = Carried::No;
        state.restNeeded = rest;
    }
    return state.isLive;
}

bool PressGuard::isLive(int source) const {
    return m_sources.contains(source) && m_sources.at(source).isLive;
}

void PressGuard::release(int source, Time now) {
    if (const auto found = m_sources.find(source); found != m_sources.end()) {
        found->second.lastActive = now;
        found->second.isHeld = false;
    }
}

void PressGuard::noteChange(Time now, bool wasPlaying) {
    for (auto& [source, state] : m_sources) {
        const int presses = std::exchange(state.pressesInBurst, 0);
        const bool wasUsed = std::exchange(state.isLive, false);
        if (!m_cause && wasUsed) {
            state.lastActive = now;
            state.restNeeded = longRest;
            state.carried = Carried::Hammered;
        } else if (state.isHeld || now - state.lastActive < rest) {
            // The second half of a double click was not aimed at the new screen either.
            const bool isHammered =
                m_cause == source ? presses > 1 || source == pointer : wasPlaying;
            state.carried =
                std::max(state.carried, isHammered ? Carried::Hammered : Carried::Recent);
        }
    }
}

} // namespace pr::player
