#pragma once

#include "model/text.h"

#include <algorithm>
#include <utility>

namespace pr::player {

/// What the player has yet to be told.
class Notices {
public:
    /// A message that must be dismissed; it appears as soon as no level is running.
    void add(const std::string& text) {
        if (std::ranges::count(m_waiting, text) == 0) {
            m_waiting.push_back(text);
        }
    }
    /// Those that wait, as one text; empty if none does.
    std::string take() { return joined(std::exchange(m_waiting, {}), "\n\n"); }

    /// A line that stands at the bottom until the next key or button.
    std::string remark;

private:
    Names m_waiting;
};

} // namespace pr::player
