#include "loader/pack_loader.h"
#include "model/pack.h"
#include "player/screens/captions.h"
#include "player/screens/screens.h"

namespace pr::player {
namespace {

using namespace ui;

constexpr sim::Ticks fadeIn = 30;

class StoryScreen : public Screen {
public:
    StoryScreen(Context& context, std::vector<StoryPage> pages, Then then)
        : m_context(context), m_then(std::move(then)), m_pages(std::move(pages)) {}

    bool isAnimated() const override { return m_age < fadeIn; }
    void tick(sim::Input /*input*/) override { ++m_age; }
    void drawOver(Pen& pen) override { pen.dim(255 * std::max(0, fadeIn - m_age) / fadeIn); }

    Box content(const Kit& kit) override {
        const Room& room = kit.room;
        const Box words =
            kit.scrolling(textBox(m_pages[m_page].text, kit.colours.bright, Align::Left)
                              .atMost(40 * room.line)
                              .atLeast({0, room.isLow() ? 0 : 5 * room.line}));
        const Box art = pictureBox(kit);
        Box page =
            column({art.isNothing() ? Box{} : Box(art).shared(room.isUpright() ? 0 : 1), words},
                   room.isLow() ? kit.pad : room.line);
        const auto button = [&](const char* name, Command command, const std::string& label) {
            return kit
                .tapButton(name, withInput(m_context, command, label),
                           [=, this] { command == Command::Back ? goBack() : turnTo(m_page + 1); })
                .atLeast({2 * room.target, room.target});
        };
        Box foot = row({button("skip", Command::Back, kit.say("skip")),
                        textBox(std::to_string(m_page + 1) + " / " + std::to_string(m_pages.size()),
                                kit.colours.faint)
                            .shared(),
                        button("next", Command::Accept, kit.say("next"))},
                       kit.gap);
        return column({std::move(page).shared(), std::move(foot)}, kit.pad)
            .padded({2 * kit.pad, kit.pad})
            .painted([](Pen& pen, Rect, bool) {
                pen.picture().fill(pen.picture().clip(), pen.colours().background.withAlpha(255));
            })
            .named("page", {.activate = [this] { turnTo(m_page + 1); }, .by = Action::By::Pointer});
    }

    bool onCommand(Command command) override {
        if (command == Command::Left && m_page > 0) {
            turnTo(m_page - 1);
        } else if (command == Command::Accept || command == Command::Right) {
            turnTo(m_page + 1);
        } else {
            return false;
        }
        m_context.mixer().play(store::menuMoveSound);
        return true;
    }

    void goBack() override {
        m_context.screens().close(*this);
        m_then();
    }

private:
    Box pictureBox(const Kit& kit) const {
        const auto cuts = picture::cutsOf(m_context.pack()->assets.atlas, m_pages[m_page].picture);
        if (cuts.empty()) {
            return {};
        }
        constexpr int mostSize = 4;
        const Size size = cuts.front().frame.sourceSize;
        const int height =
            std::min({kit.room.area.w * size.h / size.w, mostSize * size.h, kit.room.area.h / 2});
        return Box{.least = {0, kit.room.isUpright() ? height : height / 2}}.painted(
            [cut = cuts.front()](Pen& pen, Rect area, bool) { pen.sprite(cut, area, mostSize); });
    }

    /// Does nothing while the present page is still fading in.
    void turnTo(std::size_t page) {
        if (m_age < fadeIn) {
            return;
        }
        if (page == m_pages.size()) {
            goBack();
        } else {
            m_page = page;
            cursor().scroll = 0;
        }
    }

    Context& m_context;
    Then m_then;
    std::vector<StoryPage> m_pages;
    std::size_t m_page = 0;
    sim::Ticks m_age = 0;
};

} // namespace

ScreenPtr storyScreen(Context& context, const std::vector<StoryPage>& pages, Then then) {
    return std::make_shared<StoryScreen>(context, pages, std::move(then));
}

} // namespace pr::player
