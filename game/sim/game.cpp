#include "sim/game.h"

namespace pr::sim {

const Names& difficultyNames() {
    static const Names names{"easy", "normal", "hard"};
    return names;
}

const Names& outcomeNames() {
    static const Names names{"running", "won", "lost"};
    return names;
}

std::string Cause::text() const {
    return std::string(what) + (name.empty() ? "" : " ") + std::string(name);
}

std::string clockText(Ticks ticks) {
    const int seconds = ticks / ticksPerSecond;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
           std::to_string(seconds % 60);
}

} // namespace pr::sim
