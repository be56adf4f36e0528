#pragma once

#include "formats/image_reader.h"
#include "model/file_set.h"
#include "model/pack.h"
#include "model/problem.h"

namespace pr::io {

inline constexpr const char* packExtension = ".raiders";

std::string writePack(const Pack& pack);

/// Of any version, and whether or not it can be played. Throws if it is no ZIP.
bool isPackFile(std::string_view bytes);

/// Checks the archive and the shape of its files. Whether they play is for validate() to say.
Pack readPack(std::string_view bytes, const std::string& file, const ImageReader& images = {});

/// The same for the files that were in the archive.
Pack readPackFiles(const FileSet& files, const std::string& file, const ImageReader& images = {});

/// What stands before the name of a file within a pack, in messages.
std::string packPrefix(const std::string& file);

std::string demoPath(const std::string& level);
std::string soundPath(const std::string& name, const SoundFile& sound);
bool isSoundFile(const std::string& path);
/// Of such a file.
std::string soundName(const std::string& path);
/// By its extension.
std::optional<SoundFile::Type> soundTypeOf(const std::string& path);
/// The sounds among `files`, by their path under sounds/ without the extension.
ByName<SoundFile> readSounds(const FileSet& files, const std::string& prefix);

} // namespace pr::io
