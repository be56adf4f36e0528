#pragma once

#include "player/saves/preferences.h"
#include "player/saves/progress.h"
#include "player/saves/scores.h"
#include "run/replay.h"

namespace pr::store {

/// All that is kept for the player. Each change is stored at the moment that it is made.
class Saves {
public:
    /// `notify` hears of what cannot be read or written.
    Saves(std::shared_ptr<Storage> storage, UserFile::Notify notify);

    /// Under the id of a scoreboard's entry. `bytes` may throw.
    void keepReplay(const std::string& entry, const std::function<std::string()>& bytes);
    /// Removes the replay that is worth the least, but never a board's best. Its score stays. Says
    /// whether there was one.
    bool dropReplay();
    /// Throws if there is none, or it cannot be played.
    sim::Replay replayOf(const std::string& entry) const;
    void notify(const std::string& text) const { m_notify(text); }

    Settings settings;
    Scores scores;
    Progress progress;

private:
    /// The names of those that are stored, the least valuable first.
    Names replaysByWorth(bool withBest) const;
    void makeRoomForReplay(std::size_t bytes);

    std::shared_ptr<Storage> m_storage;
    UserFile::Notify m_notify;
};

} // namespace pr::store
