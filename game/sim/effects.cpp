#include "sim/effects.h"

#include "model/text.h"
#include "sim/direction.h"
#include "sim/game.h"
#include "sim/stage.h"

#include <functional>
#include <utility>

namespace pr::sim {
namespace {

constexpr std::size_t mostParticles = 1500;
constexpr std::size_t mostBursts = 500;
constexpr std::size_t mostNotices = 100;
constexpr std::size_t mostWrecks = 8;
constexpr std::size_t mostCoins = 200;
constexpr int gravity = perTick(5);
constexpr Ticks particleFade = 16;
constexpr Ticks longFlash = ticksPerSecond;

} // namespace

void SkyLight::request(event::Flash flash) {
    if (flash.length <= left()) {
        return;
    }
    if (m_age >= leastGap) {
        m_current = flash;
        m_age = 0;
    } else if (flash.length >= longFlash) {
        m_waiting = flash;
    }
}

void SkyLight::step() {
    m_age = std::min(m_age + 1, std::max(m_current.length, leastGap));
    request(std::exchange(m_waiting, {}));
}

int SkyLight::level() const {
    constexpr int dimmest = 130;
    constexpr int gainPerTick = 4;
    const int peak = std::min(255, dimmest + (m_current.length * gainPerTick));
    return left() == 0 ? 0 : peak * left() / m_current.length;
}

int SkyLight::shake() const {
    const Ticks span = std::max(1, m_current.length / 2);
    return m_age >= span ? 0 : ((m_current.shake * (span - m_age)) + span - 1) / span;
}

void Effects::take(const event::Burst& burst) {
    if (m_bursts.size() < mostBursts) {
        m_bursts.push_back(burst);
    }
}

void Effects::take(const event::Debris& debris) {
    for (int i = 0; i < debris.count && m_particles.size() < mostParticles; ++i) {
        const int reach = 50 + (2 * debris.count);
        const FinePoint velocity{perTick(m_random.between(-reach, reach)),
                                 perTick(m_random.between(-reach - 40, reach / 3))};
        const Colour colour =
            mixed(debris.colour, Colour::rgb(0xffe98a), m_random.oneIn(4) ? 200 : 0);
        m_particles.push_back({debris.at, debris.at, velocity, colour, m_random.oneIn(3) ? 2 : 1,
                               m_random.between(18, 44)});
    }
}

void Effects::take(const event::Notice& notice) {
    if (m_notices.size() >= mostNotices) {
        return;
    }
    constexpr Size room{36, 11};
    Point at = pixelOf(notice.at);
    const auto isInTheWay = [&](const Notice& other) {
        return !other.isBanner && std::abs(other.at.x - at.x) < room.w &&
               std::abs(other.at.y - (other.age / 4) - at.y) < room.h;
    };
    // Points that would overprint each other are added up, and a text goes below.
    const auto other = std::ranges::find_if(m_notices, isInTheWay);
    if (other != m_notices.end() && other->points > 0 && notice.text.empty()) {
        other->points = std::min(highestScore, other->points + notice.points);
        other->text = std::to_string(other->points);
        other->age = std::min(other->age, noticeLife / 2);
        return;
    }
    for (int tries = 0; tries < 4 && std::ranges::any_of(m_notices, isInTheWay); ++tries) {
        at.y += at.y < m_stage->scene.size.h / 2 ? room.h : -room.h;
    }
    m_notices.push_back(
        {.at = at,
         .text = notice.text.empty() ? std::to_string(notice.points) : inWords(notice.text),
         .points = notice.text.empty() ? notice.points : 0});
}

void Effects::take(const event::Banner& banner) {
    std::erase_if(m_notices, std::mem_fn(&Notice::isBanner));
    m_notices.push_back(
        {m_stage->scene.rect().centre(), std::string(banner.text), -noticeLife / 2, true});
}

void Effects::take(const event::Stop& stop) {
    // Freezes in quick succession would feel like a slow machine.
    constexpr Ticks leastGap = 20;
    constexpr Ticks alwaysFelt = 8;
    if (m_sinceStop >= leastGap || stop.length >= alwaysFelt) {
        m_stopFor = std::max(m_stopFor, stop.length);
        m_sinceStop = 0;
    }
}

void Effects::take(const event::BreakUp& breakUp) {
    if (m_wrecks.size() < mostWrecks) {
        m_wrecks.emplace_back(*m_stage, breakUp);
    }
}

void Effects::take(const event::Coin& coin) {
    if (m_coins.size() < mostCoins) {
        const int across = m_random.between(-40, 40);
        m_coins.push_back({coin.at,
                           coin.at,
                           {perTick(across), -perTick(m_random.between(10, 70))},
                           -m_random.below(20)});
    }
}

/// They hang for a moment, and then fly to the corner where a score usually stands.
void Effects::moveCoins() {
    constexpr Ticks hanging = 16;
    for (Coin& coin : m_coins) {
        coin.before = coin.now;
        coin.now += ++coin.age < hanging ? coin.velocity
                                         : Direction::of(FinePoint{} - coin.now, upward)
                                               .times(perTick(24) * (coin.age - hanging));
    }
    std::erase_if(m_coins, [](const Coin& coin) { return coin.now.x < 0 || coin.now.y < 0; });
}

void Effects::step(const Events& events) {
    m_sinceStop = std::min(m_sinceStop + 1, ticksPerSecond);
    moveCoins();
    m_due.clear();
    for (Wreckage& wreck : m_wrecks) {
        wreck.step(m_random, m_due);
    }
    std::erase_if(m_wrecks, std::mem_fn(&Wreckage::isOver));
    m_sky.step();
    for (event::Burst& burst : m_bursts) {
        --burst.delay;
    }
    std::erase_if(m_bursts, [&](const event::Burst& burst) {
        return -burst.delay >= m_stage->shapes[burst.shape].cycleLength();
    });
    for (Particle& particle : m_particles) {
        particle.before = particle.now;
        particle.now += particle.velocity;
        particle.velocity.y += gravity;
        --particle.life;
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.life <= 0; });
    for (Notice& notice : m_notices) {
        ++notice.age;
    }
    std::erase_if(m_notices, [](const Notice& notice) { return notice.age >= noticeLife; });

