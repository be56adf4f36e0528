#pragma once

#include "model/limits.h"
#include "model/problem.h"
#include "model/value.h"

namespace pr::io {

/// Throws an Error with the line and column. Takes a byte order mark; refuses a repeated key.
Value parseJson(std::string_view bytes, const std::string& file,
                std::int64_t mostBytes = limits::jsonBytes);
/// As parseJson(), with every key and text in Unicode's composed form (NFC).
Value parseComposedJson(std::string_view bytes, const std::string& file);

/// As parseJson(), for what other tools have written: of a repeated key the last value counts, as
/// it does in browsers, with a warning if they differ. The keys of "frames" must still differ.
Value parseLenientJson(std::string_view bytes, const std::string& file, Problems& warnings);

/// Indented for people and for diffs: what is short and flat stays on one line, and a list of
/// texts has one on each line, so that a grid's rows look like the grid.
std::string writeJson(const Value& value);
/// A flat object, without a line end.
std::string writeJsonLine(const Object& object);

} // namespace pr::io
