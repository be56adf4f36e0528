#pragma once

#include <QString>

#include <cstdint>

namespace pr::packer {

/// What changes when a file is written or replaced. All 0 for one that is not there.
struct FileStamp {
    std::int64_t size = 0;
    std::int64_t time = 0;
    /// When the system last noted any change. Unlike `time`, no program can set that back.
    std::int64_t changed = 0;

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

} // namespace pr::packer
