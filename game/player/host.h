#pragma once

#include "model/text.h"
#include "player/fixed_step.h"
#include "player/saves/storage.h"
#include "player/view/system_font.h"

#include <memory>

namespace pr {
struct Pack;
}

namespace pr::player {

/// All that the player asks of what it runs in. None of it may wait for the user.
class Host {
public:
    virtual ~Host() = default;

    virtual std::shared_ptr<store::Storage> storage() = 0;
    virtual const ui::SystemFont& systemFont() = 0;
    /// Of a clock that never goes back.
    virtual Time now() = 0;
    /// Another at each call.
    virtual std::uint32_t seed() = 0;
    /// As the key is labelled.
    virtual std::string keyName(int key) = 0;
    /// What the game runs on here, for the credits.
    virtual std::string libraries() = 0;

    /// The places of packs to offer; `recent` are those that were opened before.
    virtual Names findPacks(const Names& recent) = 0;
    /// Throws unless a playable pack is at that place.
    virtual std::shared_ptr<const Pack> loadPack(const std::string& place) = 0;
    /// Lets the user choose one, which the host later gives to openPack().
    virtual void browseForPack() = 0;

    virtual void setFullScreen(bool isOn) = 0;
    virtual void quit() = 0;
};

} // namespace pr::player
