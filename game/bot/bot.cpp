#include "bot/bot.h"

#include <array>

namespace pr::bot {

sim::Skill skillOf(int number) {
    static constexpr std::array<sim::Skill, skillCount> skills{
        {{sim::ticksFor(400), 9, 12}, {sim::ticksFor(266), 5, 6}, {sim::ticksFor(166), 2, 2}}};
    return skills[number - 1];
}

Bot::Bot(const sim::Game& game, sim::Skill skill, std::uint64_t seed)
    : m_state{skill, Random(~seed)}, m_seen(game.clone()) {}

sim::Input Bot::play(const sim::Game& game) {
    if (std::ssize(m_unseen) > m_state.skill.delay) {
        m_events.clear();
        m_seen->step(m_unseen.front(), m_events);
        m_unseen.pop_front();
    }
    return m_unseen.emplace_back(game.steer(*m_seen, m_state));
}

} // namespace pr::bot
