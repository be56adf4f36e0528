#pragma once

#include "model/random.h"
#include "sim/draw_list.h"
#include "sim/events.h"

namespace pr::sim {

struct Stage;

/// What an event::BreakUp shows.
class Wreckage {
public:
    Wreckage(const Stage& stage, const event::BreakUp& start) : m_stage(&stage), m_start(start) {}

    /// Adds the explosions, sounds and flashes that are due.
    void step(Random& random, Events& due);
    void draw(DrawList& list, bool shakes) const;
    bool isWhole() const { return m_age < burnTime; }
    bool isOver() const { return m_age >= burnTime + fallTime; }

private:
    static constexpr Ticks burnTime = 100;
    static constexpr Ticks fallTime = 50;

    /// From the pivot.
    Rect canvas() const;

    const Stage* m_stage;
    event::BreakUp m_start;
    Ticks m_age = 0;
};

} // namespace pr::sim
