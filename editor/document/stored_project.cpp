#include "document/stored_project.h"

#include "desktop/outputs.h"
#include "export/project_folder.h"
#include "formats/project_json.h"

namespace pr::editor {
namespace {

io::FileSet filesIn(const QString& folder) {
    io::FileSet files;
    Problems ignored;
    attempt(ignored, [&] { files = readProjectFiles(folder); });
    return files;
}

/// An edit may have gone past a limit, and what is saved must open again.
void requireReadable(io::FileSet files, const FileChanges& changes) {
    io::requireWithinLimits(files);
    std::erase_if(files, [&](const auto& file) {
        return file.first != projectFile && file.first != kindsFile &&
               !changes.contains(file.first);
    });
    Problems problems;
    io::readProject(files, problems);
    throwIfErrors(problems);
}

} // namespace

FileChanges changesBetween(const Project& from, const Project& to) {
    const io::FileSet before = io::writeProject(from);
    const io::FileSet after = io::writeProject(to);
    FileChanges changes;
    for (const auto& [path, bytes] : after) {
        if (const auto old = before.find(path); old == before.end() || old->second != bytes) {
            changes[path] = bytes;
        }
    }
    for (const auto& [path, bytes] : before) {
        if (!after.contains(path)) {
            changes[path] = std::nullopt;
        }
    }
    return changes;
}

Project withChanges(const Project& project, const FileChanges& changes) {
    io::FileSet files = io::writeProject(project);
    for (const auto& [path, bytes] : changes) {
        if (bytes) {
            files[path] = *bytes;
        } else {
            files.erase(path);
        }
    }
    Problems problems;
    Project result = io::readProject(files, problems);
    throwIfErrors(problems);
    return result;
}

StoredProject::StoredProject(QString folder)
    : m_folder(std::move(folder)), m_unfinishedSave(finishSave(m_folder)),
      m_files(readProjectFiles(m_folder)) {
    if (Problems failure;
        !attempt(failure, [&] { m_project = io::readProject(m_files, m_problems); })) {
        throw Error(io::within(m_folder.toStdString() + '/', failure));
    }
}

void StoredProject::putUpWithFolder() {
    m_files = filesIn(m_folder);
    io::FileSet readable = io::writeProject(m_project);
    for (const auto& [path, bytes] : m_files) {
        if (path != projectFile && path != kindsFile) {
            readable.erase(io::toName(io::withoutExtension(path)) + ".json");
            readable[path] = bytes;
        }
    }
    m_problems.clear();
    attempt(m_problems, [&] { m_project = io::readProject(readable, m_problems); });
}

bool StoredProject::hasFile(const std::string& path) const {
    return std::ranges::any_of(m_files, [wanted = io::qt(path)](const auto& file) {
        return io::qt(io::toName(file.first)).compare(wanted, Qt::CaseInsensitive) == 0;
    });
}

bool StoredProject::isCurrent() const {
    return filesIn(m_folder) == m_files;
}

std::string StoredProject::actualPath(const std::string& path) const {
    if (!m_files.contains(path)) {
        for (const auto& [actual, bytes] : m_files) {
            if (io::toName(io::withoutExtension(actual)) == io::withoutExtension(path)) {
                return actual;
            }
        }
    }
    return path;
}

bool StoredProject::isUnreadable(const std::string& path) const {
    return std::ranges::any_of(m_problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error && problem.file == path;
    });
}

bool StoredProject::save(const Project& project, const FileChanges& others) {
    const auto lock = io::lockPlace(m_folder);
    if (!isCurrent()) {
        return false;
    }

    FileChanges changes = changesBetween(m_project, project);
    const io::FileSet wanted = io::writeProject(project);
    for (const auto& [path, bytes] : wanted) {
        if (!m_files.contains(actualPath(path))) {
            changes[path] = bytes;
        }
    }
    requireReadable(wanted, changes);
    io::FileSet after = m_files;
    FileChanges all = others;
    for (const auto& [path, bytes] : changes) {
        const std::string actual = actualPath(path);
        all[actual] = bytes;
        if (isUnreadable(actual) && m_files.contains(actual)) {
            all[actual + ".damaged"] = m_files.at(actual);
        }
        if (bytes) {
            after[actual] = *bytes;
        } else {
            after.erase(actual);
        }
    }
    saveTogether(m_folder, all);
    m_unfinishedSave.reset();
    m_files = std::move(after);
    m_project = project;
    std::erase_if(m_problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error && changes.contains(problem.file);
    });
    return true;
}

} // namespace pr::editor
