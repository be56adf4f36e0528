#pragma once

#include "sim/parts/parts.h"

namespace pr::sim {

/// When and how the aliens of one grid come on.
struct WaveDesign {
    enum class Mirror { No, Yes, RightHalf };
    enum class Order { Rows, Columns, MiddleOut };

    /// Counted from 1; 0 for none.
    int after = 0;
    Ticks delay = 0;
    int path = -1;
    Mirror mirror{};
    Order order{};
    Ticks spacing = 0;
    bool leaves = false;
    bool moves = true;
    int drop = -1;
    int bonus = 0;

    void bind(Binder& binder);
};

} // namespace pr::sim
