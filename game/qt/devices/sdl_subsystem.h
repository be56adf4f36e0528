#pragma once

#include <cstdint>

namespace pr::devices {

/// Keeps one part of SDL running, if it can be started.
class SdlSubsystem {
public:
    explicit SdlSubsystem(std::uint32_t part);
    ~SdlSubsystem();
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;

    bool isRunning() const { return m_isRunning; }

private:
    std::uint32_t m_part;
    bool m_isRunning = false;
};

} // namespace pr::devices
