#pragma once

#include "model/pack.h"
#include "model/problem.h"
#include "sim/game.h"

namespace pr::sim {

/// A line of the card that explains a mode.
struct Control {
    std::vector<Button> buttons;
    std::string action;
};

/// Something doubtful about a stage that can be played all the same.
struct Doubt {
    std::string layer;
    std::optional<Point> at;
    std::string cause;
};

struct Mode {
    ModeSchema schema;
    std::vector<Control> controls;
    std::unique_ptr<Game> (*start)(std::shared_ptr<const Stage>, const Start&) = nullptr;
    std::vector<Doubt> (*check)(const Stage&) = nullptr;
};

/// The registry. The first is the default.
std::span<const Mode* const> modes();
const Mode* findMode(std::string_view name);
Schemas schemas();

/// The pack has passed validate(), and has this level.
std::shared_ptr<const Stage> stageOf(const Pack& pack, const std::string& level);

} // namespace pr::sim
