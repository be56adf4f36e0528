#pragma once

#include "model/problem.h"

#include <QMap>
#include <QString>

namespace pr::packer {

struct XmlElement {
    /// Its file and line.
    Problem where;
    QString name;
    QMap<QString, QString> attributes;
    QString text;
    std::vector<XmlElement> children;

    bool has(const char* attribute) const { return attributes.contains(attribute); }
    /// Empty if it is missing.
    std::string textOf(const char* attribute) const;
    /// Throws if it is no number that a coordinate can be, or is missing and has no fallback.
    double number(const char* attribute, std::optional<double> fallback = {}) const;
    int rounded(const char* attribute, std::optional<double> fallback = {}) const;
    [[noreturn]] void fail(const std::string& cause) const;
};

/// On its size and its number of elements, before it is parsed.
void requireXmlWithinLimits(std::string_view bytes, const std::string& file);

/// The root element. Like the engines, it takes a "<" within an attribute, and does not believe
/// what the file says of its encoding.
XmlElement parseXml(const std::string& bytes, const std::string& file);

} // namespace pr::packer
