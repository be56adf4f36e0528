#include "store/replay_file.h"

#include "io/compression.h"
#include "io/json.h"
#include "model/limits.h"
#include "store/stage_json.h"

#include <climits>

namespace pr::store {
namespace {

constexpr int compressionLevel = 9;
constexpr int mostLaps = 100'000;

/// Pairs of buttons and the ticks that they are held for.
List writeInputs(const std::vector<sim::Input>& inputs) {
    List runs;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end =
            std::find_if(first, inputs.end(), [&](sim::Input input) { return input != *first; });
        runs.emplace_back(List{int{first->buttons}, static_cast<int>(end - first)});
        first = end;
    }
    return runs;
}

std::vector<sim::Input> readInputs(const Node& list, int& ticksAllowed) {
    std::vector<sim::Input> inputs;
    for (const Node& run : list.items()) {
        const std::vector<Node> parts = run.items();
        if (parts.size() != 2) {
            run.fail("expected [buttons, ticks]");
        }
        const sim::Input input{
            static_cast<std::uint8_t>(parts[0].integer(0, sim::Input::allButtons))};
        const int ticks = parts[1].integer(1, INT_MAX);
        if (ticks > ticksAllowed) {
            run.fail("the replay is longer than the limit of 24 hours");
        }
        ticksAllowed -= ticks;
        inputs.insert(inputs.end(), ticks, input);
    }
    return inputs;
}

Value writeSegment(const sim::Segment& segment) {
    Object object{{"seed", static_cast<double>(segment.start.seed)}, {"lap", segment.start.lap}};
    if (const auto& carry = segment.start.carry) {
        object.emplace_back("carry", Object{{"lives", carry->lives}, {"score", carry->score}});
    }
    object.emplace_back("inputs", writeInputs(segment.inputs));
    object.emplace_back("level", writeStage(*segment.stage));
    return object;
}

sim::Start readStart(const Node& node, sim::Difficulty difficulty) {
    sim::Start start{static_cast<std::uint32_t>(node["seed"].number(0, UINT32_MAX)), difficulty,
                     node["lap"].integer(0, mostLaps)};
    if (const auto carry = node.find("carry")) {
        constexpr int mostLives = 1000;
        start.carry = {(*carry)["lives"].integer(0, mostLives),
                       (*carry)["score"].integer(0, sim::highestScore)};
    }
    return start;
}

} // namespace

std::string writeReplay(const sim::Replay& replay) {
    const auto difficulty = static_cast<int>(replay.segments.front().start.difficulty);
    List segments;
    std::ranges::transform(replay.segments, std::back_inserter(segments), writeSegment);
    return io::compress(io::writeJson(Object{{"format", formatVersion},
                                             {"rules", replay.rules},
                                             {"difficulty", sim::difficultyNames()[difficulty]},
                                             {"segments", segments}}),
                        compressionLevel);
}

sim::Replay readReplay(std::string_view bytes, const std::string& file) {
    const Value value = io::parseJson(io::decompress(bytes, file), file);
    const Node root(value, file);
    root.requireFormat();
    sim::Replay replay{root["rules"].integer(1, INT_MAX)};
    if (replay.rules > rulesVersion) {
        root["rules"].fail("the replay needs newer rules; upgrade Pixel Raiders to play it");
    }
    const auto difficulty =
        static_cast<sim::Difficulty>(root["difficulty"].choice(sim::difficultyNames()));
    int ticksAllowed = limits::replayTicks;
    for (const Node& segment : root["segments"].items()) {
        replay.segments.push_back({std::make_shared<sim::Stage>(readStage(segment["level"])),
                                   readStart(segment, difficulty),
                                   readInputs(segment["inputs"], ticksAllowed)});
    }
    if (replay.segments.empty()) {
        root["segments"].fail("the replay holds no level");
    }
    return replay;
}

} // namespace pr::store
