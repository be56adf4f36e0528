#include "bot/trials.h"

#include "model/parallel.h"
#include "modes/registry.h"
#include "sim/stage.h"

#include <cmath>

namespace pr::bot {
namespace {

struct Death {
    Point at;
    std::string cause;
};

Attempt playOnce(const std::shared_ptr<const sim::Stage>& stage, int skill, std::uint32_t seed,
                 const std::stop_token& stop, std::vector<Death>& deaths) {

    const auto game =
        letBotPlay(stage, skill, seed, [&](const sim::Game& now, sim::Input, int lives) {
            const sim::Status status = now.status();
            if (status.hasDied(lives)) {
                deaths.push_back({now.presentation().camera.player, status.cause.text()});
            }
            return status.ticks < longestLevel && !stop.stop_requested();
        });
    const sim::Status end = game->status();
    return {seed,
            end.outcome == sim::Outcome::Won,
            end.ticks,
            end.score,
            end.outcome == sim::Outcome::Lost ? end.cause.text() : "the time limit",
            std::string(end.luck)};
}

void countDeaths(const std::vector<std::vector<Death>>& byRun, Trials& trials) {
    ByName<int> counts;
    for (const std::vector<Death>& deaths : byRun) {
        for (const Death& death : deaths) {
            trials.deaths.push_back(death.at);
            ++counts[death.cause];
        }
    }
    trials.causes.assign(counts.begin(), counts.end());
    std::ranges::stable_sort(trials.causes, std::greater{}, &std::pair<std::string, int>::second);
}

} // namespace

std::unique_ptr<sim::Game> letBotPlay(const std::shared_ptr<const sim::Stage>& stage, int skill,
                                      std::uint32_t seed, const AfterTick& goesOn) {
    auto game = sim::findMode(stage->mode)->start(stage, {seed});
    Bot bot(*game, skillOf(skill), seed);
    for (sim::Events events; game->status().outcome == sim::Outcome::Running; events.clear()) {
        const sim::Input input = bot.play(*game);
        const int lives = game->status().lives;
        game->step(input, events);
        if (!goesOn(*game, input, lives)) {
            break;
        }
    }
    return game;
}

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
              const std::stop_token& stop, const std::function<void()>& onRun,
              std::uint32_t firstSeed) {
    std::vector<Attempt> attempts(seeds);
    std::vector<std::vector<Death>> deaths(seeds);
    forEachIndex(seeds, 0, [&](std::size_t index) {
        attempts[index] = playOnce(stage, skill, static_cast<std::uint32_t>(index + firstSeed),
                                   stop, deaths[index]);
        if (onRun) {
            onRun();
        }
    });

    Trials trials{.runs = seeds,
                  .wins = static_cast<int>(std::ranges::count(attempts, true, &Attempt::isWon)),
                  .attempts = attempts};
    countDeaths(deaths, trials);
    std::erase_if(attempts, [&](const Attempt& each) { return trials.wins > 0 && !each.isWon; });
    const auto median = [&](int Attempt::* figure) {
        std::ranges::sort(attempts, {}, figure);
        return attempts[attempts.size() / 2].*figure;
    };
    trials.ticks = median(&Attempt::ticks);
    trials.score = median(&Attempt::score);
    return trials;
}

sim::Replay replayOfBot(const std::shared_ptr<const sim::Stage>& stage, int skill,
                        std::uint32_t seed, sim::Ticks mostTicks) {
    sim::Segment run{stage, {seed}};
    letBotPlay(stage, skill, seed, [&](const sim::Game&, sim::Input input, int) {
        run.inputs.push_back(input);
        return std::ssize(run.inputs) < mostTicks;
    });
    return {.segments = {std::move(run)}};
}

} // namespace pr::bot
