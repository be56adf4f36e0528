#include "importers/xml_tree.h"

#include "codecs/unicode.h"
#include "model/limits.h"
#include "model/text.h"

#include <pugixml.hpp>

#include <cmath>

namespace pr::packer {
namespace {

class XmlConverter {
public:
    XmlConverter(std::string_view bytes, const std::string& file) : m_bytes(bytes), m_file(file) {}

    /// To be asked in the file's order.
    std::string lineAt(std::ptrdiff_t offset) {
        for (; m_at < std::min(offset, std::ssize(m_bytes)); ++m_at) {
            m_line += m_bytes[m_at] == '\n' ? 1 : 0;
        }
        return "line " + std::to_string(m_line);
    }

    XmlElement convert(pugi::xml_node node, int depth) {
        XmlElement element{{m_file, lineAt(node.offset_debug())}, node.name()};
        if (depth > limits::jsonDepth) {
            element.fail("the elements nest deeper than " +
                         theLimitOf(limits::jsonDepth, "levels"));
        }
        const auto checked = [&](const char* text) {
            if (!io::isUtf8(text)) {
                element.fail("this is no text in UTF-8; save the file again as UTF-8");
            }
            return QString::fromUtf8(text);
        };
        for (const pugi::xml_attribute attribute : node.attributes()) {
            element.attributes.insert(attribute.name(), checked(attribute.value()));
        }
        for (const pugi::xml_node child : node) {
            if (child.type() == pugi::node_element) {
                element.children.push_back(convert(child, depth + 1));
            } else if (element.children.empty()) {
                element.text += checked(child.value());
            }
        }
        return element;
    }

private:
    std::string_view m_bytes;
    const std::string& m_file;
    std::ptrdiff_t m_at = 0;
    int m_line = 1;
};

} // namespace

std::string XmlElement::textOf(const char* attribute) const {
    return attributes.value(attribute).toStdString();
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

void requireXmlWithinLimits(std::string_view bytes, const std::string& file) {
    if (std::ssize(bytes) > limits::jsonBytes) {
        throw Error(file, "", "is larger than " + theLimitOfBytes(limits::jsonBytes));
    }
    int elements = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
        elements += bytes[at] == '<' && bytes[at + 1] != '/' ? 1 : 0;
    }
    if (elements > limits::jsonValues / 2) {
        throw Error(file, "",
                    "there are more than " + theLimitOf(limits::jsonValues / 2, "elements"));
    }
}

XmlElement parseXml(const std::string& bytes, const std::string& file) {
    requireXmlWithinLimits(bytes, file);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        bytes.data(), bytes.size(),
        pugi::parse_default | pugi::parse_doctype | pugi::parse_ws_pcdata_single);
    XmlConverter converter(bytes, file);
    if (!result) {
        const std::size_t end = std::min<std::size_t>(result.offset, bytes.size());
        const std::size_t lineStart = std::string_view(bytes).substr(0, end).rfind('\n') + 1;
        throw Error(file,
                    converter.lineAt(result.offset) + ", column " +
                        std::to_string(end - lineStart + 1),
                    std::string("not valid XML: ") + result.description());
    }
    for (const pugi::xml_node node : document) {
        if (node.type() == pugi::node_doctype && QByteArray(node.value()).contains("<!ENTITY")) {
            throw Error(file, converter.lineAt(node.offset_debug()),
                        "entities of its own are not read");
        }
    }
    return converter.convert(document.document_element(), 1);
}

} // namespace pr::packer
