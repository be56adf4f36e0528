#pragma once

#include "model/pack.h"
#include "model/random.h"
#include "model/schema.h"

namespace pr::test {

/// A pack of one level, "test", that passes the checks. Its kinds, parts, waves and settings are
/// random, and name each other at random, in cycles too.
Pack wildPackWithParts(const ModeSchema& schema, Random& random);

} // namespace pr::test
