#include "bot/trials.h"
#include "modes/registry.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "support/wild_parts.h"

#include <fstream>
#include <iostream>

using namespace pr;

/// usage: wild_replays MODE COUNT
/// Writes the bot's runs of so many random stages, and prints each file's name and hash.
int main(int count, char** values) {
    const Names given(values + 1, values + count);
    Random random(11);
    for (int index = 0; index < std::stoi(given.at(1)); ++index) {
        const auto stage = sim::stageOf(
            test::wildPackWithParts(sim::findMode(given.at(0))->schema, random), "test");
        const sim::Replay replay =
            bot::replayOfBot(stage, bot::skillCount, index, 30 * sim::ticksPerSecond);
        const std::string name = "wild-" + std::to_string(index) + ".replay";
        std::ofstream(name, std::ios::binary) << store::writeReplay(replay);
        std::cout << name << ' ' << std::hex << sim::playedOut(replay.segments.front())->hash()
                  << '\n';
    }
}
