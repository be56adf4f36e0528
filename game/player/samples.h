#pragma once

#include "player/player.h"

namespace pr::player {

/// The screens that a SamplePlayer shows, named for a designer.
const Names& sampleNames();

/// A size of screen, and how it is worked.
struct SampleShape {
    picture::DeviceSize surface;
    double density = 1;
    Device device = Device::Keyboard;
};

/// Shows any screen of a pack with made-up scores, for the editor's preview and the layout test. It
/// is its own host, and stores nothing.
class SamplePlayer final : private Host {
public:
    /// `font` outlives it. Screens of play are of `level`.
    SamplePlayer(Pack pack, const ui::SystemFont& font, std::string level);

    /// Opens one of sampleNames() afresh, and gives it time to settle.
    const picture::Picture& show(const std::string& name, const SampleShape& shape);
    Player& player() { return *m_player; }

private:
    Abilities abilities() override;
    std::shared_ptr<store::Storage> storage() override;
    const ui::SystemFont& systemFont() override { return m_font; }
    Time now() override { return {}; }
    std::uint32_t seed() override { return 1; }
    std::string keyName(int key) override { return keys::usualName(key); }
    std::string libraries() override { return "the libraries that it is built with"; }

    std::shared_ptr<const Pack> m_pack;
    const ui::SystemFont& m_font;
    std::string m_level;
    Device m_device = Device::Keyboard;
    std::optional<Player> m_player;
    picture::Picture m_picture;
};

} // namespace pr::player
