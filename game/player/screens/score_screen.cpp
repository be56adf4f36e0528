#include "model/pack.h"
#include "player/screens/board_list.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

#include <set>

namespace pr::player {
namespace {

using namespace ui;

constexpr int entriesOnPage = 10;
constexpr int entryHeight = 15;
constexpr int tallestTop = 18;
constexpr const char* noScores = "No one has signed the log yet.";

class ScoreScreen : public MenuScreen {
public:
    ScoreScreen(Context& context, std::vector<ListedBoard> boards, int first, std::string id)
        : MenuScreen(context), m_boards(std::move(boards)), m_id(std::move(id)) {
        showBoard(first);
    }

private:
    const store::Board& all() const { return m_boards[m_shown].board; }

    void showBoard(int index) {
        m_shown = index;
        const int current = m_boards[index].edition;
        std::set<int> editions{current};
        std::ranges::transform(all().entries, std::inserter(editions, editions.end()),
                               &store::ScoreEntry::edition);
        m_editions.assign(editions.begin(), editions.end());
        const int rank = all().rankOf(m_id);
        showEdition(static_cast<int>(
            std::ranges::find(m_editions, rank > 0 ? all().entries[rank - 1].edition : current) -
            m_editions.begin()));
    }

    void showEdition(int index) {
        m_edition = index;
        m_board = all().ofEdition(m_editions[index]);
        m_rank = m_board.rankOf(m_id);
        m_chosen = std::max(0, m_rank - 1);
    }

    MenuPage page() override {
        MenuPage page{.title = m_boards[m_shown].title, .width = 600};
        if (m_board.entries.empty() && m_boards.size() == 1) {
            page.text = noScores;
        } else {
            page.bodyHeight = ((entriesOnPage + 1) * entryHeight) + 8;
            page.drawBody = [this](Pen& pen, Rect area) { drawTable(pen, area); };
        }
        if (m_boards.size() > 1) {
            page.items.push_back(
                {.label = "Board",
                 .value = std::to_string(m_shown + 1) + " of " + std::to_string(m_boards.size()),
                 .adjust = [this](int step) {
                     showBoard(cycled(m_shown, step, m_boards.size()));
                 }});
            // The rows stay where a finger has found them.
            page.top = tallestTop;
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
        if (m_editions.size() > 1) {
            page.items.push_back(
                {.label = "Scoring",
                 .value = (m_edition + 1 == std::ssize(m_editions) ? "Latest: edition "
                                                                   : "Earlier: edition ") +
                          std::to_string(m_editions[m_edition]),
                 .adjust = [this](int step) {
                     showEdition(cycled(m_edition, step, m_editions.size()));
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
        if (m_board.entries.empty()) {
            pen.text(noScores, area.centre(), {colours::text, Align::Centre});
            return;
        }
        int y = area.y;
        const auto row = [&](const Names& cells, Colour colour) {
            pen.text(cells[0], {area.x + 32, y}, {colour, Align::Right});
            pen.text(cells[1], {area.x + 40, y}, {colour, Align::Left, 1, 216});
            pen.text(cells[2], {area.x + 310, y}, {colour, Align::Right});
            pen.text(cells[3], {area.x + 322, y}, {colour, Align::Left, 1, 150});
            pen.text(cells[4], {area.x + 510, y}, {colour, Align::Right});
            pen.text(cells[5], {area.x + 520, y}, {colour});
            y += entryHeight;
        };
        row({"Rank", "Name", "Score", "Level reached", "Time", "Difficulty"}, colours::faint);
        const int end =
            std::min((shownPage() + 1) * entriesOnPage, static_cast<int>(m_board.entries.size()));
        for (int index = shownPage() * entriesOnPage; index < end; ++index) {
            const store::ScoreEntry& entry = m_board.entries[index];
            if (index == m_chosen) {
                pen.fill({area.x, y - 1, area.w, entryHeight}, colours::highlight);
            }
            row({store::ordinal(index + 1), entry.name.empty() ? "–" : entry.name,
                 std::to_string(entry.score), entry.level.empty() ? "–" : entry.level,
                 sim::clockText(entry.ticks),
                 capitalised(sim::difficultyNames()[static_cast<int>(entry.difficulty)])},
                index + 1 == m_rank ? colours::gold : colours::text);
        }
    }

    std::vector<ListedBoard> m_boards;
    int m_shown = 0;
    std::string m_id;
    std::vector<int> m_editions;
    int m_edition = 0;
    /// Of that edition.
    store::Board m_board;
    int m_rank = 0;
    int m_chosen = 0;
};

} // namespace

ScreenPtr scoreScreen(Context& context, const PlayRequest& request, const std::string& id) {
    const Project& project = context.pack()->project;
    context.saves().scores.reload();
    const std::vector<ListedBoard> boards = boardsOf(project, context.saves().scores, request);
    return std::make_shared<ScoreScreen>(
        context, boards,
        std::ranges::find(boards, request.board(project), &ListedBoard::key) - boards.begin(), id);
}

ScreenPtr anyScoreScreen(Context& context, const PlayRequest& request) {
    const Project& project = context.pack()->project;
    context.saves().scores.reload();
    const std::vector<ListedBoard> boards = boardsOf(project, context.saves().scores, request);
    const auto nearness = [&](const ListedBoard& each) {
        return std::tuple(!each.board.entries.empty(), each.key == request.board(project),
                          each.key == PlayRequest{"", request.level}.board(project),
                          each.mode == project.levels.at(request.level).mode);
    };
    return std::make_shared<ScoreScreen>(
        context, boards, std::ranges::max_element(boards, {}, nearness) - boards.begin(), "");
}

} // namespace pr::player
