#pragma once

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#endif

namespace pr::test {

/// While it lives, no file can grow past a few bytes. Windows has no such limit.
class FullDisk {
public:
    static constexpr int room = 300;

#ifndef _WIN32
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit m_usual{};
#else
    FullDisk() {}
#endif
};

} // namespace pr::test
