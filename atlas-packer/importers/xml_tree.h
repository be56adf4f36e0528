#pragma once

#include "model/problem.h"

#include <QXmlStreamAttributes>

namespace pr::packer {

struct XmlElement {
    /// Its file and line.
    Problem where;
    QString name;
    QXmlStreamAttributes attributes;
    QString text;
    std::vector<XmlElement> children;

    bool has(const char* attribute) const { return attributes.hasAttribute(attribute); }
    /// Empty if it is missing.
    std::string textOf(const char* attribute) const;
    /// Throws if it is no number that a coordinate can be, or is missing and has no fallback.
    double number(const char* attribute, std::optional<double> fallback = {}) const;
    int rounded(const char* attribute, std::optional<double> fallback = {}) const;
    [[noreturn]] void fail(const std::string& cause) const;
};

/// The root element. It is held to the limits for JSON.
XmlElement parseXml(const std::string& bytes, const std::string& file);

} // namespace pr::packer
