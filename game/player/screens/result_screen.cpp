#include "player/screens/result_screen.h"

#include "player/screens/menu.h"

namespace pr::app {
namespace {

class ResultScreen : public MenuScreen {
public:
    ResultScreen(Shell& shell, MenuPage page) : MenuScreen(shell), m_page(std::move(page)) {}

private:
    MenuPage page() override { return m_page; }
    void goBack() override { m_page.items.back().activate(); }

    MenuPage m_page;
};

std::string standingOf(const store::Board& board, const std::string& entry) {
    const int count = static_cast<int>(board.entries.size());
    const int rank = std::max(1, board.rankOf(entry));
    const std::string place = store::ordinal(rank) + " of " + std::to_string(count);
    return count <= 1
               ? "The only score on this board so far"
               : place + ", in the top " + std::to_string(store::topPercent(rank, count)) + "%";
}

MenuPage pageFor(Shell& shell, const Result& result, const std::string& summary) {
    MenuPage page{result.status.outcome == sim::Outcome::Won ? "Victory!" : "Game over", summary};
    if (result.starsLacking > 0) {
        page.text +=
            "\nEarn " + counted(result.starsLacking, "more star") + " to unlock the next level.";
    }
    if (result.retry) {
        page.items.push_back(
            {.label = "Try this level again", .activate = result.retry, .hotkey = 'R'});
    }
    page.items.push_back({.label = "New game", .activate = result.newGame, .hotkey = 'N'});
    if (result.board) {
        page.items.push_back({"Scoreboard", [&shell, board = *result.board, entry = result.entry] {
                                  shell.push(scoreScreen(shell, board, entry));
                              }});
    }
    page.items.push_back(
        {shell.options().isPlaytest ? "Back to the editor" : "Title screen", result.leave});
    return page;
}

bool keepsLastName(Shell& shell, const Result& result) {
    return result.isBrief && (result.status.score == 0 ||
                              (!shell.settings()->playerName.empty() &&
                               shell.scores().board(*result.board).rankOf(result.entry) > 1));
}

} // namespace

void pushResult(Shell& shell, const Result& result) {
    std::string summary =
        counted(result.status.score, "point") + " in " + sim::clockText(result.ticks);
    if (result.board) {
        summary += "\n" + standingOf(shell.scores().board(*result.board), result.entry);
    }
    shell.push(std::make_shared<ResultScreen>(shell, pageFor(shell, result, summary)));
    if (result.board && !keepsLastName(shell, result)) {
        shell.push(nameScreen(
            shell, summary,
            [&shell, board = *result.board, entry = result.entry](const std::string& name) {
                shell.scores().rename(board, entry, name);
                shell.changeSettings([&](store::Preferences& chosen) { chosen.playerName = name; });
            }));
    }
}

} // namespace pr::app
