#include "run/replay_file.h"

#include "codecs/compression.h"
#include "formats/json.h"
#include "model/limits.h"
#include "run/stage_json.h"

#include <charconv>
#include <climits>

namespace pr::store {
namespace {

constexpr int compressionLevel = 9;
constexpr int mostLaps = 100'000;

/// Runs of equal input, parted by spaces: BUTTONSxTICKS, with @X,Y where the pointer moves.
std::string writeInputs(const std::vector<sim::Input>& inputs) {
    Names runs;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end =
            std::find_if(first, inputs.end(), [&](sim::Input input) { return input != *first; });
        runs.push_back(std::to_string(first->buttons) + "x" + std::to_string(end - first));
        if (const auto at = first->pointer()) {
            runs.back() += "@" + std::to_string(at->x) + "," + std::to_string(at->y);
        }
        first = end;
    }
    return joined(runs, " ");
}

std::vector<sim::Input> readInputs(const Node& node, Size scene, int& ticksAllowed) {
    const std::string& text = node.text();
    const char* next = text.data();
    const char* end = next + text.size();
    const auto skips = [&](char mark) {
        const bool isThere = next != end && *next == mark;
        next += isThere ? 1 : 0;
        return isThere;
    };
    const auto number = [&](bool isInPlace, int min, int max) {
        int value = -1;
        const char* after = std::from_chars(next, end, value).ptr;
        if (!isInPlace || value < min || value > max) {
            node.fail("at character " + std::to_string(next - text.data() + 1) +
                      ": expected BUTTONSxTICKS or BUTTONSxTICKS@X,Y");
        }
        next = after;
        return value;
    };

    std::vector<sim::Input> inputs;
    while (next != end) {
        sim::Input input{static_cast<std::uint8_t>(
            number(inputs.empty() || skips(' '), 0, sim::Input::allButtons))};
        const int ticks = number(skips('x'), 1, INT_MAX);
        if (skips('@')) {
            const int x = number(true, 0, scene.w - 1);
            input = input.pointingAt({x, number(skips(','), 0, scene.h - 1)}, scene);
        }
        if (ticks > ticksAllowed) {
            node.fail("the replay is longer than the limit of 24 hours");
        }
        ticksAllowed -= ticks;
        inputs.insert(inputs.end(), ticks, input);
    }
    return inputs;
}

Value writeSegment(const sim::Segment& segment) {
    Object object{{"seed", static_cast<double>(segment.start.seed)}, {"lap", segment.start.lap}};
    if (const auto& carry = segment.start.carry) {
        Object carried{{"lives", carry->lives}, {"score", carry->score}};
        if (carry->hasGear()) {
            carried = overlaid(
                carried,
                {{"weapon", carry->weapon}, {"power", carry->power}, {"bombs", carry->bombs}});
        }
        object.emplace_back("carry", carried);
    }
    if (segment.start.stars > 0) {
        object.emplace_back("stars", segment.start.stars);
    }
    if (segment.stage->format != formatVersion) {
        object.emplace_back("format", segment.stage->format);
    }
    object.emplace_back("inputs", writeInputs(segment.inputs));
    object.emplace_back("level", writeStage(*segment.stage));
    return object;
}

sim::Start readStart(const Node& node, sim::Difficulty difficulty) {
    sim::Start start{static_cast<std::uint32_t>(node["seed"].number(0, UINT32_MAX)), difficulty,
                     node["lap"].integer(0, mostLaps)};
    start.stars = node.integerOr("stars", 0, 0, sim::mostStars);
    if (const auto carry = node.find("carry")) {
        constexpr int mostLives = 1000;
        start.carry = {(*carry)["lives"].integer(0, mostLives),
                       (*carry)["score"].integer(0, sim::highestScore), carry->textOr("weapon", ""),
                       carry->integerOr("power", 0, 0, sim::mostPower),
                       carry->integerOr("bombs", 0, 0, sim::mostBombs)};
    }
    return start;
}

} // namespace

std::string writeReplay(const sim::Replay& replay) {
    const auto difficulty = static_cast<int>(replay.segments.front().start.difficulty);
    List segments;
    std::ranges::transform(replay.segments, std::back_inserter(segments), writeSegment);
    std::string bytes =
        io::compress(io::writeJson(Object{{"format", formatVersion},
                                          {"rules", replay.rules},
                                          {"difficulty", sim::difficultyNames()[difficulty]},
                                          {"segments", segments}}),
                     compressionLevel);
    readReplay(bytes, "This run cannot be kept as a replay");
    return bytes;
}

bool isReplayFile(std::string_view bytes) {
    const Value value = io::parseJson(io::decompress(bytes, ""), "");
    return Node(value, "").find("rules") && Node(value, "").find("segments");
}

sim::Replay readReplay(std::string_view bytes, const std::string& file, Schemas schemas) {
    const Value value = io::parseJson(io::decompress(bytes, file), file);
    const Node root(value, file);
    const int format = root.requireFormat(formatVersion);
    sim::Replay replay{root["rules"].integer(1, INT_MAX)};
    if (replay.rules > rulesVersion) {
        root["rules"].fail("the replay needs newer rules; upgrade Pixel Raiders to play it");
    }
    const auto difficulty =
        static_cast<sim::Difficulty>(root["difficulty"].choice(sim::difficultyNames()));
    int ticksAllowed = limits::replayTicks;
    for (const Node& segment : root["segments"].items()) {
        const auto stage = std::make_shared<sim::Stage>(
            readStage(segment["level"], schemas, segment.integerOr("format", format, 1, format)));
        replay.segments.push_back({stage, readStart(segment, difficulty),
                                   readInputs(segment["inputs"], stage->scene.size, ticksAllowed)});
    }
    if (replay.segments.empty()) {
        root["segments"].fail("the replay holds no level");
    }
    return replay;
}

} // namespace pr::store
