#include "cli/progress_line.h"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pr::packer {
namespace {

using namespace std::chrono_literals;
constexpr std::string_view wipe = "\r\x1b[K";

} // namespace

ProgressLine::ProgressLine()
    : m_isTerminal(isatty(fileno(stderr)) != 0), m_next(std::chrono::steady_clock::now() + 300ms) {}

ProgressLine::~ProgressLine() {
    if (m_isShown) {
        std::cerr << wipe;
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
    std::cerr << std::string(wipe) + '[' + std::string(filled, '#') +
                     std::string(width - filled, '.') + "] " + std::string(stage);
}

} // namespace pr::packer
