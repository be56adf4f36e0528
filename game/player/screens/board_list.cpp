#include "player/screens/board_list.h"

#include "model/project.h"
#include "words/words.h"

#include <ranges>

namespace pr::player {

std::vector<ListedBoard> boardsOf(const Project& project, const store::Scores& scores,
                                  const PlayRequest& request) {
    std::vector<ListedBoard> boards;
    const auto titleOfBoard = [&, say = Words(project.words)](const PlayRequest& each) {
        return each.day.empty() ? titleOf(each, project) : say("daily_run_of", {each.day});
    };
    const auto isNew = [&](const store::BoardKey& key) {
        return std::ranges::count(boards, key, &ListedBoard::key) == 0 &&
               (!scores.board(key).entries.empty() || key == request.board(project));
    };
    std::vector<PlayRequest> requests = playRequestsOf(project);
    for (const std::string& level : project.levelOrder()) {
        requests.push_back({"", level});
    }
    requests.push_back(request);
    for (const PlayRequest& each : requests) {
        if (const store::BoardKey key = each.board(project); isNew(key)) {
            const std::string first = each.plan(project).levels.front();
            boards.push_back({key, titleOfBoard(each), scores.board(key),
                              awardsOf(project, first).edition, project.levels.at(first).mode});
        }
    }
    for (const auto& [key, board] : std::views::reverse(scores.boards())) {
        if (key.pack == project.identity() && isNew(key)) {
            const std::string name = key.campaign.substr(key.campaign.find(':') + 1);
            boards.push_back(
                {key,
                 key.campaign.starts_with(dailyBoardPrefix) ? titleOfBoard({.day = name}) : name,
                 board, std::ranges::max(board.entries, {}, &store::ScoreEntry::edition).edition});
        }
    }
    return boards;
}

} // namespace pr::player
