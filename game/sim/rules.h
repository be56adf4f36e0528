#pragma once

#include "sim/bot_state.h"
#include "sim/mode.h"

namespace pr::sim {

/// A mode's rules as free functions. `Setup` is made from a stage and a difficulty, and never
/// changes; `State` is a value that holds all that does.
template <class SetupType, class StateType>
struct Rules {
    using Setup = SetupType;
    using State = StateType;

    State (*start)(const Setup&, const Start&);
    void (*step)(const Setup&, State&, Input, Events&);
    Status (*status)(const Setup&, const State&);
    Presentation (*present)(const Setup&, const State&);
    int (*progress)(const Setup&, const State&);
    std::uint64_t (*hash)(const State&);
    void (*draw)(const Setup&, const State&, const View&, DrawList&);
    Input (*steer)(const Setup&, const State& seen, const State& own, BotState&);
    /// Only for a mode that has enemies.
    std::vector<Survivor> (*survivors)(const Setup&, const State&) = nullptr;
    Crowd (*crowd)(const Setup&, const State&) = nullptr;
};

/// For a mode whose status is all in its CommonState.
template <class Setup, class State>
Status commonStatus(const Setup& /*setup*/, const State& state) {
    return state.status();
}

/// The game that such rules make. Copies share the setup.
template <const auto& rules>
class GameFromRules final : public Game {
public:
    static std::unique_ptr<Game> start(std::shared_ptr<const Stage> stage, const Start& how) {
        return std::make_unique<GameFromRules>(std::move(stage), how);
    }

    GameFromRules(std::shared_ptr<const Stage> stage, const Start& how)
        : m_setup(std::make_shared<Setup>(std::move(stage), how.difficulty)),
          m_state(rules.start(*m_setup, how)) {}

    void step(Input input, Events& events) override {
        rules.step(*m_setup, m_state, input, events);
    }
    Status status() const override { return rules.status(*m_setup, m_state); }
    Presentation presentation() const override { return rules.present(*m_setup, m_state); }
    int progress() const override { return rules.progress(*m_setup, m_state); }
    std::vector<Survivor> survivors() const override {
        return m_survivors ? m_survivors(*m_setup, m_state) : std::vector<Survivor>();
    }
    Crowd crowd() const override { return m_crowd ? m_crowd(*m_setup, m_state) : Crowd(); }
    std::uint64_t hash() const override { return rules.hash(m_state); }
    void draw(DrawList& list, const View& view) const override {
        rules.draw(*m_setup, m_state, view, list);
    }
    std::unique_ptr<Game> clone() const override { return std::make_unique<GameFromRules>(*this); }
    Input steer(const Game& seen, BotState& botState) const override {
        return rules.steer(*m_setup, static_cast<const GameFromRules&>(seen).m_state, m_state,
                           botState);
    }

private:
    using Setup = typename std::remove_cvref_t<decltype(rules)>::Setup;
    using State = typename std::remove_cvref_t<decltype(rules)>::State;

    decltype(rules.survivors) m_survivors = rules.survivors;
    decltype(rules.crowd) m_crowd = rules.crowd;
    std::shared_ptr<const Setup> m_setup;
    State m_state;
};

} // namespace pr::sim
