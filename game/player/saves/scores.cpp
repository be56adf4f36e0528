#include "player/saves/scores.h"

#include <climits>
#include <random>

namespace pr::store {
namespace {

void sort(Board& board) {
    std::ranges::stable_sort(board.entries, {}, [](const ScoreEntry& entry) {
        return std::pair(-entry.score, entry.ticks);
    });
}

void put(Board& board, const ScoreEntry& entry) {
    std::erase_if(board.entries, [&](const ScoreEntry& each) { return each.id == entry.id; });
    board.entries.push_back(entry);
    sort(board);
}

/// 128 random bits, so that games that never meet give out different ones.
std::string newEntryId() {
    constexpr int digits = 32;
    std::random_device chance;
    std::string id;
    while (id.size() < digits) {
        id += "0123456789abcdef"[chance() % 16];
    }
    return id;
}

Board readBoard(const Node& node) {
    Board board{.reached = node["reached"].texts()};
    for (const Node& entry : node["scores"].items()) {
        board.entries.push_back(
            {entry["id"].text(), entry["name"].text(), entry["score"].integer(0, sim::highestScore),
             entry["ticks"].integer(0, INT_MAX),
             static_cast<sim::Difficulty>(entry["difficulty"].choice(sim::difficultyNames())),
             entry.textOr("level", ""), entry.integerOr("edition", 1, 1, INT_MAX)});
    }
    sort(board);
    return board;
}

Value writeBoard(const BoardKey& key, const Board& board) {
    List entries;
    for (const ScoreEntry& entry : board.entries) {
        entries.emplace_back(
            Object{{"id", entry.id},
                   {"name", entry.name},
                   {"score", entry.score},
                   {"ticks", entry.ticks},
                   {"difficulty", sim::difficultyNames()[static_cast<int>(entry.difficulty)]},
                   {"level", entry.level},
                   {"edition", entry.edition}});
    }
    return Object{{"pack", key.pack},
                  {"campaign", key.campaign},
                  {"reached", listOf(board.reached)},
                  {"scores", entries}};
}

} // namespace

Board Board::ofEdition(int edition) const {
    Board board{.reached = reached};
    std::ranges::copy_if(entries, std::back_inserter(board.entries),
                         [edition](const ScoreEntry& entry) { return entry.edition == edition; });
    return board;
}

int Board::rankOf(std::string_view id) const {
    const auto found = std::ranges::find(entries, id, &ScoreEntry::id);
    return found == entries.end() ? 0 : static_cast<int>(found - entries.begin()) + 1;
}

Scores::Scores(UserFile file) : m_file(std::move(file)) {
    reload();
}

void Scores::reload() {
    m_file.load([this](const Node& root) { read(root); });
}

void Scores::read(const Node& root) {
    std::map<BoardKey, Board> boards;
    for (const Node& board : root["boards"].items()) {
        boards[{board["pack"].text(), board["campaign"].text()}] = readBoard(board);
    }
    m_boards = std::move(boards);
}

const Board& Scores::board(const BoardKey& key) const {
    static const Board none;
    const auto found = m_boards.find(key);
    return found == m_boards.end() ? none : found->second;
}

void Scores::change(const BoardKey& key, const std::function<void(Board&)>& edit) {
    m_file.update([this](const Node& root) { read(root); },
                  [&] {
                      edit(m_boards[key]);
                      List boards;
                      for (const auto& [each, board] : m_boards) {
                          boards.push_back(writeBoard(each, board));
                      }
                      return Object{{"boards", boards}};
                  });
}

std::string Scores::add(const BoardKey& key, ScoreEntry entry) {
    entry.id = entry.id.empty() ? newEntryId() : entry.id;
    change(key, [&](Board& board) { put(board, entry); });
    m_ownEntries[entry.id] = {key, entry};
    return entry.id;
}

void Scores::restoreOwnEntries() {
    reload();
    for (const auto& own : m_ownEntries) {
        const BoardKey& key = own.second.first;
        const ScoreEntry& entry = own.second.second;
        if (const int rank = board(key).rankOf(entry.id);
            rank == 0 || board(key).entries[rank - 1].ticks < entry.ticks) {
            change(key, [&](Board& now) { put(now, entry); });
        }
    }
}

void Scores::restoreEntriesOf(const Node& copy) {
    for (const Node& board : copy["boards"].items()) {
        for (const ScoreEntry& entry : readBoard(board).entries) {
            const auto own =
                m_ownEntries
                    .try_emplace(entry.id, BoardKey{board["pack"].text(), board["campaign"].text()},
                                 entry)
                    .first;
            own->second.second =
                std::ranges::max(own->second.second, entry, {}, &ScoreEntry::ticks);
        }
    }
    restoreOwnEntries();
}

void Scores::rename(const BoardKey& key, const std::string& id, const std::string& name) {
    if (m_ownEntries.contains(id)) {
        m_ownEntries.at(id).second.name = name;
    }
    change(key, [&](Board& board) {
        if (const int rank = board.rankOf(id); rank > 0) {
            board.entries[rank - 1].name = name;
        }
    });
}

void Scores::reach(const BoardKey& key, const std::string& level) {
    change(key, [&](Board& board) {
        if (std::ranges::find(board.reached, level) == board.reached.end()) {
            board.reached.push_back(level);
        }
    });
}

int topPercent(int rank, int count) {
    return ((100 * rank) + count - 1) / count;
}

} // namespace pr::store
