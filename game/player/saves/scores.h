#pragma once

#include "player/saves/user_file.h"
#include "sim/game.h"

namespace pr::store {

inline constexpr int longestName = 24;

struct ScoreEntry {
    /// Tells entries apart, so that a name can be added after the score is safe.
    std::string id;
    std::string name;
    int score = 0;
    sim::Ticks ticks = 0;
    sim::Difficulty difficulty{};
    /// The number and title of the level that the run got to; empty if that is not known.
    std::string level;
    /// Of the scoring, as sim::Awards has it.
    int edition = 1;

    bool operator==(const ScoreEntry&) const = default;
};

/// What is kept for one campaign of one pack.
struct Board {
    /// The best first; of equal scores, the quicker.
    std::vector<ScoreEntry> entries;
    /// The levels that a run may start from, beside the first.
    Names reached;

    /// With only those entries, which can be compared with each other.
    Board ofEdition(int edition) const;
    int best() const { return entries.empty() ? 0 : entries.front().score; }
    /// From 1; 0 if there is no such entry.
    int rankOf(std::string_view id) const;
};

/// What the name of a daily run's scoreboard begins with.
inline constexpr std::string_view dailyBoardPrefix = "daily:";

struct BoardKey {
    std::string pack;
    std::string campaign;

    auto operator<=>(const BoardKey&) const = default;
};

/// Each change is made to what the file holds at that moment, so two games lose no score.
class Scores {
public:
    explicit Scores(UserFile file);

    const Board& board(const BoardKey& key) const;
    const std::map<BoardKey, Board>& boards() const { return m_boards; }
    /// Gives the entry its id, and returns that. One that has an id replaces its earlier self.
    std::string add(const BoardKey& key, ScoreEntry entry);
    void rename(const BoardKey& key, const std::string& id, const std::string& name);
    void reach(const BoardKey& key, const std::string& level);
    /// Picks up what other games have added.
    void reload();

    /// Adds those of this game's entries again that the file lacks, or has as they were earlier in
    /// their run. For a storage without locks, in which two games' writes may cross.
    void restoreOwnEntries();
    /// The same for the entries of a copy of the file, which a game left that has ended since.
    void restoreEntriesOf(const Node& copy);

private:
    void read(const Node& root);
    void change(const BoardKey& key, const std::function<void(Board&)>& edit);

    UserFile m_file;
    std::map<BoardKey, Board> m_boards;
    /// By id.
    std::map<std::string, std::pair<BoardKey, ScoreEntry>> m_ownEntries;
};

/// The smallest whole percentage of `count` that includes `rank`; never 0.
int topPercent(int rank, int count);

} // namespace pr::store
