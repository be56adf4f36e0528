#pragma once

#include "model/random.h"
#include "sim/binder.h"
#include "sim/bot_state.h"
#include "sim/hasher.h"
#include "sim/input.h"
#include "sim/mode.h"

namespace pr::sim {

inline constexpr const char* upgradeRole = "upgrade";
inline constexpr int mostUpgrades = 24;

/// One thing that a player may choose. upgrade.cpp says what each value means.
struct Upgrade {
    ShapeId shape = 0;
    std::string_view title;
    std::string_view note;
    std::string_view value;
    int by = 0;
    int gives = -1;
    int times = 1;

    void bind(Binder& binder);
};

/// Those of a level.
struct Upgrades {
    std::vector<Upgrade> all;

    /// Starts a heading. `help` says when they are offered.
    void bind(Binder& binder, const char* help);
};

/// A choice of up to three upgrades. A mode stands still while it is open.
class Offer {
public:
    bool isOpen() const { return m_choices.size() > 0; }
    /// It stays closed if every upgrade has been taken as often as it can be.
    void open(const Upgrades& upgrades, Random& random);
    /// One tick of an open offer. Returns what has been chosen, which closes it; or null.
    const Upgrade* step(const Upgrades& upgrades, Input input);
    void show(const Upgrades& upgrades, Hud& hud) const;
    /// A bot's choice.
    Input steer(BotState& botState) const;
    /// Adds nothing until the first offer.
    void addTo(Hasher& hasher) const;

private:
    /// It waits so long before it shows, so that what led to it can be seen.
    static constexpr Ticks leadIn = 30;

    FixedList<int, 3> m_choices;
    Ticks m_age = 0;
    std::array<int, mostUpgrades> m_taken{};
};

/// Sets the dial of that name within its range, to `change(dial)`. `values` describe the dials.
void changeDial(const Properties& values, std::span<int> dials, std::string_view name,
                const auto& change) {
    if (const auto value = std::ranges::find(values, name, &Property::key); value != values.end()) {
        int& dial = dials[value - values.begin()];
        dial = std::clamp(change(dial), value->min, value->max);
    }
}

/// Upgrades that will not do what they seem to.
std::vector<LevelWarning> checkUpgrades(const Stage& stage, const Properties& values);

} // namespace pr::sim
