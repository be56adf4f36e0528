#pragma once

#include "model/random.h"
#include "sim/draw_list.h"
#include "sim/events.h"
#include "sim/wreckage.h"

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
        /// 0 for a text.
        int points = 0;
    };
    static constexpr Ticks noticeLife = 60;

    explicit Effects(const Stage& stage) : m_stage(&stage) {}

    void step(const Events& events);
    /// Without `shakes`, nothing trembles.
    void draw(DrawList& list, bool shakes = true) const;

    /// What has sounded in the last step, beside its events.
    const Events& due() const { return m_due; }
    /// Whether this tick of the clock is to pass without one of the game. Asking uses it up.
    bool takeStop() { return std::exchange(m_stopFor, std::max(0, m_stopFor - 1)) > 0; }
    /// A boss is still in one piece, or else is falling.
    bool isBurning() const { return std::ranges::any_of(m_wrecks, &Wreckage::isWhole); }
    bool hasWreckage() const { return !m_wrecks.empty(); }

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

    struct Coin {
        FinePoint now;
        FinePoint before;
        FinePoint velocity;
        Ticks age = 0;
    };

    void moveCoins();
    void take(const event::Stop& stop);
    void take(const event::BreakUp& breakUp);
    void take(const event::Coin& coin);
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
    /// A burst's delay keeps counting down after it has begun; a negative delay is its age.
    std::vector<event::Burst> m_bursts;
    std::vector<Particle> m_particles;
    std::vector<Notice> m_notices;
    std::vector<Wreckage> m_wrecks;
    std::vector<Coin> m_coins;
    Events m_due;
    Ticks m_stopFor = 0;
    Ticks m_sinceStop = ticksPerSecond;
};

} // namespace pr::sim
