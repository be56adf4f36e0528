#include "run/challenge.h"

#include "codecs/compression.h"
#include "codecs/unicode.h"
#include "formats/base64.h"
#include "formats/json.h"
#include "model/limits.h"
#include "model/pack.h"
#include "modes/registry.h"
#include "run/run.h"
#include "run/stage_json.h"

#include <algorithm>
#include <cstring>
#include <ranges>

namespace pr::store {

namespace {

/// The first letter of the text.
constexpr char challengeVersion = '2';
constexpr char firstChallengeVersion = '1';
constexpr std::size_t mostChallengeLetters = 100'000;
/// It stands between the usual buttons and the further ones.
constexpr int pointerBit = sim::Input::usualButtons + 1;

Error badChallenge(const std::string& cause) {
    return {"The challenge", "", cause};
}

Error damagedChallenge() {
    return badChallenge("it is damaged or cut off; ask for the whole link again");
}

/// Seven bits to a byte, the lowest first.
void addNumber(std::string& bytes, std::uint32_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes += static_cast<char>(number | 0x80);
    }
    bytes += static_cast<char>(number);
}

void addText(std::string& bytes, const std::string& text) {
    addNumber(bytes, text.size());
    bytes += text;
}

class ChallengeReader {
public:
    explicit ChallengeReader(std::string bytes) : m_bytes(std::move(bytes)) {}

    bool hasMore() const { return m_next < m_bytes.size(); }

    std::uint32_t word() {
        std::uint32_t number = 0;
        for (int shift = 0; shift < 32 && m_next < m_bytes.size(); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_bytes[m_next++]);
            number |= (byte & 0x7fU) << shift;
            if (byte < 0x80) {
                return number;
            }
        }
        throw damagedChallenge();
    }

    int number(int most) {
        const std::uint32_t read = word();
        if (std::cmp_greater(read, most)) {
            throw damagedChallenge();
        }
        return static_cast<int>(read);
    }

    std::string text() {
        const std::size_t size = number(limits::nameBytes);
        if (size > m_bytes.size() - m_next) {
            throw damagedChallenge();
        }
        return io::toName(m_bytes.substr(std::exchange(m_next, m_next + size), size));
    }

private:
    std::string m_bytes;
    std::size_t m_next = 0;
};

/// Says how the run went, and nothing of how its level looks or sounds.
std::uint32_t fingerprintOf(const sim::Segment& run) {
    return static_cast<std::uint32_t>(sim::playedOut(run)->hash());
}

/// A link of version 1 has a checksum of the whole level, with its title, colours and sounds. If
/// that differs, the level still plays as it did if the run ends at its very last input.
bool fitsFirstVersion(const sim::Segment& run, std::uint32_t checksum) {
    if (checksum == io::checksum(io::writeJson(writeStage(*run.stage)))) {
        return true;
    }
    const sim::Status status = sim::playedOut(run)->status();
    return status.outcome != sim::Outcome::Running && status.ticks == std::ssize(run.inputs);
}

/// Like things stand together, which compresses best: the buttons of each stretch of equal ticks,
/// then its length, then where the pointer went.
void addInputs(std::string& bytes, const std::vector<sim::Input>& inputs) {
    std::string buttons;
    std::string lengths;
    std::string places;
    int stretches = 0;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end =
            std::find_if(first, inputs.end(), [&](sim::Input each) { return each != *first; });
        addNumber(buttons, (first->buttons % pointerBit) + (first->pointer() ? pointerBit : 0) +
                               (first->buttons / pointerBit * 2 * pointerBit));
        ++stretches;
        addNumber(lengths, end - first);
        if (first->pointer()) {
            addNumber(places, first->x);
            addNumber(places, first->y);
        }
        first = end;
    }
    addNumber(bytes, stretches);
    bytes += buttons + lengths + places;
}

std::vector<sim::Input> readInputs(ChallengeReader& reader, Size scene) {
    std::vector<std::pair<int, int>> stretches(reader.number(longestChallenge));
    for (auto& [buttons, length] : stretches) {
        buttons = reader.number((2 * sim::Input::allButtons) + 1);
    }
    for (int left = longestChallenge; auto& [buttons, length] : stretches) {
        length = reader.number(left);
        left -= length;
    }
    std::vector<sim::Input> inputs;
    for (const auto& [buttons, length] : stretches) {
        sim::Input input{static_cast<std::uint8_t>((buttons % pointerBit) +
                                                   (buttons / (2 * pointerBit) * pointerBit))};
        if ((buttons & pointerBit) != 0) {
            const int x = reader.number(scene.w - 1);
            input = input.pointingAt({x, reader.number(scene.h - 1)}, scene);
        }
        inputs.insert(inputs.end(), length, input);
    }
    return inputs;
}

/// Of the pointer's moves between two presses, only the last.
std::vector<sim::Input> withoutIdleMoves(std::vector<sim::Input> inputs) {
    bool isOverruled = true;
    for (sim::Input& input : std::views::reverse(inputs)) {
        const bool hasMoved = input.pointer().has_value();
        isOverruled = isOverruled && input.buttons == 0;
        input = isOverruled ? sim::Input{} : input;
        isOverruled = isOverruled || hasMoved;
    }
    return inputs;
}

