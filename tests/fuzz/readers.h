#pragma once

#include "model/text.h"

#include <span>

namespace pr::fuzz {

/// One of our file readers, with all that a program does with what it accepts.
struct Reader {
    const char* name;
    /// Throws an Error for what it refuses. Anything else that goes wrong is a bug.
    void (*feed)(std::string_view bytes);
    /// Sound inputs to start from.
    Names (*seeds)();
};

std::span<const Reader> readers();

} // namespace pr::fuzz
