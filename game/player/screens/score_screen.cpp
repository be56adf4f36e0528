#include "model/pack.h"
#include "player/screens/board_list.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

#include <set>

namespace pr::player {
namespace {

using namespace ui;

constexpr int entriesOnPage = 50;

class ScoreScreen : public Screen {
public:
    ScoreScreen(Context& context, std::vector<ListedBoard> boards, int first, std::string id)
        : m_context(context), m_boards(std::move(boards)), m_id(std::move(id)) {
        showBoard(first);
        cursor().choose(nameOfRow(std::max(0, m_rank - 1)));
    }

    bool isList() const override { return true; }
    void goBack() override { m_context.screens().close(*this); }

    bool onCommand(Command command) override {
        const bool turns = command <= Command::Right && cursor().chosen() != "page" &&
                           cursor().chosen() != "scoring";
        if (turns) {
            turnBoard(command == Command::Left ? -1 : 1);
        }
        return turns;
    }

    Box content(const Kit& kit) override {
        const Room& room = kit.room;
        const Box back = kit.button("back", kit.text(kit.say("back")), {[this] { goBack(); }})
                             .atLeast({2 * room.target, room.target});
        const bool hasRows = !m_board.entries.empty();
        Box table = kit.scrolling(column(
            {choices(kit),
             hasRows ? rows(kit) : kit.text(kit.say("no_scores")).padded({0, room.line}), spacer()},
            kit.gap));
        Box all = column(
            {room.isLow() ? row({title(kit).shared(), back}, kit.pad) : title(kit),
             std::move(table).shared(),
             hasRows && !room.isLow() ? textBox(kit.say("watch_hint"), kit.colours.faint) : Box{},
             room.isLow() ? Box{} : back},
            kit.pad);
        Box screen = panelOverScene(kit, std::move(all), 50 * room.line);
        // It fills the height, so that the arrows stay under the finger from board to board.
        if (m_boards.size() > 1) {
            screen.children = {Box(screen.children.at(1)).shared()};
        }
        return screen;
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
        m_page = std::max(0, m_rank - 1) / entriesOnPage;
        cursor().scroll = 0;
    }

    static bool hasColumns(const Kit& kit) { return kit.room.area.w >= 44 * kit.room.line; }
    static std::string nameOfRow(int index) { return "row " + std::to_string(index); }
    void turnBoard(int step) { showBoard(cycled(m_shown, step, m_boards.size())); }

    Box title(const Kit& kit) {
        Box name = kit.heading(m_boards[m_shown].title);
        if (m_boards.size() == 1) {
            return name;
        }
        return row({kit.arrowButton("board-", {-1, 0}, [this] { turnBoard(-1); }),
                    std::move(name).shared().atLeast({0, 2 * kit.room.line + 2}),
                    kit.arrowButton("board+", {1, 0}, [this] { turnBoard(1); })},
                   kit.gap);
    }

    Box choices(const Kit& kit) {
        MenuItems items;
        if (m_editions.size() > 1) {
            const Names number{std::to_string(m_editions[m_edition])};
            items.push_back(choiceFor(
                m_context, "scoring",
                m_edition + 1 == std::ssize(m_editions) ? kit.say("latest_edition", number)
                                                        : kit.say("earlier_edition", number),
                [this](int step) { showEdition(cycled(m_edition, step, m_editions.size())); }));
        }
        if (const std::size_t pages = (m_board.entries.size() + entriesOnPage - 1) / entriesOnPage;
            pages > 1) {
            items.push_back(choiceFor(
                m_context, "page",
                kit.say("one_of", {std::to_string(m_page + 1), std::to_string(pages)}),
                [this, pages](int step) { m_page = cycled(m_page, step, pages); }, true));
        }
        return column(buttonsOf(kit, m_context, items), kit.gap);
    }

    /// `cells` are the rank, name, score, level, time and difficulty.
    static Box rowOf(const Kit& kit, const Names& cells, Colour colour) {
        const auto cell = [&](int index, int share, Align align = Align::Left) {
            return textBox(cells[index], colour, align).shared(share);
        };
        if (hasColumns(kit)) {
            return row({cell(0, 3, Align::Right), cell(1, 12), cell(2, 5, Align::Right),
                        cell(3, 11), cell(4, 4, Align::Right), cell(5, 6)},
                       kit.room.line);
        }
        return column(
            {row({textBox(cells[0] + " " + cells[1], colour, Align::Left).shared(),
                  cell(2, 0, Align::Right)},
                 kit.pad),
             textBox(joined({cells[4], cells[5], cells[3]}), kit.colours.faint, Align::Left)});
    }

    Box rows(const Kit& kit) {
        const Words& say = kit.say;
        std::vector<Box> all;
        if (hasColumns(kit)) {
            all.push_back(rowOf(kit,
                                {say("rank"), say("name"), say("score"), say("level_reached"),
                                 say("time"), say("difficulty")},
                                kit.colours.faint)
                              .padded({kit.pad, 0}));
        }
        const int end = std::min<int>((m_page + 1) * entriesOnPage, std::ssize(m_board.entries));
        for (int index = m_page * entriesOnPage; index < end; ++index) {
            const store::ScoreEntry& entry = m_board.entries[index];
            const Names cells{
                std::to_string(index + 1) + ".", entry.name.empty() ? "–" : entry.name,
                std::to_string(entry.score),     entry.level.empty() ? "–" : entry.level,
                sim::clockText(entry.ticks),     difficultyName(m_context, entry.difficulty)};
            all.push_back(kit.button(
                nameOfRow(index),
                rowOf(kit, cells, index + 1 == m_rank ? kit.colours.success : kit.colours.text),
                {[this, id = entry.id] { watchEntry(id); }}));
        }
        return column(std::move(all), 1);
    }

    void watchEntry(const std::string& id) {
        ScreenStack& screens = m_context.screens();
        if (Problems problems; !attempt(problems, [&] {
                screens.push(
                    watchScreen(m_context, m_context.saves().replayOf(id),
                                [&screens](const Screen& screen) { screens.close(screen); }));
            })) {
            screens.push(
                messageScreen(m_context, m_context.say("bad_replay"), problems.front().text()));
        }
    }

    Context& m_context;
    std::vector<ListedBoard> m_boards;
    int m_shown = 0;
    std::string m_id;
    std::vector<int> m_editions;
    int m_edition = 0;
    /// Of that edition.
    store::Board m_board;
    int m_rank = 0;
    int m_page = 0;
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
