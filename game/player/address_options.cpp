#include "player/address_options.h"

#include "codecs/unicode.h"
#include "model/node.h"
#include "model/project.h"

#include <charconv>

namespace pr::player {
namespace {

std::uint32_t readSeed(const Node& node) {
    const std::string& text = node.text();
    std::int64_t seed = -1;
    if (std::from_chars(text.data(), text.data() + text.size(), seed).ptr !=
            text.data() + text.size() ||
        seed < 0) {
        node.fail("expected a whole number from 0, not " + inQuotes(text));
    }
    return sim::foldedSeed(seed);
}

void readOption(const Node& node, const Project& project, AddressOptions& into) {
    const std::string& key = node.key();
    if (key == "level" || key == "campaign") {
        const std::string name = io::toName(node.text());
        const Names known = key == "level" ? keysOf(project.levels) : project.campaignNames();
        if (into.request) {
            node.fail("level and campaign cannot be used together");
        }
        if (std::ranges::count(known, name) == 0) {
            node.fail(noSuch(key, name, known));
        }
        into.request = key == "level" ? PlayRequest{"", name} : PlayRequest{name};
    } else if (key == store::challengeKey) {
        into.challenge = node.text();
    } else if (key == "seed") {
        into.options.seed = readSeed(node);
    } else if (key == "difficulty") {
        into.options.difficulty = static_cast<sim::Difficulty>(node.choice(sim::difficultyNames()));
    } else if (key == "scaling") {
        into.options.scaling = static_cast<picture::Scaling>(node.choice(picture::scalingNames()));
    } else {
        node.fail("a page takes only level, campaign, challenge, seed, difficulty and scaling");
    }
}

} // namespace

AddressOptions AddressOptions::read(const Object& pairs, const Project& project) {
    AddressOptions result;
    const Value all(pairs);
    for (const Node& node : Node(all, "The page's address").members()) {
        attempt(result.problems, [&] { readOption(node, project, result); });
    }
    return result;
}

} // namespace pr::player
