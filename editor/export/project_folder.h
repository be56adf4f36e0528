#pragma once

#include "desktop/files.h"
#include "model/assets.h"
#include "model/problem.h"
#include "packer/options.h"

namespace pr::editor {

/// The folder of a project that was named by its folder or by its project.json.
QString projectFolder(const QString& path);

/// Whether nothing of a project is at this place any more, as after its folder has been moved.
bool isGone(const QString& folder);

/// The files under one of a project's folders, such as "sounds", by their paths in the project.
QStringList pathsIn(const QString& folder, const QString& part);

/// The bytes of the project's JSON files. Throws if there is no such folder.
io::FileSet readProjectFiles(const QString& folder);

/// The project's sprites and sounds, and all the built-in ones. What cannot be read is left out,
/// with an error in `problems`, whose files are named as within the project.
Assets loadAssets(const QString& folder, Problems& problems);

/// The paths of all the files that a project is made of.
QStringList projectInputs(const QString& folder);

/// Whether the folder is not there yet, or has only hidden files, such as a `.git`.
bool isFreeForProject(const QString& folder);
/// Puts the files into a folder that is new or empty, or if forced into any.
void createProjectFolder(const QString& folder, const io::FileSet& files, bool isForced = false);

/// Every file under a folder.
io::FileSet readFolder(const QString& folder);

} // namespace pr::editor
