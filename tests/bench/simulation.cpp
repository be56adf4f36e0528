#include "bench/measure.h"
#include "model/random.h"
#include "sim/modes.h"
#include "store/playable.h"

#include <cstdio>
#include <cstdlib>

using namespace pr;
using namespace pr::bench;

namespace {

std::int64_t allocations = 0;

/// Plays the level again and again, firing and wandering. Only the ticks are timed.
void measure(const Pack& pack, const std::string& level, sim::Ticks longest, const char* label) {
    const auto stage = sim::stageOf(pack, level);
    sim::Events events;
    events.reserve(1024);
    Random random(1);
    double milliseconds = 0;
    std::int64_t ticks = 0;
    std::int64_t allocated = 0;
    for (std::uint32_t seed = 0; ticks < 2'000'000; ++seed) {
        const auto game = sim::findMode(stage->mode)->start(stage, {seed});
        const std::int64_t before = allocations;
        milliseconds += millisecondsOf([&] {
            while (game->status().outcome == sim::Outcome::Running &&
                   game->status().ticks < longest) {
                const sim::Input input =
                    sim::Input{}
                        .with(sim::Button::Fire)
                        .with(random.oneIn(2) ? sim::Button::Left : sim::Button::Right);
                for (int tick = 0; tick < 20; ++tick) {
                    events.clear();
                    game->step(input, events);
                }
            }
        });
        allocated += allocations - before;
        ticks += game->status().ticks;
    }
    const double speed = static_cast<double>(ticks) / sim::ticksPerSecond / (milliseconds / 1000);
    std::printf("  %-34s %7.0f x real time >= 5000: %s; %lld allocations: %s\n", label, speed,
                verdict(speed >= 5000), static_cast<long long>(allocated), verdict(allocated == 0));
}

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

/// usage: bench_simulation PACK
int main(int argc, char** argv) {
    const auto pack = store::loadPack(argc > 1 ? argv[1] : "");
    std::printf("Simulation, on one core (loading the pack took %lld allocations)\n",
                static_cast<long long>(allocations));
    measure(*pack, "first-light", 300, "11x5, its first five seconds");
    measure(*pack, "first-light", 36'000, "11x5, to its end");
    measure(*pack, "wave-1", 36'000, "arcade 11x5, eroding");
    measure(*pack, "countdown", 36'000, "level 19, with every kind");
}
