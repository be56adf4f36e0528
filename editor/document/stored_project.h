#pragma once

#include "desktop/files.h"
#include "export/project_save.h"
#include "model/problem.h"
#include "model/project.h"

namespace pr::editor {

/// The JSON files in which one project differs from another.
FileChanges changesBetween(const Project& from, const Project& to);
/// Throws if the result cannot be read.
Project withChanges(const Project& project, const FileChanges& changes);

/// A project as it was last read from its folder or saved there.
class StoredProject {
public:
    StoredProject() = default;
    /// Throws if the folder holds no project that can be opened.
    explicit StoredProject(QString folder);

    const QString& folder() const { return m_folder; }
    const Project& project() const { return m_project; }
    /// Warnings, and an error for each file that is left out because it cannot be read.
    const Problems& problems() const { return m_problems; }
    /// Why a save that was cut off could not be completed, if so.
    const std::optional<Problem>& unfinishedSave() const { return m_unfinishedSave; }
    /// Whether a file of this name exists, in any letter case, readable or not.
    bool hasFile(const std::string& path) const;
    bool isUnreadable(const std::string& path) const;
    /// For a folder that has been moved there.
    void follow(QString folder) { m_folder = std::move(folder); }
    /// Whether the folder still holds exactly what was read or saved.
    bool isCurrent() const;

    /// Takes the folder as it is now, although project.json or kinds.json cannot be read, so that
    /// saving may go on.
    void putUpWithFolder();

    /// Writes only the files that are missing or whose meaning has changed. Returns false, and
    /// writes nothing, if the folder has been changed by someone else. A file that could not be
    /// read is kept as PATH.damaged. `others` are further files to write or remove with them.
    bool save(const Project& project, const FileChanges& others = {});

private:
    /// The name on disk, which may be in another normal form or have ".JSON".
    std::string actualPath(const std::string& path) const;

    QString m_folder;
    std::optional<Problem> m_unfinishedSave;
    io::FileSet m_files;
    Project m_project;
    Problems m_problems;
};

} // namespace pr::editor
