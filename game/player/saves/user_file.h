#pragma once

#include "model/node.h"
#include "player/saves/storage.h"

#include <functional>
#include <memory>

namespace pr::store {

inline constexpr const char* settingsFile = "settings.json";
inline constexpr const char* scoresFile = "scores.json";
inline constexpr const char* progressFile = "progress.json";
/// Of those three. Version 2 has more keys and choices, which a program that reads only version 1
/// would drop, or take for damage.
inline constexpr int userFormat = 2;

/// A JSON file of the player's, which several running games may share. One that is damaged is set
/// aside under another name, and one from a newer version is left alone; nothing is overwritten.
class UserFile {
public:
    /// Throws an Error if the content is not what it should be.
    using Read = std::function<void(const Node&)>;
    using Notify = std::function<void(const std::string&)>;

    UserFile(std::shared_ptr<Storage> storage, std::string name, Notify notify)
        : m_storage(std::move(storage)), m_name(std::move(name)), m_notify(std::move(notify)) {}

    void load(const Read& read) const;
    /// Loads what the file holds now and saves what `change` returns, under one lock.
    void update(const Read& read, const std::function<Object()>& change) const;

private:
    /// Whether the file may be replaced.
    bool loadLocked(const Read& read) const;
    bool setAside(const Problem& problem) const;

    std::shared_ptr<Storage> m_storage;
    std::string m_name;
    Notify m_notify;
};

} // namespace pr::store
