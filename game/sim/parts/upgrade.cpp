#include "sim/parts/upgrade.h"

#include "sim/parts/parts.h"

namespace pr::sim {
namespace {

constexpr std::array choiceButtons{Button::Left, Button::Up, Button::Right};

} // namespace

void Upgrade::bind(Binder& binder) {
    constexpr int most = 100'000;
    binder.sprite(shape, "sprite", "pickups/power",
                  "The upgrade's picture on the panel where the player chooses.");
    binder.text(title, "title", "The upgrade's name on the panel where the player chooses.");
    binder.text(note, "note", "A few words that tell the player what the upgrade does.");
    binder.text(value, "change",
                "The name of the value that the upgrade changes, such as gun_speed in raiders or "
                "extra_balls in volley.",
                valueNames);
    binder.integer(by, "by", 1, -most, most,
                   "How much the upgrade adds to the value that `change` names.");
    binder.kind(gives, "give", "A pickup that the player gets on choosing this upgrade.",
                pickupRole);
    binder.integer(times, "times", 3, 1, 1000,
                   "How many times the player can choose this upgrade in one level.");
}

void Upgrades::bind(Binder& binder, const char* help) {
    binder.group("Upgrades");
    binder.since(flightFormat).parts(all, "upgrades", help, upgradeRole, mostUpgrades);
}

void Offer::open(const Upgrades& upgrades, Random& random) {
    FixedList<int, mostUpgrades> left;
    for (int index = 0; index < std::ssize(upgrades.all); ++index) {
        if (m_taken[index] < upgrades.all[index].times) {
            left.add(index);
        }
    }
    m_choices = {};
    m_age = 0;
    for (int count = left.size(); count > 0 && !m_choices.full(); --count) {
        m_choices.add(std::exchange(left[random.below(count)], left[count - 1]));
    }
}

const Upgrade* Offer::step(const Upgrades& upgrades, Input input) {
    if (m_age < leadIn) {
        ++m_age;
        return nullptr;
    }
    for (int place = 0; place < m_choices.size(); ++place) {
        if (input.holds(choiceButtons[place])) {
            const int chosen = m_choices[place];
            ++m_taken[chosen];
            m_choices = {};
            return &upgrades.all[chosen];
        }
    }
    return nullptr;
}

void Offer::show(const Upgrades& upgrades, Hud& hud) const {
    for (const int index : m_choices) {
        if (const Upgrade& upgrade = upgrades.all[index]; m_age == leadIn) {
            hud.offer.add({upgrade.shape, upgrade.title, upgrade.note});
        }
    }
}

Input Offer::steer(BotState& botState) const {
    return Input{}.with(choiceButtons[botState.random.below(m_choices.size())]);
}

void Offer::addTo(Hasher& hasher) const {
    if (isOpen() || m_age > 0) {
        hasher.add(m_age, m_choices.size());
        for (const int count : m_taken) {
            hasher.add(count);
        }
    }
}

std::vector<LevelWarning> checkUpgrades(const Stage& stage, const Properties& values) {
    Names keys;
    std::ranges::transform(values, std::back_inserter(keys), &Property::key);
    std::vector<LevelWarning> warnings;
    for (const StageKind& kind : stage.kinds) {
        if (kind.role != upgradeRole) {
            continue;
        }
        const auto upgrade = read<Upgrade>(stage, kind.properties);
        if (upgrade.value.empty() && upgrade.gives < 0) {
            warnings.push_back(
                {.cause = "this upgrade changes nothing and gives nothing", .kind = kind.name});
        } else if (!upgrade.value.empty() && std::ranges::count(keys, upgrade.value) == 0) {
            warnings.push_back({.cause = "in the level " + inQuotes(stage.title) +
                                         ", it cannot change " + inQuotes(upgrade.value) +
                                         "; it can change " + joined(keys),
                                .kind = kind.name});
        }
    }
    return warnings;
}

} // namespace pr::sim
