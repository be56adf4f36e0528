#pragma once

#include "model/node.h"

#include <QString>

#include <functional>

namespace pr::store {

inline constexpr const char* settingsFile = "settings.json";
inline constexpr const char* scoresFile = "scores.json";
inline constexpr const char* progressFile = "progress.json";

/// Where scores and settings are kept, for the game and the editor's playtest alike.
QString userFolder();

/// A JSON file of the player's, which several running games may share. One that is damaged is set
/// aside under another name, and one from a newer version is left alone; nothing is overwritten.
class UserFile {
public:
    /// Throws an Error if the content is not what it should be.
    using Read = std::function<void(const Node&)>;
    using Notify = std::function<void(const std::string&)>;

    /// With an empty path, nothing is kept.
    UserFile(QString path, Notify notify) : m_path(std::move(path)), m_notify(std::move(notify)) {}

    void load(const Read& read) const;
    /// Loads what the file holds now and saves what `change` returns, under one lock.
    void update(const Read& read, const std::function<Object()>& change) const;

private:
    /// Whether the file may be replaced.
    bool loadLocked(const Read& read) const;
    bool setAside(const Problem& problem) const;

    QString m_path;
    Notify m_notify;
};

} // namespace pr::store
