#include "migration/tps_value.h"

#include "exporters/formats.h"

#include <QStringList>

#include <cmath>

namespace pr::packer {

TpsValue TpsValue::named(const std::string& key) const {
    TpsValue value = *this;
    value.m_where.place += ", " + key;
    return value;
}

TpsValue TpsValue::operator[](const char* key) const {
    bool isFound = false;
    for (const XmlElement& child :
         m_element ? std::span(m_element->children) : std::span<const XmlElement>()) {
        if (child.name == "key") {
            isFound = isFound || child.text == key;
        } else if (isFound) {
            return TpsValue(child).named(key);
        }
    }
    if (isFound) {
        fail("its key " + inQuotes(key) + " has no value");
    }
    return TpsValue(m_where).named(key);
}

std::vector<std::pair<std::string, TpsValue>> TpsValue::members() const {
    std::vector<std::pair<std::string, TpsValue>> all;
    Names keys;
    for (const TpsValue& item : items()) {
        if (item.m_element->name == "key") {
            keys.push_back(item.text());
            continue;
        }
        for (std::string& key : std::exchange(keys, {})) {
            all.emplace_back(std::move(key), item);
        }
    }
    return all;
}

std::vector<TpsValue> TpsValue::items() const {
    if (!m_element) {
        return {};
    }
    if (std::ssize(m_element->children) > std::ptrdiff_t{2} * limits::sprites) {
        fail("it lists more than " + theLimitOf(std::int64_t{2} * limits::sprites, "items"));
    }
    return std::vector<TpsValue>(m_element->children.begin(), m_element->children.end());
}

std::string TpsValue::text(const std::string& fallback) const {
    const std::string own = m_element ? m_element->text.toStdString() : fallback;
    if (std::ssize(own) > limits::nameBytes) {
        fail("this text is longer than " + theLimitOf(limits::nameBytes, "bytes"));
    }
    return own;
}

bool TpsValue::flag() const {
    if (m_element && m_element->name != "true" && m_element->name != "false") {
        fail("expected <true/> or <false/>");
    }
    return m_element && m_element->name == "true";
}

double TpsValue::number(double fallback, double min, double max) const {
    bool isNumber = true;
    const double value = m_element ? m_element->text.toDouble(&isNumber) : fallback;
    if (!isNumber || !std::isfinite(value) || value < min || value > max) {
        fail("expected a number from " + decimal(min) + " to " + decimal(max) + ", not " +
             inQuotes(text()));
    }
    return value;
}

int TpsValue::integer(int fallback, int min, int max) const {
    return static_cast<int>(number(fallback, min, max));
}

std::vector<double> TpsValue::numbers(int count, double farthest) const {
    std::vector<double> values;
    bool areNumbers = true;
    for (const std::string& word : split(text(), ',')) {
        bool isNumber = false;
        values.push_back(QByteArray::fromStdString(word).toDouble(&isNumber));
        areNumbers = areNumbers && isNumber && std::abs(values.back()) <= farthest;
    }
    if (!areNumbers || std::ssize(values) != count) {
        fail("expected " + counted(count, "number") + " of up to " + decimal(farthest) + ", not " +
             inQuotes(text()));
    }
    return values;
}

Problem TpsValue::problem(std::string cause, Severity severity) const {
    return {m_where.file, m_where.place, std::move(cause), severity};
}

void TpsValue::fail(std::string cause) const {
    throw Error(Problems{problem(std::move(cause), Severity::Error)});
}

} // namespace pr::packer
