#pragma once

#include "player/host.h"

namespace pr::web {

/// The browser's storage. What cannot go there is kept by the script until the page is closed.
class PageStorage final : public store::Storage {
public:
    bool has(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    void write(const std::string& name, std::string bytes) override;
    void remove(const std::string& name) override;
    bool rename(const std::string& from, const std::string& to) override;
    /// A browser has no lock that does not wait, but nothing else runs in this page meanwhile.
    void withLock(const std::string& name, const std::function<void(bool)>& work) override;
    std::string placeOf(const std::string& name) const override;
    /// All games of a site share about 5 MB.
    std::optional<std::size_t> roomForReplays() const override { return 500'000; }
};

class PageFont final : public ui::SystemFont {
public:
    double widthOf(const std::string& line) const override;
    Image draw(const std::string& line, Size image, double fontSize, int baseline) const override;
};

/// Answers the player for a web page.
class WebHost final : public player::Host {
public:
    explicit WebHost(bool canFillScreen) : m_canFillScreen(canFillScreen) {}

    player::Abilities abilities() override;
    std::shared_ptr<store::Storage> storage() override { return m_storage; }
    const ui::SystemFont& systemFont() override { return m_font; }
    player::Time now() override { return m_now; }
    std::uint32_t seed() override;
    std::string keyName(int key) override;
    std::string libraries() override { return "the libraries stb and nlohmann/json"; }
    bool shareLink(const std::string& link) override;
    void askForLink() override;
    void browseForReplay() override;
    void saveReplay(const std::string& fileName, const std::string& bytes) override;
    void setFullScreen(bool isOn) override;

    /// Of a press, or at which the browser's frame began, which is steadier than that of the call.
    void setTime(player::Time now) { m_now = std::max(m_now, now); }

private:
    bool m_canFillScreen;
    std::shared_ptr<PageStorage> m_storage = std::make_shared<PageStorage>();
    PageFont m_font;
    player::Time m_now{};
};

} // namespace pr::web