    for (const Events* all : {&events, &std::as_const(m_due)}) {
        for (const Event& each : *all) {
            std::visit([this](const auto& happened) { take(happened); }, each);
        }
    }
    const int reach = m_sky.shake();
    m_shake = {m_random.between(-reach, reach), m_random.between(-reach, reach)};
}

void Effects::draw(DrawList& list, bool shakes) const {
    for (const Wreckage& wreck : m_wrecks) {
        wreck.draw(list, shakes);
    }
    for (const Coin& coin : m_coins) {
        for (const auto& [part, colour] : {std::pair(Rect{-3, -2, 6, 4}, 0x7a4510U),
                                           {{-2, -3, 4, 6}, 0x7a4510U},
                                           {{-2, -2, 4, 4}, 0xffc933U},
                                           {{-1, -2, 2, 2}, 0xfff6c8U}}) {
            DrawItem& item = list.fill(part, Colour::rgb(colour));
            item.now = coin.now;
            item.before = coin.before;
        }
    }
    for (const Particle& particle : m_particles) {
        const int alpha = 255 * std::min(particle.life, particleFade) / particleFade;
        DrawItem& item =
            list.fill({0, 0, particle.size, particle.size}, particle.colour.withAlpha(alpha));
        item.now = particle.now;
        item.before = particle.before;
    }
    for (const event::Burst& burst : m_bursts) {
        if (burst.delay <= 0) {
            list.still(burst.shape, m_stage->shapes[burst.shape].frameAt(-burst.delay),
                       pixelOf(burst.at));
        }
    }
}

} // namespace pr::sim
