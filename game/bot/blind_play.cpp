#include "bot/blind_play.h"

#include "model/parallel.h"
#include "modes/registry.h"
#include "sim/stage.h"

#include <array>

namespace pr::bot {

namespace {

struct BlindScript {
    const char* name;
    sim::Input (*move)(sim::Ticks tick, std::uint32_t seed);
};

sim::Input sweeping(sim::Ticks tick, std::uint32_t /*seed*/) {
    return sim::towards((tick + 75) / 150 % 2 == 0 ? 1 : -1, (tick + 22) / 45 % 2 == 0 ? -1 : 1);
}

sim::Input mashing(sim::Ticks tick, std::uint32_t seed) {
    Random random((std::uint64_t{seed} << 32) + (tick / 10));
    return {static_cast<std::uint8_t>(random.between(0, sim::Input::usualButtons))};
}

constexpr std::array<BlindScript, 5> blindScripts{
    {{"standing and firing", [](sim::Ticks, std::uint32_t) { return sim::Input{}; }},
     {"sweeping from side to side", sweeping},
     {"sitting in the top left corner",
      [](sim::Ticks, std::uint32_t) { return sim::towards(-1, -1); }},
     {"sitting in the bottom right corner",
      [](sim::Ticks, std::uint32_t) { return sim::towards(1, 1); }},
     {"mashing the keys", mashing}}};

/// Each fires all the time, and lets go now and then for a mode that wants fresh presses.
bool winsBlind(const std::shared_ptr<const sim::Stage>& stage, const BlindScript& script,
               std::uint32_t seed, const std::stop_token& stop) {
    const auto game = sim::findMode(stage->mode)->start(stage, {seed});
    sim::Events events;
    for (sim::Ticks tick = 0;
         tick < longestLevel && game->status().outcome == sim::Outcome::Running &&
         !stop.stop_requested();
         ++tick) {
        const sim::Input input = script.move(tick, seed);
        game->step(tick % 20 == 19 ? input : input.with(sim::Button::Fire), events);
        events.clear();
    }
    return game->status().outcome == sim::Outcome::Won;
}

} // namespace

std::vector<BlindResult> playBlind(const std::shared_ptr<const sim::Stage>& stage,
                                   const std::stop_token& stop, std::uint32_t firstSeed) {
    std::vector<BlindResult> results(blindScripts.size());
    forEachIndex(results.size(), 0, [&](std::size_t index) {
        results[index].script = blindScripts[index].name;
        for (std::uint32_t seed = firstSeed; seed < firstSeed + blindSeeds; ++seed) {
            results[index].wins += winsBlind(stage, blindScripts[index], seed, stop) ? 1 : 0;
        }
    });
    return results;
}

} // namespace pr::bot
