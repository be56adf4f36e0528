#pragma once

#include "player/fixed_step.h"
#include "player/view/pen.h"

#include <deque>

namespace pr::player {

/// The times between the latest frames, for the F3 display.
class FrameTimes {
public:
    /// `period` is the screen's. Each further one that passed without a frame is a dropped frame.
    void add(Time interval, Time period);

    /// In milliseconds; 0 before the first frame.
    double percentile(int percent) const;
    int dropped() const { return m_dropped; }
    void draw(ui::Pen& pen) const;

private:
    std::deque<double> m_milliseconds;
    double m_period = 1;
    int m_dropped = 0;
};

} // namespace pr::player
