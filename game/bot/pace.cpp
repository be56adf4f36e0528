#include "bot/pace.h"

#include "model/parallel.h"
#include "modes/registry.h"
#include "sim/stage.h"

namespace pr::bot {
namespace {

constexpr sim::Ticks shortestLull = 3 * sim::ticksPerSecond;
constexpr int sparse = 2;

struct Moment {
    sim::Crowd crowd;
    bool hasScored = false;
    bool isMultiplied = false;
    bool isAtTop = false;
};

struct Record {
    std::vector<Moment> ticks;
    bool isWon = false;
};

Record recordOf(const std::shared_ptr<const sim::Stage>& stage, std::uint32_t seed,
                const std::stop_token& stop) {
    Record record;
    int score = 0;
    const auto game =
        letBotPlay(stage, middleSkill, seed, [&](const sim::Game& now, sim::Input, int) {
            const sim::Hud hud = now.presentation().hud;
            record.ticks.push_back(
                {now.crowd(), std::exchange(score, now.status().score) != now.status().score,
                 hud.multiplier > 1, hud.multiplier > 1 && hud.multiplier == hud.topMultiplier});
            return now.status().ticks < longestLevel && !stop.stop_requested();
        });
    record.isWon = game->status().outcome == sim::Outcome::Won;
    return record;
}

std::vector<Pace::Lull> stretchesOf(const Record& record,
                                    const std::function<bool(const Moment&)>& holds) {
    std::vector<Pace::Lull> stretches;
    for (sim::Ticks tick = 0; const Moment& moment : record.ticks) {
        if (holds(moment) && (stretches.empty() || stretches.back().to != tick)) {
            stretches.push_back({tick, tick + 1});
        } else if (holds(moment)) {
            ++stretches.back().to;
        }
        ++tick;
    }
    return stretches;
}

int percentOf(std::int64_t part, std::int64_t whole) {
    return static_cast<int>(100 * part / std::max<std::int64_t>(1, whole));
}

} // namespace

std::string Pace::lullText() const {
    Names stretches;
    for (const Lull& lull : lulls) {
        stretches.push_back("from " + sim::clockText(lull.from) + " to " + sim::clockText(lull.to));
    }
    constexpr std::size_t mostNamed = 3;
    if (stretches.size() > mostNamed) {
        stretches.resize(mostNamed);
        stretches.push_back("and later");
    }
    return lulls.empty() ? "" : "nothing happens " + joined(stretches);
}

Pace measurePace(const std::shared_ptr<const sim::Stage>& stage, int seeds, std::uint32_t firstSeed,
                 const std::stop_token& stop) {
    std::vector<Record> records(seeds);
    forEachIndex(seeds, 0, [&](std::size_t index) {
        records[index] = recordOf(stage, static_cast<std::uint32_t>(firstSeed + index), stop);
    });
    Pace pace;
    std::vector<int> targets;
    std::int64_t ticks = 0;
    std::int64_t multiplied = 0;
    std::int64_t atTop = 0;
    for (const Record& record : records) {
        for (const Moment& moment : record.ticks) {
            if (!moment.crowd.hasBoss) {
                targets.push_back(moment.crowd.targets);
            }
            ++ticks;
            multiplied += moment.isMultiplied ? 1 : 0;
            atTop += moment.isAtTop ? 1 : 0;
        }
        for (const auto [from, to] : stretchesOf(record, [](const Moment& moment) {
                 return moment.crowd.hasBoss && !moment.hasScored;
             })) {
            pace.bossDrought = std::max(pace.bossDrought, to - from);
        }
    }
    std::ranges::sort(targets);
    pace.medianTargets = targets.empty() ? 0 : targets[targets.size() / 2];
    pace.sparsePercent =
        percentOf(std::ranges::upper_bound(targets, sparse) - targets.begin(), std::ssize(targets));
    pace.multipliedPercent = percentOf(multiplied, ticks);
    pace.topMultiplierPercent = percentOf(atTop, ticks);

    const Record& shown = *std::ranges::max_element(records, {}, [](const Record& record) {
        return record.isWon ? SIZE_MAX : record.ticks.size();
    });
    for (std::size_t tick = 0; tick < shown.ticks.size(); tick += sim::ticksPerSecond) {
        pace.curve.push_back(shown.ticks[tick].crowd);
    }
    pace.lulls = stretchesOf(
        shown, [](const Moment& moment) { return !moment.hasScored && moment.crowd.shots == 0; });
    std::erase_if(pace.lulls,
                  [](const Pace::Lull& lull) { return lull.to - lull.from < shortestLull; });
    return pace;
}

} // namespace pr::bot
