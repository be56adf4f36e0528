#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {
namespace {

using namespace ui;

constexpr int entriesOnPage = 10;
constexpr int entryHeight = 15;

class ScoreScreen : public MenuScreen {
public:
    ScoreScreen(Context& context, store::Board board, const std::string& id)
        : MenuScreen(context), m_board(std::move(board)), m_rank(m_board.rankOf(id)),
          m_chosen(std::max(0, m_rank - 1)) {}

private:
    MenuPage page() override {
        MenuPage page{.title = "Scoreboard", .width = 420};
        if (m_board.entries.empty()) {
            page.text = "No one has signed the log yet.";
        } else {
            page.bodyHeight = ((entriesOnPage + 1) * entryHeight) + 8;
            page.drawBody = [this](Pen& pen, Rect area) { drawTable(pen, area); };
        }
        const std::size_t pages = (m_board.entries.size() + entriesOnPage - 1) / entriesOnPage;
        if (pages > 1) {
            page.items.push_back(
                {.label = "Page",
                 .value = std::to_string(shownPage() + 1) + " of " + std::to_string(pages),
                 .adjust = [this, pages](int step) {
                     m_chosen = cycled(shownPage(), step, pages) * entriesOnPage;
                 }});
        }
        if (pages > 0) {
            page.items.push_back(
                {"Watch the replay", [this] { watchChosen(); }, store::ordinal(m_chosen + 1),
                 [this](int step) { m_chosen = cycled(m_chosen, step, m_board.entries.size()); }});
        }
        if (pages > 0 && context().host().abilities().exchangesReplays) {
            page.items.push_back({"Save it as a file", [this] {
                                      saveReplay(context(), [this] {
                                          return context().saves().replayOf(
                                              m_board.entries[m_chosen].id);
                                      });
                                  }});
        }
        page.items.push_back(backItem());
        return page;
    }

    int shownPage() const { return m_chosen / entriesOnPage; }

    void watchChosen() {

        Problems problems;
        const bool opens = attempt(problems, [&] {
            context().screens().push(
                watchScreen(context(), context().saves().replayOf(m_board.entries[m_chosen].id),
                            [this](const Screen& screen) { context().screens().close(screen); }));
        });
        if (!opens) {
            context().screens().push(
                messageScreen(context(), "This replay cannot be played", problems.front().text()));
        }
    }

    void drawTable(Pen& pen, Rect area) const {
        int y = area.y;
        const auto row = [&](const Names& cells, Colour colour) {
            pen.text(cells[0], {area.x + 36, y}, {colour, Align::Right});
            pen.text(cells[1], {area.x + 48, y}, {colour, Align::Left, 1, 172});
            pen.text(cells[2], {area.x + 280, y}, {colour, Align::Right});
            pen.text(cells[3], {area.x + 326, y}, {colour, Align::Right});
            pen.text(cells[4], {area.x + 340, y}, {colour});
            y += entryHeight;
        };
        row({"Rank", "Name", "Score", "Time", "Difficulty"}, colours::faint);
        const int end =
            std::min((shownPage() + 1) * entriesOnPage, static_cast<int>(m_board.entries.size()));
        for (int index = shownPage() * entriesOnPage; index < end; ++index) {
            const store::ScoreEntry& entry = m_board.entries[index];
            if (index == m_chosen) {
                pen.fill({area.x, y - 1, area.w, entryHeight}, colours::highlight);
            }
            row({store::ordinal(index + 1), entry.name.empty() ? "–" : entry.name,
                 std::to_string(entry.score), sim::clockText(entry.ticks),
                 capitalised(sim::difficultyNames()[static_cast<int>(entry.difficulty)])},
                index + 1 == m_rank ? colours::gold : colours::text);
        }
    }

    store::Board m_board;
    int m_rank;
    int m_chosen;
};

} // namespace

ScreenPtr scoreScreen(Context& context, const store::BoardKey& board, const std::string& id) {
    context.saves().scores.reload();
    return std::make_shared<ScoreScreen>(context, context.saves().scores.board(board), id);
}

} // namespace pr::player
