#pragma once

#include <functional>
#include <string>

namespace pr::test {

/// One of the calls with which a program changes the disk.
struct DiskStep {
    enum class Type { Write, Sync, Link, Rename, Remove };

    Type type{};
    /// For Link and Rename, the new name.
    std::string path;
};

/// While it lives, `before` is called ahead of each step that this program takes, also within Qt.
/// It returns 0 to let the step go on, or an errno with which it fails.
class DiskFaults {
public:
    explicit DiskFaults(std::function<int(const DiskStep&)> before);
    ~DiskFaults();
    DiskFaults(const DiskFaults&) = delete;
    DiskFaults& operator=(const DiskFaults&) = delete;
};

} // namespace pr::test
