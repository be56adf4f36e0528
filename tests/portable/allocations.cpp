#include "modes/registry.h"
#include "portable/read_file.h"
#include "run/replay_file.h"
#include "sim/stage.h"

#include <cstdlib>
#include <iostream>
#include <map>

using namespace pr;

namespace {

std::int64_t allocations = 0;

std::int64_t allocationsIn(const auto& work) {
    const std::int64_t before = allocations;
    work();
    return allocations - before;
}

} // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

/// usage: allocations FOLDER
/// Fails if any tick of the replays in that folder allocates. It is a program of its own because
/// it replaces operator new.
int main(int argc, char** argv) {
    std::map<std::string, std::int64_t> byMode;
    bool isCounting = true;
    sim::Events events;
    events.reserve(4096);
    for (const auto& file : std::filesystem::directory_iterator(argc > 1 ? argv[1] : ".")) {
        if (file.path().extension() != ".replay") {
            continue;
        }
        for (const sim::Segment& level : store::readReplay(test::bytesOf(file), "").segments) {
            const auto game = sim::findMode(level.stage->mode)->start(level.stage, level.start);
            const std::int64_t count = allocationsIn([&] {
                for (const sim::Input input : level.inputs) {
                    events.clear();
                    game->step(input, events);
                }
            });
            byMode[level.stage->mode] += count;
            // The control: a copy of the game does allocate.
            isCounting = isCounting && allocationsIn([&] { game->clone(); }) > 0;
        }
    }
    bool passes = isCounting && byMode.size() == sim::modes().size();
    for (const auto& [mode, count] : byMode) {
        std::cout << mode << ": " << count << " allocations\n";
        passes = passes && count == 0;
    }
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
