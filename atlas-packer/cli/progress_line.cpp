#include "cli/progress_line.h"

#include "desktop/system.h"

#include <iostream>

namespace pr::packer {
namespace {

using namespace std::chrono_literals;

/// Clears the line with spaces, since not every console knows the escape code for that.
std::string wipe() {
    constexpr std::size_t widestLine = 60;
    return '\r' + std::string(widestLine, ' ') + '\r';
}

} // namespace

ProgressLine::ProgressLine()
    : m_isTerminal(io::isStandardErrorATerminal()),
      m_next(std::chrono::steady_clock::now() + 300ms) {}

ProgressLine::~ProgressLine() {
    if (m_isShown) {
        std::cerr << wipe();
    }
}

void ProgressLine::show(std::string_view stage, std::size_t done, std::size_t total) {
    if (!m_isTerminal) {
        return;
    }
    const std::scoped_lock lock(m_mutex);
    const auto now = std::chrono::steady_clock::now();
    if (now < m_next && !(m_isShown && stage != m_stage)) {
        return;
    }
    m_next = now + 100ms;
    m_stage = stage;
    m_isShown = true;
    constexpr std::size_t width = 30;
    const std::size_t filled = width * done / total;
    std::cerr << wipe() + '[' + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
                     std::string(stage);
}

} // namespace pr::packer
