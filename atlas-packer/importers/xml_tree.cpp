#include "importers/xml_tree.h"

#include "model/limits.h"
#include "model/text.h"

#include <QXmlStreamReader>

#include <cmath>

namespace pr::packer {

std::string XmlElement::textOf(const char* attribute) const {
    return attributes.value(attribute).toString().toStdString();
}

double XmlElement::number(const char* attribute, std::optional<double> fallback) const {
    if (!has(attribute)) {
        if (!fallback) {
            fail("the attribute " + inQuotes(attribute) + " is missing");
        }
        return *fallback;
    }
    bool isNumber = false;
    const double value = attributes.value(attribute).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || std::abs(value) > limits::coordinate) {
        fail(inQuotes(attribute) + " must be a number of up to " +
             std::to_string(limits::coordinate) + ", not " + inQuotes(textOf(attribute)));
    }
    return value;
}

int XmlElement::rounded(const char* attribute, std::optional<double> fallback) const {
    return static_cast<int>(std::lround(number(attribute, fallback)));
}

void XmlElement::fail(const std::string& cause) const {
    throw Error(where.file, where.place, cause);
}

XmlElement parseXml(const std::string& bytes, const std::string& file) {
    QXmlStreamReader reader(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    reader.setNamespaceProcessing(false);
    const auto line = [&] { return "line " + std::to_string(reader.lineNumber()); };
    std::vector<XmlElement> open(1);
    for (int elements = 0; !reader.atEnd();) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (open.size() > limits::jsonDepth || ++elements > limits::jsonValues / 2) {
                throw Error(file, line(),
                            "there are more than " +
                                theLimitOf(limits::jsonValues / 2, "elements") +
                                ", or they nest deeper than " + std::to_string(limits::jsonDepth));
            }
            open.push_back({{file, line()}, reader.name().toString(), reader.attributes()});
        } else if (reader.isEndElement()) {
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (reader.isCharacters() && open.back().children.empty()) {
            open.back().text += reader.text();
        } else if (reader.isDTD() && !reader.entityDeclarations().isEmpty()) {
            throw Error(file, line(), "entities of its own are not read");
        }
    }
    if (reader.hasError() || open.front().children.empty()) {
        throw Error(file, line() + ", column " + std::to_string(reader.columnNumber()),
                    "not valid XML: " + reader.errorString().toStdString());
    }
    return std::move(open.front().children.front());
}

} // namespace pr::packer
