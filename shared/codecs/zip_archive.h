#pragma once

#include "model/file_set.h"

namespace pr::io {

/// The same files always give the same bytes.
std::string writeZip(const FileSet& files);

/// Gives the files under their names as stored.
/// Refuses an archive that is cut short, fails a checksum, lies about a size, unpacks past the
/// limit, or has an entry whose name would leave a folder.
FileSet readZip(std::string_view bytes, const std::string& file);

} // namespace pr::io
