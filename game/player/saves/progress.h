#pragma once

#include "player/saves/user_file.h"
#include "sim/game.h"

#include <set>

namespace pr::store {

/// A run that was left before its end.
struct SavedGame {
    /// The level that it started from.
    std::string level;
    /// A replay file of it so far.
    std::string replay;
};

struct BestRun {
    bool isWon = false;
    int score = 0;
    /// As writeChallenge gives it.
    std::string challenge;
};

/// What a player has to show for one pack, beside scores.
struct Standing {
    int starsEarned = 0;
    int starsSpent = 0;
    /// The best tally, by level.
    ByName<int> records;
    /// By scoreboard.
    ByName<SavedGame> savedGames;
    /// By level, as sets of sim::Medal.
    ByName<int> medals;
    /// By level, and the latest daily run's by its scoreboard.
    ByName<BestRun> bestRuns;
    /// By level: those that were the best until the level came to play otherwise.
    ByName<std::vector<BestRun>> earlierRuns;
    /// Each is a story's name, a slash and a cue.
    std::set<std::string> seenScenes;

    int medalsOf(const std::string& level) const {
        return medals.contains(level) ? medals.at(level) : 0;
    }

    int medalCount() const {
        int count = 0;
        for (const auto& [level, earned] : medals) {
            count += std::popcount(static_cast<unsigned>(earned));
        }
        return count;
    }
    int purse() const { return std::max(0, starsEarned - starsSpent); }
};

/// Stars and saved games share one file, so that a star is never kept without the game that
/// collected it, nor collected twice.
class Progress {
public:
    explicit Progress(UserFile file);

    const Standing& of(const std::string& pack) const;
    /// Made to what the file holds at that moment.
    void change(const std::string& pack, const std::function<void(Standing&)>& edit);
    void reload();

private:
    void read(const Node& root);

    UserFile m_file;
    ByName<Standing> m_packs;
};

} // namespace pr::store
