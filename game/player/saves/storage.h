#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace pr::store {

/// Where a host keeps the player's files, by names such as "scores.json" or "replays/1f.replay".
/// Several running games may share it.
class Storage {
public:
    virtual ~Storage() = default;

    virtual bool has(const std::string& name) const = 0;
    /// These two throw an Error if they fail. A write is whole, and done when it returns.
    virtual std::string read(const std::string& name) const = 0;
    virtual void write(const std::string& name, std::string bytes) = 0;
    virtual void remove(const std::string& name) = 0;
    /// Says whether that worked.
    virtual bool rename(const std::string& from, const std::string& to) = 0;
    /// Runs `work` while no other game may change that file, and tells it whether that could be
    /// had.
    virtual void withLock(const std::string& name, const std::function<void(bool)>& work) = 0;
    /// Where the player finds it, for messages.
    virtual std::string placeOf(const std::string& name) const = 0;
    /// How many bytes of replays it should hold, if its room is short.
    virtual std::optional<std::size_t> roomForReplays() const { return std::nullopt; }
};

/// Keeps files for as long as it lives.
class MemoryStorage : public Storage {
public:
    bool has(const std::string& name) const override { return m_files.contains(name); }
    std::string read(const std::string& name) const override;
    void write(const std::string& name, std::string bytes) override;
    void remove(const std::string& name) override { m_files.erase(name); }
    bool rename(const std::string& from, const std::string& to) override;
    void withLock(const std::string& name, const std::function<void(bool)>& work) override;
    std::string placeOf(const std::string& name) const override { return name; }

private:
    std::map<std::string, std::string> m_files;
};

} // namespace pr::store
