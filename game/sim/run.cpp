#include "sim/run.h"

#include "model/random.h"
#include "sim/modes.h"

namespace pr::sim {

Plan planOf(const Campaign& campaign) {
    const auto from = std::ranges::find(campaign.levels, campaign.repeatFrom);
    return {.levels = campaign.levels,
            .repeatFrom = from == campaign.levels.end() ? 0 : from - campaign.levels.begin()};
}

Run::Run(std::shared_ptr<const Pack> pack, Plan plan)
    : m_pack(std::move(pack)), m_plan(std::move(plan)), m_position(m_plan.first),
      m_record{m_pack->project.rules} {
    begin(stageOf(*m_pack, m_plan.levels[m_position]), {m_plan.seed, m_plan.difficulty});
}

Run::Run(Replay replay) : m_script(std::move(replay)), m_record{m_script->rules} {
    begin(m_script->segments.front().stage, m_script->segments.front().start);
}

void Run::begin(std::shared_ptr<const Stage> stage, const Start& start) {
    constexpr std::size_t usualLength = std::size_t{10} * 60 * ticksPerSecond;
    m_game = findMode(stage->mode)->start(stage, start);
    m_record.segments.push_back({std::move(stage), start});
    m_record.segments.back().inputs.reserve(usualLength);
}

void Run::step(Input input, Events& events) {
    if (levelIsOver()) {
        return;
    }
    std::vector<Input>& inputs = m_record.segments.back().inputs;
    inputs.push_back(m_script ? m_script->segments[m_position].inputs[inputs.size()] : input);
    m_game->step(inputs.back(), events);
    ++m_ticks;
}

bool Run::levelIsOver() const {
    const std::size_t played = m_record.segments.back().inputs.size();
    return m_game->status().outcome != Outcome::Running ||
           (m_script && played == m_script->segments[m_position].inputs.size());
}

bool Run::hasNextLevel() const {
    if (m_script) {
        return m_position + 1 < m_script->segments.size();
    }
    return m_game->status().outcome == Outcome::Won &&
           (m_position + 1 < m_plan.levels.size() || m_plan.repeatFrom);
}

void Run::startNextLevel() {
    ++m_position;
    if (m_script) {
        begin(m_script->segments[m_position].stage, m_script->segments[m_position].start);
        return;
    }
    Start next = start();
    next.seed = static_cast<std::uint32_t>(Random(next.seed).next());
    next.carry = {m_game->status().lives, m_game->status().score};
    if (m_position == m_plan.levels.size()) {
        m_position = m_plan.repeatFrom.value_or(0);
        ++next.lap;
    }
    begin(stageOf(*m_pack, m_plan.levels[m_position]), next);
}

} // namespace pr::sim
