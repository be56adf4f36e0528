#pragma once

#include <cstddef>
#include <functional>

namespace pr {

/// Calls `work` for every index below `count`, on `threads` threads (0: one for each core).
/// Results must be stored by index, so that they do not depend on the number of threads.
/// If calls throw, one of their exceptions is thrown again here.
void forEachIndex(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

} // namespace pr
