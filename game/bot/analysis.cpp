#include "bot/analysis.h"

#include "model/parallel.h"
#include "modes/registry.h"
#include "sim/stage.h"

namespace pr::bot {
namespace {

/// For each seed but the first. Few levels need more, and one that cannot be won spends all of it.
constexpr std::int64_t effortForASeed = 40'000;
/// With fewer of its seeds solved, in percent, a level depends on luck.
constexpr int fairShare = 90;
constexpr int seedsForPace = 10;

Solution solveSeed(const std::shared_ptr<const sim::Stage>& stage, std::uint32_t seed,
                   const std::stop_token& stop, SearchLimits limits) {
    return solve(*sim::findMode(stage->mode)->start(stage, {seed}), longestLevel, stop, limits);
}

/// A seed's best proof: a run of the bot at `skill`, or with skill 0 the solver's.
struct Proof {
    int skill = 0;
    Solution solution;

    bool isFair() const { return solution.isWon && solution.luck.empty(); }
};

Proof proofByBot(const Analysis& analysis, std::size_t index) {
    Proof best;
    for (int skill = skillCount; skill >= 1 && !best.isFair(); --skill) {
        if (const Attempt& attempt = analysis.trials[skill - 1].attempts[index]; attempt.isWon) {
            best = {skill, {true, sim::wholeWay, {}, attempt.luck}};
        }
    }
    return best;
}

/// A win by the bot proves as much as one by the solver, which only tries the other seeds.
std::vector<Proof> proveSeeds(const std::shared_ptr<const sim::Stage>& stage,
                              const Analysis& analysis, const std::stop_token& stop) {
    std::vector<Proof> proofs(analysis.seeds());
    forEachIndex(proofs.size(), 0, [&](std::size_t index) {
        proofs[index] = proofByBot(analysis, index);
        if (index == 0 && analysis.solution->isWon && !proofs[index].isFair()) {
            proofs[index] = {0, *analysis.solution};
        } else if (index > 0 && !proofs[index].solution.isWon) {
            proofs[index] = {
                0, solveSeed(stage, static_cast<std::uint32_t>(index + 1), stop, {effortForASeed})};
        }
    });
    return proofs;
}

void weighProofs(const std::shared_ptr<const sim::Stage>& stage, Analysis& analysis,
                 const std::stop_token& stop) {
    const std::vector<Proof> proofs = proveSeeds(stage, analysis, stop);
    const auto isWon = [](const Proof& proof) { return proof.solution.isWon; };
    analysis.seedsSolved = static_cast<int>(std::ranges::count_if(proofs, isWon));
    const auto first = std::ranges::find_if(proofs, isWon);
    if (first == proofs.end()) {
        return;
    }
    const auto seed = static_cast<std::uint32_t>(first - proofs.begin() + 1);
    if (!analysis.solution->isWon) {
        analysis.solution = first->solution;
        analysis.replay = first->skill > 0
                              ? replayOfBot(stage, first->skill, seed)
                              : sim::Replay{.segments = {{stage, {seed}, first->solution.inputs}}};
        analysis.solution->inputs = analysis.replay.segments.front().inputs;
    }
    if (std::ranges::none_of(proofs, &Proof::isFair) &&
        !solveSeed(stage, seed, stop, {.takesLuck = false}).isWon) {
        analysis.luck = "only luck wins it: every win needed " + first->solution.luck;
    } else if (100 * analysis.seedsSolved < fairShare * analysis.seeds()) {
        analysis.luck = "only luck wins it: no win was found for " +
                        counted(analysis.seeds() - analysis.seedsSolved, "seed");
    }
}

} // namespace

std::string Analysis::blindWarning() const {
    const auto best = std::ranges::max_element(blind, {}, &BlindResult::wins);
    return best == blind.end() || best->wins <= mostBlindWins
               ? ""
               : best->script + " wins it on " + std::to_string(best->wins) + " of " +
                     counted(blindSeeds, "seed") + ", without looking at the screen";
}

std::string Analysis::verdict() const {
    return solution->text() + (seed() == 1 ? "" : " with seed " + std::to_string(seed())) + "; " +
           std::to_string(seedsSolved) + " of " + counted(seeds(), "seed") + " solved";
}

std::pair<Solution, sim::Replay> solveLevel(const std::shared_ptr<const sim::Stage>& stage,
                                            const std::stop_token& stop) {
    const Solution solution = solveSeed(stage, 1, stop, {});
    return {solution, {.segments = {{stage, {}, solution.inputs}}}};
}

Analysis analyse(const std::shared_ptr<const sim::Stage>& stage, int seeds,
                 const std::stop_token& stop, const std::function<void()>& onRun) {
    Analysis analysis{.replay = {.segments = {{stage}}}};
    for (int skill = 1; skill <= skillCount; ++skill) {
        analysis.trials[skill - 1] = tryOut(stage, skill, seeds, stop, onRun);
    }
    analysis.pace = measurePace(stage, std::min(seeds, seedsForPace), 1, stop);
    if (!sim::isEndless(stage->settings)) {
        std::tie(analysis.solution, analysis.replay) = solveLevel(stage, stop);
        weighProofs(stage, analysis, stop);
        analysis.blind = playBlind(stage, stop);
    }
    return analysis;
}

} // namespace pr::bot
