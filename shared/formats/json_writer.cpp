#include "formats/json.h"

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>
#include <cmath>

namespace pr::io {
namespace {

constexpr std::size_t longestInline = 88;

void writeText(std::string& out, const std::string& text) {
    const auto needsNoEscape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, needsNoEscape)) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

void writeNumber(std::string& out, double number) {
    std::array<char, 32> digits{};
    char* const end = digits.data() + digits.size();
    const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
    const auto written = whole ? std::to_chars(digits.data(), end, static_cast<long long>(number))
                               : std::to_chars(digits.data(), end, number);
    out.append(digits.data(), written.ptr);
}

bool isFlat(const Value& value) {
    if (value.is<List>()) {
        const List& list = value.as<List>();
        return std::ranges::all_of(list, [&](const Value& item) {
            return !item.is<Object>() && isFlat(item) &&
                   !(item.is<std::string>() && list.size() > 1);
        });
    }
    return !value.is<Object>() || std::ranges::all_of(value.as<Object>(), [](const auto& member) {
        return !member.second.template is<Object>() && isFlat(member.second);
    });
}

void write(std::string& out, const Value& value, int depth);

void writeItem(std::string& out, const Value& item, int depth) {
    write(out, item, depth);
}

void writeItem(std::string& out, const Object::value_type& member, int depth) {
    writeText(out, member.first);
    out += ": ";
    write(out, member.second, depth);
}

template <class Items>
void writeItems(std::string& out, const Items& items, std::string_view brackets, int depth,
                bool oneLine) {
    const auto breakLine = [&](int indent) {
        out.append(1, '\n').append(2 * std::size_t(indent), ' ');
    };
    out += brackets.front();
    for (const auto& item : items) {
        if (&item != items.data()) {
            out += oneLine ? ", " : ",";
        }
        if (!oneLine) {
            breakLine(depth + 1);
        }
        writeItem(out, item, depth + 1);
    }
    if (!oneLine && !items.empty()) {
        breakLine(depth);
    }
    out += brackets.back();
}

void writeContainer(std::string& out, const Value& value, int depth, bool oneLine) {
    if (value.is<List>()) {
        writeItems(out, value.as<List>(), "[]", depth, oneLine);
    } else {
        writeItems(out, value.as<Object>(), "{}", depth, oneLine);
    }
}

void write(std::string& out, const Value& value, int depth) {
    if (value.is<bool>()) {
        out += value.as<bool>() ? "true" : "false";
    } else if (value.is<double>()) {
        writeNumber(out, value.as<double>());
    } else if (value.is<std::string>()) {
        writeText(out, value.as<std::string>());
    } else if (value.is<List>() || value.is<Object>()) {
        const std::size_t start = out.size();
        const bool oneLine = depth > 0 && isFlat(value);
        writeContainer(out, value, depth, oneLine);
        if (oneLine && value.is<Object>() && out.size() - start > longestInline) {
            out.resize(start);
            writeContainer(out, value, depth, false);
        }
    } else {
        out += "null";
    }
}

} // namespace

std::string writeJson(const Value& value) {
    std::string out;
    write(out, value, 0);
    return out += '\n';
}

std::string writeJsonLine(const Object& object) {
    std::string out;
    writeItems(out, object, "{}", 0, true);
    return out;
}

} // namespace pr::io
