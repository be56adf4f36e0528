#include "player/screen_stack.h"

#include <algorithm>

namespace pr::player {

ScreenStack::ScreenStack(Controls& controls, std::function<void()> onChange)
    : m_controls(controls), m_onChange(std::move(onChange)) {}

void ScreenStack::show(ScreenPtr screen) {
    m_screens.clear();
    push(std::move(screen));
}

void ScreenStack::push(ScreenPtr screen) {
    m_screens.push_back(std::move(screen));
    m_onChange();
}

void ScreenStack::close(const Screen& screen) {
    std::erase_if(m_screens, [&](const ScreenPtr& each) { return each.get() == &screen; });
    m_controls.forgetPresses();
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
    dispatch([this](Screen& screen) { screen.tick(m_controls.take()); });
}

void ScreenStack::command(Command command) {
    dispatch([&](Screen& screen) { screen.onCommand(command); });
}

void ScreenStack::interrupt() {
    m_controls.releaseAll();
    dispatch([](Screen& screen) { screen.onInterruption(); });
}

} // namespace pr::player
