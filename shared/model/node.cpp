#include "model/node.h"

#include "model/versions.h"

#include <array>
#include <climits>
#include <cmath>
#include <cstdio>

namespace pr {
namespace {

std::string numberText(double number) {
    // A stream would bring all of the library's locales into the web player.
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.12g", number);
    return text.data();
}

std::string describe(const Value& value) {
    if (value.is<std::string>()) {
        return "the text " + inQuotes(value.as<std::string>());
    }
    if (value.is<double>()) {
        return numberText(value.as<double>());
    }
    if (value.is<bool>()) {
        return value.as<bool>() ? "true" : "false";
    }
    if (value.is<List>()) {
        return "a list of " + std::to_string(value.as<List>().size());
    }
    return value.is<Object>() ? "an object" : "null";
}

} // namespace

Node::Node(const Value& value, std::string file, std::string place)
    : Node(value, std::make_shared<Parent>(Parent{std::move(file), std::move(place)}), {}, false) {}

Node::Node(const Value& value, std::shared_ptr<const Parent> parent, std::string step,
           bool isMember)
    : m_value(&value), m_parent(std::move(parent)), m_step(std::move(step)), m_isMember(isMember) {}

std::string Node::place() const {
    return m_parent->place + (m_isMember && !m_parent->place.empty() ? "." : "") + m_step;
}

std::shared_ptr<const Node::Parent> Node::asParent() const {
    return std::make_shared<Parent>(Parent{file(), place()});
}

Node Node::member(std::string_view key, const Value& value) const {
    return {value, asParent(), std::string(key), true};
}

Node Node::operator[](std::string_view key) const {
    if (const Value* value = findKey(object(), key)) {
        return member(key, *value);
    }
    for (const auto& [other, value] : object()) {
        if (const std::string hint = suggestion(other, {std::string(key)}); !hint.empty()) {
            fail("the key " + inQuotes(key) + " is missing, and there is " + inQuotes(other) +
                 hint);
        }
    }
    fail("the key " + inQuotes(key) + " is missing");
}

std::optional<Node> Node::find(std::string_view key) const {
    const Value* value = findKey(object(), key);
    return value ? std::optional(member(key, *value)) : std::nullopt;
}

std::vector<Node> Node::members(int most, std::string_view what) const {
    if (std::ssize(object()) > most) {
        fail("it has more than " + theLimitOf(most, what));
    }
    const auto parent = asParent();
    std::vector<Node> result;
    result.reserve(object().size());
    for (const auto& [key, value] : object()) {
        result.push_back({value, parent, key, true});
    }
    return result;
}

std::vector<Node> Node::items(int most, std::string_view what) const {
    if (!m_value->is<List>()) {
        expected("a list in [ ]");
    }
    const List& list = m_value->as<List>();
    if (std::ssize(list) > most) {
        fail("it has more than " + theLimitOf(most, what));
    }
    const auto parent = asParent();
    std::vector<Node> result;
    result.reserve(list.size());
    for (const Value& item : list) {
        result.push_back({item, parent, "[" + std::to_string(result.size()) + "]", false});
    }
    return result;
}

const Object& Node::object() const {
    if (!m_value->is<Object>()) {
        expected("an object in { }");
    }
    return m_value->as<Object>();
}

const std::string& Node::text() const {
    if (!m_value->is<std::string>()) {
        expected("text in quotes");
    }
    return m_value->as<std::string>();
}

Names Node::texts(int most, std::string_view what) const {
    Names result;
    for (const Node& item : items(most, what)) {
        result.push_back(item.text());
    }
    return result;
}

bool Node::flag() const {
    if (!m_value->is<bool>()) {
        expected("true or false");
    }
    return m_value->as<bool>();
}

double Node::number(double min, double max) const {
    if (!m_value->is<double>() || m_value->as<double>() < min || m_value->as<double>() > max) {
        expected("a number from " + numberText(min) + " to " + numberText(max));
    }
    return m_value->as<double>();
}

int Node::integer(int min, int max) const {
    const double number = m_value->is<double>() ? m_value->as<double>() : NAN;
    if (number != std::floor(number) || number < min || number > max) {
        expected("a whole number from " + std::to_string(min) + " to " + std::to_string(max));
    }
    return static_cast<int>(number);
}

int Node::choice(const Names& choices) const {
    const auto found = std::ranges::find(choices, text());
    if (found == choices.end()) {
        fail("expected one of " + joined(choices) + ", found " + describe(*m_value) +
             suggestion(text(), choices));
    }
    return static_cast<int>(found - choices.begin());
}

std::vector<Node> Node::tuple(std::size_t length, std::string_view shape) const {
    if (!m_value->is<List>() || m_value->as<List>().size() != length) {
        expected(shape);
    }
    return items();
}

Point Node::point() const {
    const std::vector<Node> parts = tuple(2, "[x, y]");
    return {parts[0].integer(-limits::coordinate, limits::coordinate),
            parts[1].integer(-limits::coordinate, limits::coordinate)};
}

Size Node::size(int maxSide) const {
    const std::vector<Node> parts = tuple(2, "[width, height]");
    return {parts[0].integer(1, maxSide), parts[1].integer(1, maxSide)};
}

Rect Node::rect() const {
    const std::vector<Node> parts = tuple(4, "[x, y, width, height]");
    return {parts[0].integer(-limits::imageSide, limits::imageSide),
            parts[1].integer(-limits::imageSide, limits::imageSide),
            parts[2].integer(1, limits::imageSide), parts[3].integer(1, limits::imageSide)};
}

std::string Node::textOr(std::string_view key, const std::string& fallback) const {
    const auto node = find(key);
    return node ? node->text() : fallback;
}

bool Node::flagOr(std::string_view key, bool fallback) const {
    const auto node = find(key);
    return node ? node->flag() : fallback;
}

int Node::integerOr(std::string_view key, int fallback, int min, int max) const {
    const auto node = find(key);
    return node ? node->integer(min, max) : fallback;
}

int Node::requireFormat(int newest) const {
    if (!find("format")) {
        fail("the key \"format\" is missing; add \"format\": " + std::to_string(firstFormat));
    }
    const Node format = (*this)["format"];
    const int version = format.integer(1, INT_MAX);
    if (version > newest) {
        format.fail("format " + std::to_string(version) +
                    " is newer than this program reads; upgrade Pixel Raiders to open it");
    }
    return version;
}

Object Node::unknownMembers(const Names& known, Problems& warnings) const {
    Object unknown;
    for (const auto& [key, value] : object()) {
        if (std::ranges::find(known, key) != known.end()) {
            continue;
        }
        if (unknown.size() == limits::unknownKeys) {
            fail("it has more than " + theLimitOf(limits::unknownKeys, "unknown keys"));
        }
        unknown.emplace_back(key, value);
        // Text editors take this one as the file's JSON Schema.
        if (key != "$schema" && hasRoom(warnings, Severity::Warning)) {
            warnings.push_back(
                member(key, value)
                    .problem("this key has no effect" + suggestion(key, known), Severity::Warning));
        }
    }
    return unknown;
}

Problem Node::problem(std::string cause, Severity severity) const {
    const std::string where = place();
    return {file(), where.empty() ? "top level" : where, std::move(cause), severity};
}

void Node::fail(std::string cause) const {
    throw Error({problem(std::move(cause))});
}

void Node::expected(std::string_view what) const {
    fail("expected " + std::string(what) + ", found " + describe(*m_value));
}

} // namespace pr
