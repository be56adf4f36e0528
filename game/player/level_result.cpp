#include "player/level_result.h"

#include "model/pack.h"
#include "sim/mode.h"
#include "sim/stage.h"

namespace pr::player {

namespace {

std::string bestRunKey(const Project& project, const PlayRequest& request) {
    return request.day.empty() ? request.level : request.board(project).campaign;
}

std::pair<bool, int> worthOf(const store::BestRun& run) {
    return {run.isWon, run.score};
}

/// None if its level now plays otherwise.
std::optional<store::Challenge> challengeOf(const store::BestRun& run, const Pack& pack) {
    std::optional<store::Challenge> challenge;
    Problems outdated;
    attempt(outdated, [&] { challenge = store::readChallenge(run.challenge, pack); });
    return challenge && challenge->result().score == run.score ? challenge : std::nullopt;
}

/// The latest and the earlier ones, the best first.
std::vector<store::BestRun> runsKept(const store::Standing& standing, const std::string& key) {
    std::vector<store::BestRun> runs;
    if (standing.earlierRuns.contains(key)) {
        runs = standing.earlierRuns.at(key);
    }
    if (standing.bestRuns.contains(key)) {
        runs.push_back(standing.bestRuns.at(key));
    }
    std::ranges::stable_sort(runs, std::greater{}, worthOf);
    return runs;
}

} // namespace

LevelResult LevelResult::of(const sim::Run& run) {
    LevelResult result{run.game().status(), sim::Awards::of(run.stage().settings)};
    result.status.score -= run.start().carry.value_or(sim::Carry{}).score;
    result.offered = result.awards.offered(sim::isEndless(run.stage().settings));
    result.earned = result.offered & result.awards.earned(result.status, result.status.score);
    return result;
}

bool keepLevel(store::Saves& saves, const Pack& pack, const PlayRequest& request,
               const sim::Run& run) {
    const LevelResult result = LevelResult::of(run);
    const PlayRequest here = request.from(run.stage().name);
    const std::string key = bestRunKey(pack.project, here);
    store::BestRun now{result.status.outcome == sim::Outcome::Won, result.status.score};
    bool hasBeaten = false;
    saves.progress.change(pack.project.identity(), [&](store::Standing& standing) {
        if (result.earned != 0) {
            standing.medals[run.stage().name] |= result.earned;
        }
        std::vector<store::BestRun> earlier = runsKept(standing, key);
        std::optional<store::BestRun> best;
        std::erase_if(earlier, [&](const store::BestRun& each) {
            const bool stillHolds = challengeOf(each, pack).has_value();
            best = stillHolds && !best ? each : best;
            return stillHolds;
        });
        hasBeaten = best && worthOf(now) > worthOf(*best);
        Problems tooLong;
        if ((hasBeaten || (!best && (now.isWon || now.score > 0))) && attempt(tooLong, [&] {
                now.challenge = store::writeChallenge(store::Challenge::of(run.segment(), ""));
            })) {
            best = now;
        }
        if (!best) {
            return;
        }
        std::erase_if(standing.bestRuns, [&](const auto& entry) {
            return !request.day.empty() && entry.first.starts_with(dailyBoardPrefix);
        });
        standing.bestRuns[key] = *best;
        standing.earlierRuns.erase(key);
        if (!earlier.empty() && request.day.empty()) {
            standing.earlierRuns[key] = std::move(earlier);
        }
    });
    return hasBeaten;
}

std::optional<store::Challenge> bestRunOf(const store::Standing& standing, const Pack& pack,
                                          const PlayRequest& request) {
    for (const store::BestRun& run : runsKept(standing, bestRunKey(pack.project, request))) {
        if (auto challenge = challengeOf(run, pack)) {
            return challenge;
        }
    }
    return std::nullopt;
}

} // namespace pr::player
