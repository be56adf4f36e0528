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
        "What sets the event off. \"place\" is a distance scrolled, and \"hit\" is a hit that "
        "costs the player a life.");
    binder.integer(at, "at", 1, 0, 1'000'000,
                   "When the event happens: the second for \"time\", the pixels scrolled for "
                   "\"place\", or the phase for \"boss phase\", where 1 is the boss's arrival. For "
                   "the others, it is how many waves, pickups, hits, kills or grazes it takes.");
    binder.text(
        wave, "wave",
        "For \"wave cleared\": the name of the wave to wait for. If it is empty, any wave counts.",
        waveNames);
    binder.kind(enemy, "enemy",
                "For \"boss phase\" and \"kills\": the kind of enemy that counts. If it is empty, "
                "any kind does.");
    binder.kind(pickup, "pickup",
                "For \"pickup\": the pickup that counts. If it is empty, any pickup does.",
                pickupRole);
    binder.duration(delay, "delay", 0, 0, longest,
                    "Milliseconds between the event being set off and taking effect.");
    binder.integer(times, "times", 1, 1, mostTimes,
                   "The most times that the event can happen. For example, an event at 10 kills "
                   "with 3 here happens at 10, 20 and 30 kills.");
    binder.group("Then");
    binder.text(say, "say",
                "A line of talk that the event shows. If several events speak at once, their lines "
                "come one after the other.");
    binder.sprite(portrait, "portrait", "",
                  "The picture of the speaker, shown with the event's line of talk.");
    binder.duration(sayTime, "say_time", 3500, 500, 60'000,
                    "Milliseconds for which the event's line of talk stays on the screen.");
    binder.text(banner, "banner",
                "A few words that the event shows in large letters in the middle of the screen.");
    binder.sound(sound, "sound", "", "A sound that plays once when the event happens.");
    binder.sound(music, "music", "", "Music that replaces the level's music from this event on.");
    binder.colour(sky, "sky_colour", "The colour that the sky fades to when the event happens.");
    binder.colour(light, "light",
                  "The colour of light that the terrain fades to, in the flight mode. White leaves "
                  "the terrain as it is drawn.");
    binder.text(startsWave, "start_wave", "The name of a wave that the event starts.", waveNames);
    binder.kind(gives, "give", "A pickup that the player gets when the event happens.", pickupRole);
    binder.flag(changesScroll, "change_scroll", false,
                "The event changes the level's scroll speed to its own `scroll_speed`. This works "
                "only in the flight mode.");
    binder.in("px/s").integer(scrollSpeed, "scroll_speed", 120, 0, 2000,
                              "The new scroll speed in pixels a second, if `change_scroll` is on. "
                              "At 0 the scroll stops until another event starts it.");
    binder.text(value, "change",
                "The name of a value that the event changes, such as fire_rate in the flight mode "
                "or gun_speed in raiders.",
                valueNames);
    binder.integer(to, "to", 0, 0, 100'000, "The new number for the value that `change` names.");
}

void Script::bind(Binder& binder) {
    binder.group("Events");
    binder.since(flightFormat)
        .parts(events, "events",
               "The level's events. Each waits for something, such as a time or a kill, and then "
               "shows talk or a banner, or changes the level.",
               eventRole, limits::eventsInLevel);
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
