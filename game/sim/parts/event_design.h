#pragma once

#include "sim/binder.h"
#include "sim/mode.h"

namespace pr::sim {

inline constexpr const char* eventRole = "event";
/// What the texts of an event may name. See Property::role.
inline constexpr const char* waveNames = "wave";
inline constexpr const char* valueNames = "value";

/// When something happens in a level, what follows. event_design.cpp says what each value means.
struct EventDesign {
    enum class When { Time, Place, WaveCleared, BossPhase, Pickup, Hit, Kills, Grazes };

    When when{};
    int at = 0;
    std::string_view wave;
    int enemy = -1;
    int pickup = -1;
    Ticks delay = 0;
    int times = 1;

    std::string_view say;
    ShapeId portrait = -1;
    Ticks sayTime = 0;
    std::string_view banner;
    std::string_view sound;
    std::string_view music;
    std::optional<Colour> sky;
    std::optional<Colour> light;
    std::string_view startsWave;
    int gives = -1;
    bool changesScroll = false;
    int scrollSpeed = 0;
    std::string_view value;
    int to = 0;

    void bind(Binder& binder);
};

/// The events of a level.
struct Script {
    std::vector<EventDesign> events;

    /// Starts a heading.
    void bind(Binder& binder);
};

/// What a mode lets events do, beyond talk, banners, sounds, the sky and pickups.
struct ScriptAbilities {
    bool hasWaves = false;
    bool hasCourse = false;
    bool hasGrazes = false;
    /// What can change while a level runs.
    Properties values;
    /// The scroll and the light.
    bool changesGround = false;
};

/// Events that will not do what they seem to.
std::vector<LevelWarning> checkScript(const Stage& stage, const ScriptAbilities& abilities);

} // namespace pr::sim
