#pragma once

#include "picture/viewport.h"
#include "player/saves/keys.h"
#include "player/saves/user_file.h"
#include "sim/game.h"

#include <array>

namespace pr::store {

/// What a key can be bound to.
enum class Action { Left, Right, Up, Down, Fire, Focus, Bomb, Pause };
const Names& actionNames();

inline constexpr int fullVolume = 10;

struct Preferences {
    int musicVolume = 7;
    int effectsVolume = 8;
    bool muted = false;
    bool flashes = true;
    bool story = true;
    bool fullScreen = false;
    picture::Scaling scaling = picture::Scaling::Auto;
    sim::Difficulty difficulty = sim::Difficulty::Normal;
    std::string playerName;
    /// On a touch screen: a cross and a fire button, in place of gestures.
    bool touchButtons = false;
    /// By Action.
    std::array<int, 8> keys{keys::left,  keys::right, keys::up, keys::down,
                            keys::space, keys::shift, 'X',      'P'};
    /// The latest first.
    Names recentPacks;

    bool binds(int key) const { return std::ranges::count(keys, key) > 0; }
    int key(Action action) const { return keys[static_cast<int>(action)]; }
    /// An action that had this key takes the other's old one, so none is left without.
    void bind(Action action, int newKey);
    bool operator==(const Preferences&) const = default;
};

/// The player's preferences and their file.
class Settings {
public:
    explicit Settings(UserFile file);

    const Preferences& operator*() const { return m_preferences; }
    const Preferences* operator->() const { return &m_preferences; }
    /// Makes the change, and keeps it.
    void change(const std::function<void(Preferences&)>& edit);

private:
    UserFile m_file;
    Preferences m_preferences;
};

} // namespace pr::store
