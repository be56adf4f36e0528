#include "player/screens/result_screen.h"

#include "player/screens/menu.h"
#include "player/view/run_view.h"

namespace pr::player {
namespace {

class ResultScreen : public MenuScreen {
public:
    ResultScreen(Context& context, MenuPage page) : MenuScreen(context), m_page(std::move(page)) {}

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

MenuPage pageFor(Context& context, const Result& result, const std::string& summary) {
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
        page.items.push_back(
            {"Scoreboard", [&context, board = *result.board, entry = result.entry] {
                 context.screens().push(scoreScreen(context, board, entry));
             }});
    }
    if (context.host().abilities().exchangesReplays) {
        page.items.push_back({"Save the replay", [&context] {
                                  saveReplay(context,
                                             [&] { return context.runView()->run().record(); });
                              }});
    }
    page.items.push_back(
        {context.options().isPlaytest ? "Back to the editor" : "Title screen", result.leave});
    return page;
}

bool keepsLastName(Context& context, const Result& result) {
    return result.isBrief &&
           (result.status.score == 0 ||
            (!context.settings()->playerName.empty() &&
             context.saves().scores.board(*result.board).rankOf(result.entry) > 1));
}

} // namespace

void pushResult(Context& context, const Result& result) {
    std::string summary =
        counted(result.status.score, "point") + " in " + sim::clockText(result.ticks);
    if (result.board) {
        summary += "\n" + standingOf(context.saves().scores.board(*result.board), result.entry);
    }
    context.screens().push(
        std::make_shared<ResultScreen>(context, pageFor(context, result, summary)));
    if (result.board && !keepsLastName(context, result)) {
        context.screens().push(nameScreen(
            context, summary,
            [&context, board = *result.board, entry = result.entry](const std::string& name) {
                context.saves().scores.rename(board, entry, name);
                context.changeSettings(
                    [&](store::Preferences& chosen) { chosen.playerName = name; });
            }));
    }
}

} // namespace pr::player
