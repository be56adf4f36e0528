#pragma once

#include "model/problem.h"
#include "model/text.h"
#include "player/fixed_step.h"
#include "player/saves/storage.h"
#include "player/view/system_font.h"

#include <memory>

namespace pr {
struct Pack;
}

namespace pr::player {

/// The menus offer only what the host can do.
struct Abilities {
    bool quits = true;
    bool opensPacks = true;
    bool fillsScreen = true;
    /// Saves and opens replay files, for a player who cannot reach its storage.
    bool exchangesReplays = false;
    bool readsClipboard = false;
};

/// All that the player asks of what it runs in. None of it may wait for the user.
class Host {
public:
    virtual ~Host() = default;

    virtual Abilities abilities() { return {}; }
    virtual std::shared_ptr<store::Storage> storage() = 0;
    virtual const ui::SystemFont& systemFont() = 0;
    /// Of a clock that never goes back.
    virtual Time now() = 0;
    /// Another at each call.
    virtual std::uint32_t seed() = 0;
    /// Counted from 1970, in UTC, so that it is the same day everywhere.
    virtual std::chrono::sys_days today() {
        return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    }
    /// Gives the player a link to pass on. One that starts with "#" is for the host's own address.
    /// Says whether it has only gone to the clipboard, which the player must be told.
    virtual bool shareLink(const std::string& /*link*/) { return false; }
    /// Has the player paste one, which the host later gives to openChallenge(). Only for a host
    /// that does not read the clipboard.
    virtual void askForLink() {}
    /// As the key is labelled.
    virtual std::string keyName(int key) = 0;
    /// What the game runs on here, for the credits.
    virtual std::string libraries() = 0;

    // The rest is only asked of a host that has the ability.

    /// The places of packs to offer; `recent` are those that were opened before.
    virtual Names findPacks(const Names& /*recent*/) { return {}; }
    /// Throws unless a playable pack is at that place.
    virtual std::shared_ptr<const Pack> loadPack(const std::string& place) {
        throw Error(place, "", "no other pack can be opened here");
    }
    /// Lets the user choose one, which the host later gives to openPack().
    virtual void browseForPack() {}
    /// Likewise, for openReplay().
    virtual void browseForReplay() {}
    virtual void saveReplay(const std::string& /*fileName*/, const std::string& /*bytes*/) {}
    virtual std::string clipboardText() { return {}; }
    virtual void setFullScreen(bool /*isOn*/) {}
    virtual void quit() {}
};

} // namespace pr::player
