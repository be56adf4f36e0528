#include "bot/analysis.h"

#include "model/parallel.h"
#include "modes/registry.h"
#include "sim/stage.h"

#include <cmath>

namespace pr::bot {
namespace {

struct Attempt {
    bool isWon = false;
    sim::Ticks ticks = 0;
    int score = 0;
    std::vector<Point> deaths;
};

Attempt playOnce(const std::shared_ptr<const sim::Stage>& stage, int skill, std::uint32_t seed,
                 const std::stop_token& stop) {
    const auto game = sim::findMode(stage->mode)->start(stage, {seed});
    Bot bot(*game, skillOf(skill), seed);
    std::vector<Point> deaths;
    sim::Events events;
    sim::Status status = game->status();
    while (status.outcome == sim::Outcome::Running && status.ticks < longestLevel &&
           !stop.stop_requested()) {
        events.clear();
        game->step(bot.play(*game), events);
        const int lives = status.lives;
        status = game->status();
        if (status.hasDied(lives)) {
            deaths.push_back(game->presentation().camera.player);
        }
    }
    return {status.outcome == sim::Outcome::Won, status.ticks, status.score, deaths};
}

} // namespace

int Trials::margin() const {
    constexpr double z = 1.96;
    const double count = std::max(1, runs);
    const double rate = wins / count;
    const double spread =
        z * std::sqrt((rate * (1 - rate) / count) + (z * z / (4 * count * count)));
    const double shift = z * z / count * std::abs(0.5 - rate);
    return static_cast<int>(std::lround(100 * (spread + shift) / (1 + (z * z / count))));
}

Trials tryOut(const std::shared_ptr<const sim::Stage>& stage, int skill, int seeds,
              const std::stop_token& stop, const std::function<void()>& onRun) {
    std::vector<Attempt> attempts(seeds);
    forEachIndex(seeds, 0, [&](std::size_t index) {
        attempts[index] = playOnce(stage, skill, static_cast<std::uint32_t>(index + 1), stop);
        if (onRun) {
            onRun();
        }
    });

    Trials trials{seeds, static_cast<int>(std::ranges::count(attempts, true, &Attempt::isWon))};
    for (const Attempt& each : attempts) {
        trials.deaths.insert(trials.deaths.end(), each.deaths.begin(), each.deaths.end());
    }
    std::erase_if(attempts, [&](const Attempt& each) { return trials.wins > 0 && !each.isWon; });
    const auto median = [&](int Attempt::* figure) {
        std::ranges::sort(attempts, {}, figure);
        return attempts[attempts.size() / 2].*figure;
    };
    trials.ticks = median(&Attempt::ticks);
    trials.score = median(&Attempt::score);
    return trials;
}

std::pair<Solution, sim::Replay> solveLevel(const std::shared_ptr<const sim::Stage>& stage,
                                            const std::stop_token& stop) {
    const Solution solution =
        solve(*sim::findMode(stage->mode)->start(stage, {}), longestLevel, stop);
    return {solution, {.segments = {{stage, {}, solution.inputs}}}};
}

Analysis analyse(const std::shared_ptr<const sim::Stage>& stage, int seeds,
                 const std::stop_token& stop, const std::function<void()>& onRun) {
    Analysis analysis;
    if (!sim::isEndless(stage->settings)) {
        std::tie(analysis.solution, analysis.replay) = solveLevel(stage, stop);
    }
    for (int skill = 1; skill <= skillCount; ++skill) {
        analysis.trials[skill - 1] = tryOut(stage, skill, seeds, stop, onRun);
    }
    return analysis;
}

} // namespace pr::bot
