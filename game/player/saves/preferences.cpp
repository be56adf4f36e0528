#include "player/saves/preferences.h"

#include <climits>

namespace pr::store {
namespace {

Preferences readPreferences(const Node& root) {
    Preferences read;
    read.musicVolume = root.integerOr("music_volume", read.musicVolume, 0, fullVolume);
    read.effectsVolume = root.integerOr("effects_volume", read.effectsVolume, 0, fullVolume);
    read.muted = root.flagOr("muted", read.muted);
    read.flashes = root.flagOr("flashes", read.flashes);
    read.story = root.flagOr("story", read.story);
    read.fullScreen = root.flagOr("full_screen", read.fullScreen);
    read.playerName = root.textOr("name", "");
    read.touchButtons = root.flagOr("touch_buttons", false);
    if (const auto scaling = root.find("scaling")) {
        read.scaling = static_cast<picture::Scaling>(scaling->choice(picture::scalingNames()));
    }
    if (const auto difficulty = root.find("difficulty")) {
        read.difficulty = static_cast<sim::Difficulty>(difficulty->choice(sim::difficultyNames()));
    }
    if (const auto keys = root.find("keys")) {
        for (std::size_t action = 0; action < read.keys.size(); ++action) {
            read.keys[action] =
                keys->integerOr(actionNames()[action], read.keys[action], 1, INT_MAX);
        }
        // An older file has no keys for Focus and Bomb, and may use their usual keys for other
        // actions. They then get spare keys.
        for (const Action action : {Action::Focus, Action::Bomb}) {
            int& key = read.keys[static_cast<int>(action)];
            for (const char spare : std::string_view("ZCVBNGHJ")) {
                key = std::ranges::count(read.keys, key) > 1 ? spare : key;
            }
        }
    }
    if (const auto recent = root.find("recent_packs")) {
        read.recentPacks = recent->texts();
    }
    return read;
}

Object writePreferences(const Preferences& preferences) {
    Object keys;
    for (std::size_t action = 0; action < preferences.keys.size(); ++action) {
        keys.emplace_back(actionNames()[action], preferences.keys[action]);
    }
    return {{"music_volume", preferences.musicVolume},
            {"effects_volume", preferences.effectsVolume},
            {"muted", preferences.muted},
            {"flashes", preferences.flashes},
            {"story", preferences.story},
            {"full_screen", preferences.fullScreen},
            {"scaling", picture::scalingNames()[static_cast<int>(preferences.scaling)]},
            {"difficulty", sim::difficultyNames()[static_cast<int>(preferences.difficulty)]},
            {"name", preferences.playerName},
            {"touch_buttons", preferences.touchButtons},
            {"keys", keys},
            {"recent_packs", listOf(preferences.recentPacks)}};
}

} // namespace

const Names& actionNames() {
    static const Names names{"left", "right", "up", "down", "fire", "focus", "bomb", "pause"};
    return names;
}

void Preferences::bind(Action action, int newKey) {
    std::ranges::replace(keys, newKey, key(action));
    keys[static_cast<int>(action)] = newKey;
}

Settings::Settings(UserFile file) : m_file(std::move(file)) {
    m_file.load([this](const Node& root) { m_preferences = readPreferences(root); });
}

void Settings::change(const std::function<void(Preferences&)>& edit) {
    edit(m_preferences);
    // The same edit goes onto what the file holds now, which another game may have changed.
    std::optional<Preferences> stored;
    m_file.update([&](const Node& root) { stored = readPreferences(root); },
                  [&] {
                      if (stored) {
                          edit(*stored);
                      }
                      return writePreferences(stored.value_or(m_preferences));
                  });
}

} // namespace pr::store
