#include "sim/effects.h"

#include "model/text.h"
#include "sim/stage.h"

#include <functional>
#include <utility>

namespace pr::sim {
namespace {

constexpr std::size_t mostParticles = 1500;
constexpr std::size_t mostBursts = 500;
constexpr std::size_t mostNotices = 100;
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
    m_notices.push_back({pixelOf(notice.at), notice.text.empty() ? std::to_string(notice.points)
                                                                 : inWords(notice.text)});
}

void Effects::take(const event::Banner& banner) {
    std::erase_if(m_notices, std::mem_fn(&Notice::isBanner));
    m_notices.push_back(
        {m_stage->scene.rect().centre(), std::string(banner.text), -noticeLife / 2, true});
}

void Effects::step(const Events& events) {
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

    for (const Event& each : events) {
        std::visit([this](const auto& happened) { take(happened); }, each);
    }
    const int reach = m_sky.shake();
    m_shake = {m_random.between(-reach, reach), m_random.between(-reach, reach)};
}

void Effects::draw(DrawList& list) const {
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
