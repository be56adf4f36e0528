#pragma once

#include "importers/xml_tree.h"

namespace pr::packer {

/// A value in a TexturePacker project, which knows its line. One that is missing gives fallbacks,
/// since each version of that program writes other keys.
class TpsValue {
public:
    /// The element must outlive it.
    explicit TpsValue(const XmlElement& element) : m_element(&element), m_where(element.where) {}

    bool exists() const { return m_element != nullptr; }
    bool operator==(const TpsValue& other) const { return m_element == other.m_element; }
    TpsValue operator[](const char* key) const;
    /// Several keys in a row share the value that follows them.
    std::vector<std::pair<std::string, TpsValue>> members() const;
    std::vector<TpsValue> items() const;

    std::string text(const std::string& fallback = {}) const;
    bool flag() const;
    double number(double fallback, double min, double max) const;
    int integer(int fallback, int min, int max) const;
    /// Of a point or a rectangle.
    std::vector<double> numbers(int count, double farthest) const;

    Problem problem(std::string cause, Severity severity = Severity::Warning) const;
    [[noreturn]] void fail(std::string cause) const;

private:
    explicit TpsValue(Problem where) : m_where(std::move(where)) {}
    TpsValue named(const std::string& key) const;

    const XmlElement* m_element = nullptr;
    Problem m_where;
};

} // namespace pr::packer
