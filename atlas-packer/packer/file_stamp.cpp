#include "packer/file_stamp.h"

#include <filesystem>

namespace pr::packer {

// QFileInfo's times end at milliseconds, and are slow to get.
FileStamp FileStamp::of(const QString& path) {
    const std::filesystem::path file(path.toStdU16String());
    std::error_code error;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(file, error));
    return error ? FileStamp{}
                 : FileStamp{
                       size,
                       std::filesystem::last_write_time(file, error).time_since_epoch().count()};
}

} // namespace pr::packer
