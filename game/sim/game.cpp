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

} // namespace pr::sim
