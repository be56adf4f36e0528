#include "sim/raiders/mode.h"

#include "sim/raiders/drawing.h"
#include "sim/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

constexpr Ticks usualEpilogue = 2 * ticksPerSecond;
constexpr int mostQuickening = 45;

class RaidersGame final : public Game {
public:
    RaidersGame(std::shared_ptr<const Stage> stage, const Start& start)
        : m_setup(std::make_shared<Setup>(std::move(stage), start.difficulty)),
          m_state(startState(*m_setup, start)) {}

    void step(Input input, Events& events) override {
        raiders::step(*m_setup, m_state, input, events);
    }

    Status status() const override {
        static constexpr std::array endings{"", "shot", "burnt", "abducted"};
        static constexpr std::array verdicts{"", "Shot to pieces", "Burnt by a fireball",
                                             "The raiders have landed"};
        const Settings& settings = m_setup->settings;
        const bool running = m_state.outcome == Outcome::Running;
        const bool abducted = m_state.ending == Ending::Abducted;
        const bool hums = abducted || (running && m_state.saucer.flying);
        const int kills = m_state.formation.kills + m_state.formation.rage;
        return {.outcome = m_state.outcome,
                .ticks = m_state.ticks,
                .score = m_state.score,
                .lives = m_state.cannon.lives,
                .multiplier = multiplierOf(settings, m_state.cannon),
                .ending = endings[static_cast<int>(m_state.ending)],
                .verdict = verdicts[static_cast<int>(m_state.ending)],
                .epilogue = abducted ? abductionLength() : usualEpilogue,
                .music = running ? settings.sounds.music : "",
                .tempo = 100 + (mostQuickening * kills / std::max(1, kills + m_state.living)),
                .hum = hums ? settings.sounds.saucer : ""};
    }

    std::uint64_t hash() const override { return hashOf(m_state); }

    void draw(DrawList& list, const View& view) const override {
        raiders::draw(*m_setup, m_state, view, list);
    }

    std::unique_ptr<Game> clone() const override { return std::make_unique<RaidersGame>(*this); }

private:
    std::shared_ptr<const Setup> m_setup;
    State m_state;
};

std::unique_ptr<Game> start(std::shared_ptr<const Stage> stage, const Start& how) {
    return std::make_unique<RaidersGame>(std::move(stage), how);
}

} // namespace

const Mode& mode() {
    static const Mode raiders{schema(),
                              {{{Button::Left, Button::Right}, "Move"}, {{Button::Fire}, "Fire"}},
                              start,
                              check};
    return raiders;
}

} // namespace pr::sim::raiders
