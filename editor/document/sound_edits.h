#pragma once

#include "document/document.h"

/// Changes to a project's sounds, each one undo step. One that throws has changed nothing. The
/// document's assets have been loaded.
namespace pr::editor {

/// Throws unless the file is a whole sound that the game can play.
SoundFile readSoundFile(const QString& path);

/// Under `wanted`, or a name like it that is free, which it returns.
std::string addSound(Document& document, const std::string& wanted, const SoundFile& sound);
/// Adds the file under its own name, and returns that.
std::string importSound(Document& document, const QString& path);
/// Whatever names the sound then plays this one. For a built-in sound, the project gets one of its
/// own, and its settings name that. Returns the name that it has now.
std::string replaceSound(Document& document, const std::string& name, const SoundFile& sound,
                         const QString& mergeKey = {});
/// Its users follow.
void renameSound(Document& document, const std::string& from, const std::string& to);
/// The levels and kinds that name it, and the game if all levels share it.
Names usersOfSound(Project project, const std::string& name);
/// Throws, naming them, if it has users.
void removeSound(Document& document, const std::string& name);

} // namespace pr::editor
