#pragma once

#include "player/host.h"
#include "qt/desktop_font.h"

#include <QString>

class QWidget;

namespace pr::player {

/// Answers the player for a Qt window.
class DesktopHost final : public Host {
public:
    struct Setup {
        /// For scores and settings. With none, they are forgotten at the end.
        QString userFolder;
        /// Otherwise it is set into another, and never fills the screen.
        bool isOwnWindow = true;
        Clock clock = steadyTime;
        std::function<void()> onQuit;
        std::function<void(const QString&)> onPackChosen;
    };

    DesktopHost(QWidget& window, Setup setup) : m_window(window), m_setup(std::move(setup)) {}

    Abilities abilities() override { return {.readsClipboard = true}; }
    bool shareLink(const std::string& link) override;
    std::string clipboardText() override;
    std::shared_ptr<store::Storage> storage() override;
    const ui::SystemFont& systemFont() override { return m_font; }
    Time now() override { return m_setup.clock(); }
    std::uint32_t seed() override;
    std::string keyName(int key) override;
    std::string libraries() override;
    Names findPacks(const Names& recent) override;
    std::shared_ptr<const Pack> loadPack(const std::string& place) override;
    void browseForPack() override;
    void setFullScreen(bool isOn) override;
    void quit() override { m_setup.onQuit(); }

private:
    QWidget& m_window;
    Setup m_setup;
    ui::DesktopFont m_font;
};

} // namespace pr::player
