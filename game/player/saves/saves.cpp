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
    if (Problems problems;
        !attempt(problems, [&] { m_storage->write(replayName(entry), bytes()); })) {
        m_notify(problems.front().text());
    }
}

sim::Replay Saves::replayOf(const std::string& entry) const {
    return readReplay(m_storage->read(replayName(entry)), m_storage->placeOf(replayName(entry)));
}

} // namespace pr::store
