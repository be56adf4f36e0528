#pragma once

#include <map>
#include <string>

/// Files as values, and the paths that name them. Nothing here touches a disk.
namespace pr::io {

/// File contents by path within a folder or an archive.
using FileSet = std::map<std::string, std::string>;

std::string withoutExtension(const std::string& path);
/// In lower case and without the dot.
std::string extensionOf(const std::string& path);
/// What follows the last slash.
std::string fileNameOf(const std::string& path);
std::string withSlashes(std::string path);
/// Without "." and empty parts, and with each ".." taken back as far as it can be.
std::string cleanPath(const std::string& path);
/// By a slash or a drive's letter.
bool isAbsolute(const std::string& path);
/// Why Windows cannot have a file at this relative path. Empty if it can.
std::string whyNotOnWindows(const std::string& path);
/// Whether a name, used as a path, stays inside the folder that it is appended to.
bool staysInside(const std::string& name);

} // namespace pr::io
