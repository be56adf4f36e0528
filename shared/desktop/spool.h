#pragma once

#include "model/held_image.h"

#include <atomic>
#include <functional>
#include <string>

namespace pr::io {

class SpoolFile;

/// Keeps a large job's data out of memory: all but the first 64 MB that it is given go into a
/// temporary file, which lasts as long as anything that is in it. What cannot be written there
/// stays in memory. Any thread may use it.
class Spool {
public:
    using Fetch = std::function<std::string()>;

    Spool();

    HeldImage keep(HeldImage image);
    Fetch keepBytes(std::string bytes);

private:
    bool hasRoomInMemory(std::int64_t bytes);

    std::atomic<std::int64_t> m_given = 0;
    std::shared_ptr<SpoolFile> m_file;
};

} // namespace pr::io
