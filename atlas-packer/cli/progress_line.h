#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

namespace pr::packer {

/// One line of progress on standard error, if that is a terminal and the work takes a while.
/// It is wiped when the object goes.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// From any thread.
    void show(std::string_view stage, std::size_t done, std::size_t total);

private:
    bool m_isTerminal;
    bool m_isShown = false;
    std::string_view m_stage;
    std::chrono::steady_clock::time_point m_next;
    std::mutex m_mutex;
};

} // namespace pr::packer
