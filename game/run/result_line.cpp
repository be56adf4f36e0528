#include "run/result_line.h"

#include "formats/json.h"
#include "sim/stage.h"

namespace pr::sim {

std::string resultLine(const Run& run, const Object& more) {
    const Status status = run.game().status();
    const std::uint64_t number = run.game().hash();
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
                  {"hash", hash}},
                 more));
}

} // namespace pr::sim
