#include "run/run.h"

#include "model/pack.h"
#include "model/project.h"
#include "model/random.h"
#include "modes/registry.h"
#include "sim/stage.h"

namespace pr::sim {

Plan planOf(const Campaign& campaign) {
    const auto from = std::ranges::find(campaign.levels, campaign.repeatFrom);
    return {.levels = campaign.levels,
            .repeatFrom = from == campaign.levels.end() ? 0 : from - campaign.levels.begin()};
}

std::unique_ptr<Game> playedOut(const Segment& segment) {
    std::unique_ptr<Game> game = findMode(segment.stage->mode)->start(segment.stage, segment.start);
    Events events;
    for (const Input input : segment.inputs) {
        game->step(input, events);
        events.clear();
    }
    return game;
}

Start startAfter(Start start, const Status& end, bool isSameMode, bool beginsLap) {
    start.seed = static_cast<std::uint32_t>(Random(start.seed).next());
    start.stars = std::min(mostStars, start.stars + end.stars - end.starsSpent);
    start.lap += beginsLap ? 1 : 0;
    start.carry = isSameMode
                      ? Carry{end.lives, end.score, std::string(end.weapon), end.power, end.bombs}
                      : Carry{0, end.score};
    return start;
}

Run::Run(std::shared_ptr<const Pack> pack, Plan plan)
    : m_pack(std::move(pack)), m_plan(std::move(plan)), m_position(m_plan.first),
      m_tape{m_pack->project.rules} {
    append(stageOf(*m_pack, m_plan.levels[m_position]),
           {.seed = m_plan.seed, .difficulty = m_plan.difficulty, .stars = m_plan.stars});
}

Run::Run(std::shared_ptr<const Pack> pack, Plan plan, const Replay& soFar) : Run(soFar) {
    seek(length());
    m_tape = record();
    m_keyframes.clear();
    m_pack = std::move(pack);
    m_plan = std::move(plan);
    m_position = m_plan.first;
    for (std::size_t passed = 0; passed < m_segment; ++passed) {
        advanceInPlan();
    }
}

Run::Run(std::shared_ptr<const Pack> pack, const std::string& level, const Start& start)
    : m_pack(std::move(pack)), m_plan{{level}}, m_tape{m_pack->project.rules} {
    append(stageFor(start, *m_pack, level), start);
}

Run::Run(Replay replay) : m_tape(std::move(replay)) {
    enter(0);
}

void Run::enter(std::size_t index) {
    m_segment = index;
    m_cursor = 0;
    m_game = findMode(stage().mode)->start(segment().stage, start());
}

void Run::append(std::shared_ptr<const Stage> stage, const Start& start) {
    constexpr std::size_t usualLength = std::size_t{10} * 60 * ticksPerSecond;
    m_tape.segments.push_back({std::move(stage), start});
    m_tape.segments.back().inputs.reserve(usualLength);
    enter(m_tape.segments.size() - 1);
}

void Run::step(Input input, Events& events) {
    if (levelIsOver()) {
        return;
    }
    if (!isReplay()) {
        m_tape.segments.back().inputs.push_back(input);
    }
    m_game->step(segment().inputs[m_cursor++], events);
    ++m_ticks;
}

std::size_t Run::levelNumber() const {
    if (m_pack && m_plan.levels.size() == 1) {
        for (const Campaign& campaign : m_pack->project.campaigns) {
            if (const auto found = std::ranges::find(campaign.levels, m_plan.levels.front());
                found != campaign.levels.end()) {
                return found - campaign.levels.begin() + 1;
            }
        }
    }
    return m_position + 1;
}

bool Run::levelIsOver() const {
    return m_game->status().outcome != Outcome::Running ||
           (isReplay() && m_cursor == segment().inputs.size());
}

bool Run::hasNextLevel() const {
    if (isReplay()) {
        return m_segment + 1 < m_tape.segments.size();
    }
    return m_game->status().outcome == Outcome::Won &&
           (m_position + 1 < m_plan.levels.size() || m_plan.repeatFrom);
}

bool Run::advanceInPlan() {
    const bool laps = ++m_position == m_plan.levels.size();
    m_position = laps ? m_plan.repeatFrom.value_or(0) : m_position;
    return laps;
}

void Run::startNextLevel() {
    if (isReplay()) {
        enter(++m_position);
        return;
    }
    const bool beginsLap = advanceInPlan();
    const std::string& level = m_plan.levels[m_position];
    const Start next = startAfter(start(), m_game->status(),
                                  m_pack->project.levels.at(level).mode == stage().mode, beginsLap);
    append(stageFor(next, *m_pack, level), next);
}

void Run::seek(Ticks tick, const std::function<bool()>& givesUp) {
    constexpr Ticks leastSpacing = 5 * ticksPerSecond;
    constexpr int mostKeyframes = 400;
    constexpr Ticks ticksBetweenAsking = 16;
    const Ticks spacing = std::max(leastSpacing, length() / mostKeyframes);

    if (auto later = m_keyframes.upper_bound(tick); later != m_keyframes.begin()) {
        if (const auto& [at, keyframe] = *--later; tick < m_ticks || at > m_ticks) {
            m_position = m_segment = keyframe.segment;
            m_cursor = keyframe.cursor;
            m_ticks = at;
            m_game = keyframe.game->clone();
        }
    } else if (tick < m_ticks) {
        m_position = 0;
        m_ticks = 0;
        enter(0);
    }

    for (Events events; (m_ticks < tick && !levelIsOver()) ||
                        (m_ticks <= tick && levelIsOver() && hasNextLevel());) {
        if (levelIsOver()) {
            startNextLevel();
            continue;
        }
        events.clear();
        step({}, events);
        if (m_ticks % spacing == 0 && !m_keyframes.contains(m_ticks)) {
            m_keyframes[m_ticks] = {m_segment, m_cursor, m_game->clone()};
        }
        if (givesUp && m_ticks % ticksBetweenAsking == 0 && givesUp()) {
            return;
        }
    }
}

Replay Run::record() const {
    Replay played = m_tape;
    played.segments.resize(m_segment + 1);
    played.segments.back().inputs.resize(m_cursor);
    return played;
}

Ticks Run::length() const {
    std::size_t inputs = 0;
    for (const Segment& each : m_tape.segments) {
        inputs += each.inputs.size();
    }
    return static_cast<Ticks>(inputs);
}

} // namespace pr::sim
