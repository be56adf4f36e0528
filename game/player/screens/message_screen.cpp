#include "model/pack.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {
namespace {

class MessageScreen : public MenuScreen {
public:
    MessageScreen(Context& context, std::string title, const std::string& text)
        : MenuScreen(context), m_title(std::move(title)),
          m_lines(context.type().wrap(text, width - (2 * menuPadding))) {}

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

ScreenPtr messageScreen(Context& context, const std::string& title, const std::string& text) {
    return std::make_shared<MessageScreen>(context, title, text);
}

ScreenPtr creditsScreen(Context& context) {
    const Project& project = context.pack()->project;
    Names lines = project.credits;
    if (!lines.empty()) {
        lines.emplace_back();
    }
    lines.emplace_back("Made with Pixel Raiders " RAIDERS_VERSION
                       ", which is under the MIT licence.");
    lines.emplace_back("It runs on " + context.host().libraries() + ".");
    return messageScreen(context, project.title, joined(lines, "\n"));
}

} // namespace pr::player
