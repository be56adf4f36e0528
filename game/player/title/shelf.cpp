#include "player/title/shelf.h"

#include "model/project.h"
#include "run/replay_file.h"
#include "sim/stage.h"

#include <bit>

namespace pr::player {

namespace {

/// The level that a saved game has got to; the one that it began in if it cannot be read.
std::string levelOfSave(const store::SavedGame& saved) {
    std::string level = saved.level;
    Problems toldOnResuming;
    attempt(toldOnResuming,
            [&] { level = store::readReplay(saved.replay, "").segments.back().stage->name; });
    return level;
}

void addLevels(const PlayRequest& request, const Project& project, const store::Saves& saves,
               ShelvedGame& game) {
    const store::BoardKey board = request.board(project);
    const store::Standing& standing = saves.progress.of(board.pack);
    const Names open =
        startingLevels(request, project, standing, saves.scores.board(board).reached);
    const Names levels = request.plan(project).levels;
    std::string saved;
    if (standing.savedGames.contains(board.campaign)) {
        saved = levelOfSave(standing.savedGames.at(board.campaign));
        saved = std::ranges::count(levels, saved) > 0 ? saved : levels.front();
    }
    for (int number = 1; const std::string& name : levels) {
        const sim::Awards awards = awardsOf(project, name);
        ShelvedLevel level{.request = request.from(name),
                           .title =
                               (request.campaign.empty() ? "" : std::to_string(number++) + ". ") +
                               project.titleOfLevel(name),
                           .isSaved = name == saved,
                           .isEndless = isEndless(project, name)};
        level.offered = awards.offered(level.isEndless);
        level.earned = level.offered & standing.medalsOf(name);
        level.medalsLacking = std::max(0, awards.unlockMedals - standing.medalCount());
        level.isLocked =
            !level.isSaved && (std::ranges::count(open, name) == 0 || level.medalsLacking > 0);
        level.starsLacking = starsLacking(project.levels.at(name), standing);
        game.cover =
            game.cover.empty() || (awards.isShowcase && !awardsOf(project, game.cover).isShowcase)
                ? name
                : game.cover;
        game.levels.push_back(std::move(level));
    }
}

} // namespace

int ShelvedGame::nextLevel() const {
    auto next = std::ranges::find_if(levels, &ShelvedLevel::isSaved);
    if (next == levels.end()) {
        next = std::ranges::find_if(levels, [](const ShelvedLevel& level) {
            return !level.isLocked && !level.isEndless && (level.earned & sim::ClearedMedal) == 0;
        });
    }
    return next == levels.end() ? 0 : static_cast<int>(next - levels.begin());
}

std::pair<int, int> ShelvedGame::medals() const {
    std::pair<int, int> counts;
    for (const ShelvedLevel& level : levels) {
        counts.first += std::popcount(static_cast<unsigned>(level.earned));
        counts.second += std::popcount(static_cast<unsigned>(level.offered));
    }
    return counts;
}

std::vector<ShelvedGame> shelfOf(const Project& project, const store::Saves& saves) {
    std::vector<ShelvedGame> games;
    ByName<std::size_t> firstOfMode;
    for (const PlayRequest& request : playRequestsOf(project)) {
        const std::string& mode = project.levels.at(request.plan(project).levels.front()).mode;
        const bool joins =
            !firstOfMode.try_emplace(mode, games.size()).second && request.campaign.empty();
        if (!joins) {
            games.push_back({titleOf(request, project)});
        }
        addLevels(request, project, saves, joins ? games[firstOfMode.at(mode)] : games.back());
    }
    return games;
}

} // namespace pr::player
