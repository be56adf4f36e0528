#include "sim/combat/script_state.h"

namespace pr::sim {
namespace {

constexpr Ticks fadeTime = 2 * ticksPerSecond;

} // namespace

void ScriptState::note(const Script& script, When what, int kind) {
    for (int index = 0; const EventDesign& event : script.events) {
        const int wanted = what == When::Kills    ? event.enemy
                           : what == When::Pickup ? event.pickup
                                                  : -1;
        m_counts[index++].noted += event.when == what && (wanted < 0 || wanted == kind) ? 1 : 0;
    }
}

void ScriptState::notePhase(const Script& script, int kind, int phase) {
    for (int index = 0; const EventDesign& event : script.events) {
        const bool isMeant =
            event.when == When::BossPhase && (event.enemy < 0 || event.enemy == kind);
        m_counts[index++].noted += isMeant && std::max(1, event.at) == phase + 1 ? 1 : 0;
    }
}

void ScriptState::noteCleared(const Script& script, std::string_view wave) {
    for (int index = 0; const EventDesign& event : script.events) {
        m_counts[index++].noted +=
            event.when == When::WaveCleared && (event.wave.empty() || event.wave == wave) ? 1 : 0;
    }
}

bool ScriptState::isDue(const EventDesign& event, Count& count, Readings readings) {
    if (!count.left && count.happened < event.times) {
        const bool isMeasured = event.when == When::Time || event.when == When::Place;
        const std::int64_t each = isMeasured                      ? event.at
                                  : event.when == When::BossPhase ? 1
                                                                  : std::max(1, event.at);
        const std::int64_t reached = event.when == When::Time    ? readings.ticks / ticksPerSecond
                                     : event.when == When::Place ? readings.place
                                     : event.when == When::Hit   ? readings.hits
                                                                 : count.noted;
        count.left =
            reached >= each * (count.happened + 1) ? std::optional(event.delay) : std::nullopt;
    }
    if (!count.left || (*count.left)-- > 0) {
        return false;
    }
    count = {count.noted, count.happened + 1};
    return true;
}

void ScriptState::show(const Script& script, int index, Events& events) {
    const EventDesign& event = script.events[index];
    if (!event.say.empty() && std::ranges::count(m_lines, index) == 0) {
        m_lines.add(index);
    }
    if (!event.banner.empty()) {
        events.emplace_back(event::Banner{event.banner});
    }
    if (!event.sound.empty()) {
        events.emplace_back(event::Sound{event.sound});
    }
    m_music = event.music.empty() ? m_music : index;
    m_sky.start(event.sky);
    m_light.start(event.light);
}

void ScriptState::moveOn(const Script& script) {
    expired(m_sky.left);
    expired(m_light.left);
    if (!m_lines.empty() && ++m_lineAge >= script.events[m_lines[0]].sayTime) {
        m_lines.takeFirst();
        m_lineAge = 0;
    }
}

void ScriptState::present(const Script& script, Presentation& shown) const {
    if (m_music >= 0) {
        shown.sound.music = script.events[m_music].music;
    }
    if (!m_lines.empty()) {
        shown.hud.talk = script.events[m_lines[0]].say;
        shown.hud.portrait = script.events[m_lines[0]].portrait;
    }
}

/// It goes on from the colour that has been reached, so that no script can make the sky flash.
void ScriptState::Fade::start(std::optional<Colour> colour) {
    if (colour) {
        from = left == 0 ? to : from ? now(*from) : from;
        to = colour;
        left = fadeTime;
    }
}

std::optional<Colour> ScriptState::Fade::now(Colour usual) const {
    return to ? std::optional(mixed(*to, from.value_or(usual), 255 * left / fadeTime))
              : std::nullopt;
}

} // namespace pr::sim
