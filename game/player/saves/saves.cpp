#include "player/saves/saves.h"

#include "model/file_set.h"
#include "run/replay_file.h"

namespace pr::store {
namespace {

std::string replayName(const std::string& entry) {
    if (!io::staysInside(entry)) {
        throw Error(scoresFile, "id", inQuotes(entry) + " cannot name a replay");
    }
    return "replays/" + entry + ".replay";
}

} // namespace

Saves::Saves(std::shared_ptr<Storage> storage, UserFile::Notify notify)
    : settings({storage, settingsFile, notify}), scores({storage, scoresFile, notify}),
      progress({storage, progressFile, notify}), m_storage(std::move(storage)),
      m_notify(std::move(notify)) {}

void Saves::keepReplay(const std::string& entry, const std::function<std::string()>& bytes) {
    if (Problems problems; !attempt(problems, [&] {
            const std::string replay = bytes();
            m_storage->write(replayName(entry), replay);
            makeRoomForReplay(replay.size());
        })) {
        m_notify(problems.front().text());
    }
}

Names Saves::replaysByWorth(bool withBest) const {
    // A daily run's board matters only for a day, so its replays rank ten places lower.
    constexpr int dailyHandicap = 10;
    std::multimap<int, std::string, std::greater<>> byRank;
    for (const auto& [key, board] : scores.boards()) {
        std::map<int, int> ranks;
        for (const ScoreEntry& entry : board.entries) {
            const int rank = ranks[entry.edition]++ +
                             (key.campaign.starts_with(dailyBoardPrefix) ? dailyHandicap : 0);
            if ((rank > 0 || withBest) && io::staysInside(entry.id) &&
                m_storage->has(replayName(entry.id))) {
                byRank.emplace(rank, replayName(entry.id));
            }
        }
    }
    Names names;
    std::ranges::transform(byRank, std::back_inserter(names),
                           [](const auto& each) { return each.second; });
    return names;
}

/// Frees no more than has just been added, so that an older, larger collection does not shrink.
void Saves::makeRoomForReplay(std::size_t bytes) {
    const auto room = m_storage->roomForReplays();
    if (!room) {
        return;
    }
    std::size_t total = 0;
    for (const std::string& name : replaysByWorth(true)) {
        total += m_storage->read(name).size();
    }
    const std::size_t wanted = std::max(*room, total - std::min(total, bytes));
    for (const std::string& name : replaysByWorth(false)) {
        if (total > wanted) {
            total -= m_storage->read(name).size();
            m_storage->remove(name);
        }
    }
}

bool Saves::dropReplay() {
    const Names names = replaysByWorth(false);
    if (!names.empty()) {
        m_storage->remove(names.front());
    }
    return !names.empty();
}

sim::Replay Saves::replayOf(const std::string& entry) const {
    return readReplay(m_storage->read(replayName(entry)), m_storage->placeOf(replayName(entry)));
}

} // namespace pr::store
