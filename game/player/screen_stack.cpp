#include "player/screen_stack.h"

#include <algorithm>
#include <ranges>

namespace pr::player {

ScreenStack::ScreenStack(Controls& controls, Clock clock, std::function<void()> onChange)
    : m_controls(controls), m_clock(std::move(clock)), m_onChange(std::move(onChange)) {}

void ScreenStack::show(ScreenPtr screen) {
    m_screens.clear();
    push(std::move(screen));
}

void ScreenStack::push(ScreenPtr screen) {
    m_screens.push_back(std::move(screen));
    turnOver();
    m_onChange();
}

void ScreenStack::close(const Screen& screen) {
    std::erase_if(m_screens, [&](const ScreenPtr& each) { return each.get() == &screen; });
    turnOver();
}

void ScreenStack::turnOver() {
    ++m_turn;
    m_controls.releaseAll();
    m_guard.noteChange(m_clock(), m_wasPlaying);
    m_wasPlaying = top().isPlaying();
    top().cursor().pointedAt.clear();
}

std::function<void()> ScreenStack::retry() const {
    for (const ScreenPtr& screen : std::views::reverse(m_screens)) {
        if (auto again = screen->retry()) {
            return again;
        }
    }
    return {};
}

Screen& ScreenStack::scene() const {
    return **std::find_if(m_screens.rbegin(), m_screens.rend() - 1, std::mem_fn(&Screen::hasScene));
}

void ScreenStack::dispatch(const std::function<void(Screen&)>& handle) {
    const std::vector<ScreenPtr> alive = m_screens;
    handle(*alive.back());
    m_onChange();
}

void ScreenStack::tick() {
    dispatch([this](Screen& screen) { screen.tick(m_controls.take(screen.playfield())); });
}

void ScreenStack::interrupt() {
    m_controls.releaseAll();
    dispatch([](Screen& screen) { screen.onInterruption(); });
}

} // namespace pr::player
