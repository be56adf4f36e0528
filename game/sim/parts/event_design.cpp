#include "sim/parts/event_design.h"

#include "sim/common_state.h"
#include "sim/parts/parts.h"

#include <set>

namespace pr::sim {
namespace {

using When = EventDesign::When;

Names namesOfWaves(const Stage& stage) {
    Names names;
    for (const Object& wave : stage.waves) {
        if (const Value* name = findKey(wave, gridNameKey)) {
            names.push_back(name->as<std::string>());
        }
    }
    return names;
}

/// Empty if nothing is wrong.
std::string faultOf(const EventDesign& event, const Names& waves, const ScriptAbilities& can) {
    for (const std::string_view wave : {event.wave, event.startsWave}) {
        if (!wave.empty() && std::ranges::count(waves, wave) == 0) {
            return "no wave of this level is named " + inQuotes(wave) + suggestion(wave, waves);
        }
    }
    if ((event.when == When::Place && !can.hasCourse) ||
        (event.when == When::Grazes && !can.hasGrazes) ||
        (event.when == When::WaveCleared && (!can.hasWaves || waves.empty()))) {
        return "what it waits for never happens in this level";
    }
    if ((!can.changesGround && (event.changesScroll || event.light)) ||
        (can.values.empty() && !event.value.empty())) {
        return can.values.empty()
                   ? "in this mode, an event cannot change the scroll, the light or a value"
                   : "in this mode, an event cannot change the scroll or the light";
    }
    if (event.value.empty()) {
        return {};
    }
    const auto value = std::ranges::find(can.values, event.value, &Property::key);
    if (value == can.values.end()) {
        Names keys;
        std::ranges::transform(can.values, std::back_inserter(keys), &Property::key);
        return "it cannot change " + inQuotes(event.value) + "; it can change " + joined(keys);
    }
    return event.to >= value->min && event.to <= value->max
               ? ""
               : inQuotes(event.value) + " goes from " + std::to_string(value->min) + " to " +
                     std::to_string(value->max) + ", and stops there";
}

} // namespace

void EventDesign::bind(Binder& binder) {
    constexpr int mostTimes = 1000;
    binder.group("When");
    binder.choice(
        when, "when",
        {"time", "place", "wave cleared", "boss phase", "pickup", "hit", "kills", "grazes"},
        "What it waits for. A hit is one that costs the player a life.");
    binder.integer(at, "at", 1, 0, 1'000'000,
                   "The second; the pixels scrolled; the phase, where 1 is the boss's arrival; or "
                   "else how often it must have happened.");
    binder.text(wave, "wave", "For a cleared wave: its name. Without one, any counts.", waveNames);
    binder.kind(enemy, "enemy", "For a phase or kills: only this kind counts.");
    binder.kind(pickup, "pickup", "For a pickup: only this one counts.", pickupRole);
    binder.duration(delay, "delay", 0, 0, longest, "Milliseconds to wait after that.");
    binder.integer(times, "times", 1, 1, mostTimes,
                   "It happens again after as much more, up to so often. So events that set each "
                   "other off always end.");
    binder.group("Then");
    binder.text(say, "say", "A line of talk. Several are said one after the other.");
    binder.sprite(portrait, "portrait", "", "Who says it.");
    binder.duration(sayTime, "say_time", 3500, 500, 60'000,
                    "Milliseconds for which the line stands.");
    binder.text(banner, "banner", "A few large words in the middle.");
    binder.sound(sound, "sound", "", "Plays once.");
    binder.sound(music, "music", "", "In place of the level's, from then on.");
    binder.colour(sky, "sky_colour", "The sky fades to this.");
    binder.colour(light, "light",
                  "The terrain fades into this light. White leaves it as it is drawn.");
    binder.text(startsWave, "start_wave", "The name of a wave that comes now.", waveNames);
    binder.kind(gives, "give", "A pickup that the player gets.", pickupRole);
    binder.flag(changesScroll, "change_scroll", false, "The scroll takes the speed below.");
    binder.in("px/s").integer(scrollSpeed, "scroll_speed", 120, 0, 2000,
                              "At 0 it stands until another event moves it.");
    binder.text(value, "change", "One of the level's values, such as fire_rate.", valueNames);
    binder.integer(to, "to", 0, 0, 100'000, "What that value becomes.");
}

void Script::bind(Binder& binder) {
    binder.group("Events");
    binder.since(flightFormat)
        .parts(events, "events", "Talk, banners and twists.", eventRole, limits::eventsInLevel);
}

std::vector<LevelWarning> checkScript(const Stage& stage, const ScriptAbilities& abilities) {
    const Names waves = namesOfWaves(stage);
    std::vector<LevelWarning> warnings;
    std::set<std::string_view> started;
    for (const StageKind& kind : stage.kinds) {
        if (kind.role != eventRole) {
            continue;
        }
        const auto event = read<EventDesign>(stage, kind.properties);
        started.insert(event.startsWave);
        if (const std::string fault = faultOf(event, waves, abilities); !fault.empty()) {
            warnings.push_back({.cause = "in the level " + inQuotes(stage.title) + ", " + fault,
                                .kind = kind.name});
        }
    }
    for (std::size_t index = 0; index < waves.size(); ++index) {
        if (const Value* waits = findKey(stage.waves[index], "waits");
            waits && waits->as<bool>() &&
            (waves[index].empty() || !started.contains(waves[index]))) {
            warnings.push_back({.cause = "wave " + std::to_string(index + 1) +
                                         " waits for an event, but none of the level's starts it",
                                .setting = "events"});
        }
    }
    return warnings;
}

} // namespace pr::sim
