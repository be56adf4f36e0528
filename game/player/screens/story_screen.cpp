#include "loader/pack_loader.h"
#include "model/pack.h"
#include "player/screens/screens.h"

#include <utility>

namespace pr::player {
namespace {

using namespace ui;

constexpr Rect pictureArea{0, 8, 640, 240};
constexpr int textWidth = 480;
constexpr int linePitch = 15;
constexpr std::size_t linesOnPage = 5;
/// A page may come up in the middle of a battle, under a finger that is still firing.
constexpr sim::Ticks fadeIn = 40;

class StoryScreen : public Screen {
public:
    StoryScreen(Context& context, const std::vector<StoryPage>& pages, Then then)
        : m_context(context), m_then(std::move(then)) {
        for (const StoryPage& page : pages) {
            const Names lines = context.type().wrap(page.text, textWidth);
            for (std::size_t line = 0; line < lines.size(); ++line) {
                if (line % linesOnPage == 0) {
                    m_pages.push_back(
                        {picture::cutsOf(context.pack()->assets.atlas, page.picture)});
                }
                m_pages.back().lines.push_back(lines[line]);
            }
        }
    }

    bool isAnimated() const override { return m_age < fadeIn; }
    void tick(sim::Input /*input*/) override { ++m_age; }

    void draw(Pen& pen) override {
        const Page& page = m_pages[m_page];
        pen.dim(255);
        if (!page.picture.empty()) {
            pen.sprite(page.picture.front(), pictureArea, 4);
        }
        int y = page.picture.empty() ? 140 : pictureArea.bottom() + 12;
        for (const std::string& line : page.lines) {
            pen.text(line, {middle - (textWidth / 2), y}, {colours::bright});
            y += linePitch;
        }
        constexpr int bottom = menuSize.h - 17;
        const bool usesTouch = m_context.options().usesTouch;
        pen.text(usesTouch ? "BACK: Skip" : "Esc: Skip", {10, bottom}, {colours::faint});
        pen.text(std::to_string(m_page + 1) + " / " + std::to_string(m_pages.size()),
                 {middle, bottom}, {colours::faint, Align::Centre});
        pen.text(usesTouch ? "Tap ▶" : "Space ▶", {menuSize.w - 10, bottom},
                 {colours::amber, Align::Right});
        pen.dim(255 * std::max(0, fadeIn - m_age) / fadeIn);
    }

    void onCommand(Command command) override {
        if (command == Command::Back || command == Command::Pause) {
            finish();
        } else if (m_age < fadeIn) {
            return;
        } else if (command == Command::Left && m_page > 0) {
            turnTo(m_page - 1);
        } else if (command == Command::Accept || command == Command::Right) {
            turnTo(m_page + 1);
        }
    }

    void onPointer(Point /*at*/, bool isClick) override {
        if (isClick) {
            onCommand(Command::Accept);
        }
    }

private:
    struct Page {
        std::vector<picture::Cut> picture;
        Names lines;
    };

    void turnTo(std::size_t page) {
        m_context.mixer().play(store::menuMoveSound);
        if (page == m_pages.size()) {
            finish();
        } else {
            m_page = page;
        }
    }

    void finish() {
        m_context.screens().close(*this);
        m_then();
    }

    Context& m_context;
    Then m_then;
    std::vector<Page> m_pages;
    std::size_t m_page = 0;
    sim::Ticks m_age = 0;
};

} // namespace

ScreenPtr storyScreen(Context& context, const std::vector<StoryPage>& pages, Then then) {
    return std::make_shared<StoryScreen>(context, pages, std::move(then));
}

} // namespace pr::player
