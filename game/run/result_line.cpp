#include "run/result_line.h"

#include "formats/json.h"
#include "run/verify.h"
#include "sim/stage.h"

namespace pr::sim {

std::string resultLine(const Run& run, const Object& more) {
    const Status status = run.game().status();
    const std::uint64_t number = run.game().hash();
    const Start& start = run.tape().segments.front().start;
    std::string hash;
    for (int shift = 60; shift >= 0; shift -= 4) {
        hash += "0123456789abcdef"[(number >> shift) % 16];
    }
    return io::writeJsonLine(
        overlaid({{"level", run.stage().name},
                  {"outcome", outcomeNames()[static_cast<int>(status.outcome)]},
                  {"ticks", run.ticks()},
                  {"score", status.score},
                  {"lives", status.lives},
                  {"hash", hash},
                  {"seed", static_cast<double>(start.seed)},
                  {"difficulty", difficultyNames()[static_cast<int>(start.difficulty)]}},
                 more));
}

std::string resultLine(const Run& run, const Pack& pack, const Object& more) {
    const std::string whyNot = whyNotVerified(run, pack);
    Object verdict{{"verified", whyNot.empty()}};
    if (!whyNot.empty()) {
        verdict.emplace_back("why_not_verified", whyNot);
    }
    return resultLine(run, overlaid(verdict, more));
}

} // namespace pr::sim
