#pragma once

#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"
#include "model/value.h"
#include "model/versions.h"

#include <memory>
#include <optional>

namespace pr {

/// A value that knows where it stands, so that reading it as the wrong thing throws an Error
/// with file, place and cause. It refers to the value, which must outlive it.
class Node {
public:
    Node(const Value& value, std::string file, std::string place = {});
    Node(Value&&, std::string, std::string = {}) = delete;

    const Value& value() const { return *m_value; }
    const std::string& file() const { return m_parent->file; }
    std::string place() const;
    /// Of one of members().
    const std::string& key() const { return m_step; }

    Node operator[](std::string_view key) const;
    std::optional<Node> find(std::string_view key) const;
    /// These refuse more than `most`, which the message calls `what`.
    std::vector<Node> members(int most = limits::jsonValues, std::string_view what = "keys") const;
    std::vector<Node> items(int most = limits::jsonValues, std::string_view what = "items") const;
    Names texts(int most = limits::jsonValues, std::string_view what = "items") const;

    const Object& object() const;
    const std::string& text() const;

    bool flag() const;
    double number(double min, double max) const;
    /// Takes 4.0 for 4, and refuses 4.5.
    int integer(int min, int max) const;
    /// The index of this text among `choices`.
    int choice(const Names& choices) const;
    Point point() const;
    Size size(int maxSide) const;
    Rect rect() const;

    std::string textOr(std::string_view key, const std::string& fallback) const;
    bool flagOr(std::string_view key, bool fallback) const;
    int integerOr(std::string_view key, int fallback, int min, int max) const;

    /// The file's "format". Refuses one that is missing, or newer than `newest`.
    int requireFormat(int newest = firstFormat) const;
    /// The members that are not among `known`, each with a warning.
    Object unknownMembers(const Names& known, Problems& warnings) const;

    Problem problem(std::string cause, Severity severity = Severity::Error) const;
    [[noreturn]] void fail(std::string cause) const;

private:
    /// Shared by a container's nodes, so that a long place is not copied for each.
    struct Parent {
        std::string file;
        std::string place;
    };

    Node(const Value& value, std::shared_ptr<const Parent> parent, std::string step, bool isMember);

    std::shared_ptr<const Parent> asParent() const;
    Node member(std::string_view key, const Value& value) const;
    std::vector<Node> tuple(std::size_t length, std::string_view shape) const;
    [[noreturn]] void expected(std::string_view what) const;

    const Value* m_value;
    std::shared_ptr<const Parent> m_parent;
    /// A member's key, or an item's "[index]".
    std::string m_step;
    bool m_isMember = false;
};

} // namespace pr
