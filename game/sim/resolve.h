#pragma once

#include "model/atlas.h"
#include "model/schema.h"
#include "sim/stage.h"

namespace pr::sim {

/// The project has passed validate(). `carried` is a pickup that the player brings along.
Stage resolve(const Project& project, const Atlas& atlas, const std::string& level,
              const ModeSchema& schema, const std::string& carried = {});

/// A stage with no level, whose first kind is this one.
Stage resolveKind(const Project& project, const Atlas& atlas, const std::string& kind,
                  const ModeSchema& schema);

/// The sprite exists.
Shape measure(const Atlas& atlas, const std::string& sprite, bool withMask);

} // namespace pr::sim
