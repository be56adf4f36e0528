#pragma once

#include "model/random.h"
#include "sim/draw_list.h"
#include "sim/events.h"

#include <string>

namespace pr::sim {

struct Stage;

/// The light of the sky. However often it is asked to, it flashes less than three times a second.
class SkyLight {
public:
    void request(event::Flash flash);
    void step();

    /// From 0 to 255. It only ever rises at the start of a flash.
    int level() const;
    /// In pixels.
    int shake() const;

private:
    static constexpr Ticks leastGap = 24;

    Ticks left() const { return std::max(0, m_current.length - m_age); }

    event::Flash m_current;
    /// A long flash waits for its turn, where a short one is dropped.
    event::Flash m_waiting;
    Ticks m_age = leastGap;
};

/// Explosions, debris, floating scores and the sky's light. They follow from events and a
/// generator of their own, and never touch the rules.
class Effects {
public:
    struct Notice {
        Point at;
        std::string text;
        Ticks age = 0;
        bool isBanner = false;
    };
    static constexpr Ticks noticeLife = 60;

    explicit Effects(const Stage& stage) : m_stage(&stage) {}

    void step(const Events& events);
    void draw(DrawList& list) const;

    int light() const { return m_sky.level(); }
    Point shake() const { return m_shake; }
    const std::vector<Notice>& notices() const { return m_notices; }

private:
    struct Particle {
        FinePoint now;
        FinePoint before;
        FinePoint velocity;
        Colour colour;
        int size = 1;
        Ticks life = 0;
    };

    void take(const event::Burst& burst);
    void take(const event::Debris& debris);
    void take(const event::Flash& flash) { m_sky.request(flash); }
    void take(const event::Notice& notice);
    void take(const event::Banner& banner);
    void take(const event::Sound& /*heard, not seen*/) {}
    void take(const event::Cue& /*for the story*/) {}
    void take(const event::Commitment& /*for the saved game*/) {}

    const Stage* m_stage;
    Random m_random{2};
    SkyLight m_sky;
    Point m_shake;
    /// A burst's delay counts on below zero, where it is minus its age.
    std::vector<event::Burst> m_bursts;
    std::vector<Particle> m_particles;
    std::vector<Notice> m_notices;
};

} // namespace pr::sim
