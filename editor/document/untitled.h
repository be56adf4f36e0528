#pragma once

#include "desktop/files.h"

namespace pr::editor {

/// Where projects live until they are first saved somewhere of the user's choice.
class UntitledFolders {
public:
    explicit UntitledFolders(const QString& userFolder) : m_root(userFolder + "/untitled/") {}

    bool contains(const QString& folder) const { return folder.startsWith(m_root); }
    /// Returns the new project's folder.
    QString create(const io::FileSet& files) const;
    /// Removes one of these folders, unless it differs from how it was made: what the user has put
    /// there may be their only copy. Says whether an untitled project is left.
    bool dropIfUntouched(const QString& folder) const;

private:
    QString m_root;
};

} // namespace pr::editor
