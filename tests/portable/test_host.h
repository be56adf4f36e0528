#pragma once

#include "codecs/unicode.h"
#include "loader/pack_loader.h"
#include "player/host.h"
#include "player/saves/keys.h"
#include "portable/read_file.h"

namespace pr::test {

/// Draws each line as a solid bar.
class BarFont final : public ui::SystemFont {
public:
    double widthOf(const std::string& line) const override {
        return static_cast<double>(io::characterEnds(line).size());
    }
    Image draw(const std::string& line, Size image, double /*fontSize*/,
               int /*baseline*/) const override {
        drawn.push_back(line);
        return Image(image, Colour::rgb(0xffffff));
    }

    mutable Names drawn;
};

/// A host with no window, on a clock that only the test moves, which notes what it is asked.
struct TestHost final : player::Host {
    std::shared_ptr<store::Storage> storage() override { return files; }
    const ui::SystemFont& systemFont() override { return font; }
    player::Time now() override { return time; }
    std::uint32_t seed() override { return ++seeds; }
    std::string keyName(int key) override { return keys::usualName(key); }
    std::string libraries() override { return "a test"; }
    Names findPacks(const Names& /*recent*/) override { return packs; }
    std::shared_ptr<const Pack> loadPack(const std::string& place) override {
        return store::loadPack(bytesOf(place), place);
    }
    void browseForPack() override { isBrowsing = true; }
    void setFullScreen(bool isOn) override { isFullScreen = isOn; }
    void quit() override { hasQuit = true; }

    std::shared_ptr<store::MemoryStorage> files = std::make_shared<store::MemoryStorage>();
    BarFont font;
    player::Time time{};
    std::uint32_t seeds = 0;
    Names packs;
    bool isBrowsing = false;
    bool isFullScreen = false;
    bool hasQuit = false;
};

} // namespace pr::test
