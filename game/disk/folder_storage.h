#pragma once

#include "player/saves/storage.h"

#include <QString>

namespace pr::store {

/// Where scores and settings are kept, for the game and the editor's playtest alike.
QString userFolder();

/// The player's files in a folder, which is made when it is first needed.
class FolderStorage final : public Storage {
public:
    explicit FolderStorage(QString folder) : m_folder(std::move(folder)) {}

    bool has(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    void write(const std::string& name, std::string bytes) override;
    void remove(const std::string& name) override;
    bool rename(const std::string& from, const std::string& to) override;
    void withLock(const std::string& name, const std::function<void(bool)>& work) override;
    std::string placeOf(const std::string& name) const override;

private:
    QString pathOf(const std::string& name) const;

    QString m_folder;
};

} // namespace pr::store
