#include "player/frame_times.h"

#include <cmath>

namespace pr::player {
namespace {

constexpr std::size_t framesKept = 600;

double inMilliseconds(Time time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

} // namespace

void FrameTimes::add(Time interval, Time period) {
    m_period = inMilliseconds(period);
    m_milliseconds.push_back(inMilliseconds(interval));
    m_dropped += std::max(0, static_cast<int>(std::lround(m_milliseconds.back() / m_period)) - 1);
    if (m_milliseconds.size() > framesKept) {
        m_milliseconds.pop_front();
    }
}

double FrameTimes::percentile(int percent) const {
    if (m_milliseconds.empty()) {
        return 0;
    }
    std::vector<double> times(m_milliseconds.begin(), m_milliseconds.end());
    const auto place = times.begin() + ((std::ssize(times) - 1) * percent / 100);
    std::ranges::nth_element(times, place);
    return *place;
}

void FrameTimes::draw(ui::Pen& pen) const {
    constexpr Rect area{8, 22, 150, 62};
    constexpr int tallestBar = 28;
    pen.fill(area, pen.colours().panel);
    const auto shown = [&](int percent) {
        const long tenths = std::lround(10 * percentile(percent));
        return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
    };
    pen.text("p50 " + shown(50) + "  p99 " + shown(99) + " ms", area.corner() + Point{4, 1},
             pen.colours().text);
    pen.text("dropped " + std::to_string(m_dropped), area.corner() + Point{4, 14},
             pen.colours().text);
    int x = area.right() - 4;
    for (auto time = m_milliseconds.rbegin(); time != m_milliseconds.rend() && --x > area.x + 3;
         ++time) {
        const int height =
            std::clamp(static_cast<int>(*time / m_period * tallestBar / 3), 1, tallestBar);
        pen.fill({x, area.bottom() - 3 - height, 1, height},
                 *time > 1.5 * m_period ? pen.colours().danger : pen.colours().accent);
    }
}

} // namespace pr::player
