#pragma once

#include "model/geometry.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pr {

using Names = std::vector<std::string>;

/// For a message, so a very long text is cut short.
std::string inQuotes(std::string_view text);
/// With line ends, tabs and other control characters written out, as \n, \t or \x1b.
std::string onOneLine(std::string_view text);
std::string toUtf8(std::u32string_view text);
/// "16x8"
std::string toText(Size size);
/// "1 frame", "2 frames"
std::string counted(std::int64_t count, std::string_view noun);
/// "the limit of 5000 levels"
std::string theLimitOf(std::int64_t count, std::string_view units);
/// "the limit of 32 MB"
std::string theLimitOfBytes(std::int64_t bytes);
std::string joined(const Names& names, std::string_view separator = ", ");

/// With the empty parts.
Names split(std::string_view text, char separator);

/// "flare gun" for the name "flare-gun" or "flare_gun".
std::string inWords(std::string_view name);

/// The candidate nearest to a misspelt name; empty if none is near.
std::string nearestName(std::string_view name, const Names& candidates);
/// `; did you mean "x"?` for the candidate nearest to a misspelt name, or nothing if none is near.
std::string suggestion(std::string_view name, const Names& candidates);

/// That a user has asked for something unknown, with the nearest name or else all.
std::string noSuch(std::string_view what, std::string_view name, const Names& known);

/// Orders runs of digits by their value, so that walk_2 comes before walk_10.
struct NaturalOrder {
    using is_transparent = void;
    bool operator()(std::string_view a, std::string_view b) const;
};

template <class T>
using ByName = std::map<std::string, T, NaturalOrder>;

template <class Map>
Names keysOf(const Map& map) {
    Names keys;
    keys.reserve(map.size());
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return keys;
}

} // namespace pr
