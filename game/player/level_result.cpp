#include "player/level_result.h"

#include "model/pack.h"
#include "sim/mode.h"
#include "sim/stage.h"

namespace pr::player {

namespace {

std::string bestRunKey(const Project& project, const PlayRequest& request) {
    return request.day.empty() ? request.level : request.board(project).campaign;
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
        const store::BestRun* best =
            bestRunOf(standing, pack, here) ? &standing.bestRuns.at(key) : nullptr;
        hasBeaten = best && std::pair(now.isWon, now.score) > std::pair(best->isWon, best->score);
        Problems tooLong;
        if ((hasBeaten || (!best && (now.isWon || now.score > 0))) && attempt(tooLong, [&] {
                now.challenge = store::writeChallenge(store::Challenge::of(run.segment(), ""));
            })) {
            std::erase_if(standing.bestRuns, [&](const auto& entry) {
                return !request.day.empty() && entry.first.starts_with(dailyBoardPrefix);
            });
            standing.bestRuns[key] = now;
        }
    });
    return hasBeaten;
}

std::optional<store::Challenge> bestRunOf(const store::Standing& standing, const Pack& pack,
                                          const PlayRequest& request) {
    std::optional<store::Challenge> best;
    if (const auto found = standing.bestRuns.find(bestRunKey(pack.project, request));
        found != standing.bestRuns.end()) {
        Problems outdated;
        attempt(outdated, [&] { best = store::readChallenge(found->second.challenge, pack); });
    }
    return best;
}

} // namespace pr::player
