#pragma once

#include "sim/parts/event_design.h"

namespace pr::sim {

/// How far a level's events have got. Each call gets the script that it was made for. None of it is
/// hashed: talk is only for the eye, and the rest shows in what it does to the level.
class ScriptState {
public:
    using When = EventDesign::When;

    ScriptState() = default;
    explicit ScriptState(const Script& script) : m_counts(script.events.size()) {}

    /// `kind` is the enemy or the pickup, if there is one.
    void note(const Script& script, When what, int kind = -1);
    /// `phase` counts from 0.
    void notePhase(const Script& script, int kind, int phase);
    void noteCleared(const Script& script, std::string_view wave);

    /// What is counted anyway, and need not be noted.
    struct Readings {
        Ticks ticks = 0;
        /// In pixels.
        std::int64_t place = 0;
        int hits = 0;
    };
    /// One tick. It sees to talk, banners, sounds and colours, and calls `happen(event)` for the
    /// rest.
    template <class Happen>
    void step(const Script& script, Readings readings, Events& events, const Happen& happen) {
        for (int index = 0; index < std::ssize(m_counts); ++index) {
            if (isDue(script.events[index], m_counts[index], readings)) {
                show(script, index, events);
                happen(script.events[index]);
            }
        }
        if (!m_counts.empty()) {
            moveOn(script);
        }
    }

    /// For a level that is still running.
    void present(const Script& script, Presentation& shown) const;
    /// None until an event has changed it.
    std::optional<Colour> sky(std::optional<Colour> usual) const {
        return m_sky.now(usual.value_or(Colour::rgb(0)));
    }
    Colour light(Colour usual) const { return m_light.now(usual).value_or(usual); }

private:
    struct Count {
        int noted = 0;
        int happened = 0;
        /// While it waits for its delay.
        std::optional<Ticks> left;
    };
    struct Fade {
        std::optional<Colour> from;
        std::optional<Colour> to;
        Ticks left = 0;

        void start(std::optional<Colour> colour);
        std::optional<Colour> now(Colour usual) const;
    };

    static bool isDue(const EventDesign& event, Count& count, Readings readings);
    void show(const Script& script, int index, Events& events);
    void moveOn(const Script& script);

    std::vector<Count> m_counts;
    /// The events whose lines are being said, or wait for that.
    FixedList<int, limits::eventsInLevel> m_lines;
    Ticks m_lineAge = 0;
    int m_music = -1;
    Fade m_sky;
    Fade m_light;
};

} // namespace pr::sim
