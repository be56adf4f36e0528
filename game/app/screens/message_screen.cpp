#include "app/screens/menu.h"
#include "app/screens/screens.h"

namespace pr::app {
namespace {

class MessageScreen : public MenuScreen {
public:
    MessageScreen(Shell& shell, std::string title, std::string text)
        : MenuScreen(shell), m_title(std::move(title)), m_text(std::move(text)) {}

private:
    MenuPage page() override { return {m_title, m_text, {backItem("OK")}, 440}; }

    std::string m_title;
    std::string m_text;
};

} // namespace

ScreenPtr messageScreen(Shell& shell, const std::string& title, const std::string& text) {
    return std::make_shared<MessageScreen>(shell, title, text);
}

ScreenPtr creditsScreen(Shell& shell) {
    const Project& project = shell.pack()->project;
    Names lines = project.credits;
    if (!lines.empty()) {
        lines.emplace_back();
    }
    lines.emplace_back("Made with Pixel Raiders " RAIDERS_VERSION ", under the MIT licence.");
    lines.emplace_back("It runs on Qt, SDL, libpng, libzip, libdeflate, zlib and nlohmann/json.");
    return messageScreen(shell, project.title, joined(lines, "\n"));
}

} // namespace pr::app
