#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::app {
namespace {

class MessageScreen : public MenuScreen {
public:
    MessageScreen(Shell& shell, std::string title, const std::string& text)
        : MenuScreen(shell), m_title(std::move(title)),
          m_lines(shell.type().wrap(text, width - (2 * menuPadding))) {}

private:
    static constexpr int width = 440;

    MenuPage page() override {
        const auto first = m_lines.begin() + m_firstLine;
        const bool hasMore = m_lines.end() - first > mostMenuLines;
        const MenuItem more{"More", [this] { m_firstLine += mostMenuLines; }};
        return {m_title,
                joined({first, hasMore ? first + mostMenuLines : m_lines.end()}, "\n"),
                {hasMore ? more : backItem("OK")},
                width};
    }

    std::string m_title;
    Names m_lines;
    int m_firstLine = 0;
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
    lines.emplace_back("Made with Pixel Raiders " RAIDERS_VERSION
                       ", which is under the MIT licence.");
    lines.emplace_back("It runs on Qt, SDL, libpng, libzip, libdeflate, zlib and nlohmann/json.");
    return messageScreen(shell, project.title, joined(lines, "\n"));
}

} // namespace pr::app