/// The version, and the bytes that follow it.
std::pair<char, std::string> bytesOfChallenge(std::string_view text) {
    const std::string key = std::string(challengeKey) + '=';
    // A mail program may have broken the line, and indented or quoted the parts. Words that follow
    // the link do no harm, since its bytes say where they end.
    std::string letters = io::trimmed(text);
    std::erase_if(letters, [](char letter) { return std::strchr(" \t\r\n>", letter) != nullptr; });
    const std::size_t start = letters.find(key);
    letters.erase(0, start == std::string::npos ? 0 : start + key.size());
    letters = letters.substr(0, letters.find_first_of("&\"')"));
    if (letters.size() > mostChallengeLetters) {
        throw badChallenge("it is longer than " + theLimitOf(mostChallengeLetters, "letters"));
    }
    if (!letters.starts_with(challengeVersion) && !letters.starts_with(firstChallengeVersion)) {
        throw badChallenge(start != std::string_view::npos && letters > "3" && letters < ":"
                               ? "it comes from a newer version of the game"
                               : "this text is no challenge link");
    }
    std::ranges::replace(letters, '-', '+');
    std::ranges::replace(letters, '_', '/');
    std::string bytes;
    if (Problems ignored;
        !attempt(ignored, [&] { bytes = io::decompress(io::fromBase64(letters.substr(1)), ""); })) {
        throw damagedChallenge();
    }
    return {letters.front(), bytes};
}

} // namespace

Challenge Challenge::of(sim::Segment run, std::string player) {
    Challenge best{std::move(player), std::move(run)};
    const auto gist = [](const sim::Status& status) {
        return std::tuple(status.outcome, status.ticks, status.score);
    };
    const auto wanted = gist(best.result());
    const auto tryOut = [&](const std::function<void(sim::Segment&)>& simplify) {
        Challenge simpler = best;
        simplify(simpler.run);
        if ((simpler.run.start != best.run.start || simpler.run.inputs != best.run.inputs) &&
            gist(simpler.result()) == wanted) {
            best = std::move(simpler);
        }
    };
    tryOut([](sim::Segment& each) { each.inputs = withoutIdleMoves(std::move(each.inputs)); });
    tryOut([](sim::Segment& each) {
        if (each.start.carry) {
            each.start.carry->score = 0;
        }
    });
    return best;
}

sim::Status Challenge::result() const {
    sim::Status status = sim::playedOut(run)->status();
    status.score -= run.start.carry.value_or(sim::Carry{}).score;
    return status;
}

std::string writeChallenge(const Challenge& challenge) {
    const sim::Segment& run = challenge.run;
    const sim::Start& start = run.start;
    const auto tooLong = [] {
        return badChallenge("this run is too long for a link; pass its replay on instead");
    };
    if (std::ssize(run.inputs) > longestChallenge) {
        throw tooLong();
    }
    std::string bytes;
    addText(bytes, run.stage->name);
    addText(bytes, challenge.player);
    addNumber(bytes, fingerprintOf(run));
    addNumber(bytes, start.seed);
    const sim::Carry carry = start.carry.value_or(sim::Carry{});
    for (const int number :
         {static_cast<int>(start.difficulty), start.lap, start.stars, carry.lives, carry.score}) {
        addNumber(bytes, number);
    }
    addInputs(bytes, run.inputs);
    if (carry.hasGear()) {
        addText(bytes, carry.weapon);
        addNumber(bytes, carry.power);
        addNumber(bytes, carry.bombs);
    }

    std::string letters = challengeVersion + io::toBase64(io::compress(bytes, 12));
    if (letters.size() > mostChallengeLetters) {
        throw tooLong();
    }
    std::erase(letters, '=');
    std::ranges::replace(letters, '+', '-');
    std::ranges::replace(letters, '/', '_');
    return letters;
}

Challenge readChallenge(std::string_view text, const Pack& pack) {
    constexpr int mostLaps = 1000;
    constexpr int mostLives = 9;
    const auto [version, bytes] = bytesOfChallenge(text);
    ChallengeReader reader(bytes);
    const std::string level = reader.text();
    Challenge challenge{reader.text()};
    if (!pack.project.levels.contains(level)) {
        throw badChallenge("it is for the level " + inQuotes(level) +
                           ", which this game does not have");
    }
    sim::Segment& run = challenge.run;
    run.stage = sim::stageOf(pack, level);
    const std::uint32_t check = reader.word();
    run.start = {.seed = reader.word(),
                 .difficulty = static_cast<sim::Difficulty>(
                     reader.number(static_cast<int>(sim::Difficulty::Hard))),
                 .lap = reader.number(mostLaps),
                 .stars = reader.number(sim::mostStars)};
    if (const sim::Carry carry{reader.number(mostLives), reader.number(sim::highestScore)};
        carry != sim::Carry{}) {
        run.start.carry = carry;
    }
    run.inputs = readInputs(reader, run.stage->scene.size);
    if (run.start.carry && reader.hasMore()) {
        run.start.carry->weapon = reader.text();
        run.start.carry->power = reader.number(sim::mostPower);
        run.start.carry->bombs = reader.number(sim::mostBombs);
        run.stage = sim::stageFor(run.start, pack, level);
    }
    if (version == firstChallengeVersion ? !fitsFirstVersion(run, check)
                                         : check != fingerprintOf(run)) {
        throw badChallenge("it is for another version of the level " + inQuotes(run.stage->title));
    }
    return challenge;
}

} // namespace pr::store
