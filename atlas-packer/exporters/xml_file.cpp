#include "exporters/xml_file.h"

#include "codecs/unicode.h"

#include <QXmlStreamWriter>

namespace pr::packer {

NamedFiles xmlFilePerPage(
    const Export& sheet, const std::string& extension,
    const std::function<void(QXmlStreamWriter&, int page, const std::string& next)>& write) {
    sheet.requireNames(sheet.name + extension, [](const std::string& name) {
        const auto isNoText = [](char32_t letter) {
            return letter < ' ' || letter == 0xfffe || letter == 0xffff;
        };
        return name.empty()                                       ? "it is empty"
               : std::ranges::any_of(io::toUtf32(name), isNoText) ? "it has a control character"
                                                                  : "";
    });
    NamedFiles files;
    for (std::size_t page = sheet.atlas.pages.size(); page-- > 0;) {
        QByteArray bytes;
        QXmlStreamWriter xml(&bytes);
        xml.setAutoFormatting(true);
        xml.setAutoFormattingIndent(2);
        xml.writeStartDocument();
        write(xml, static_cast<int>(page), files.empty() ? "" : files.back().name);
        xml.writeEndDocument();
        const std::string name = io::pageName(sheet.name, page) + extension;
        if (xml.hasError()) {
            throw Error(name, "",
                        "this format cannot hold an animation's name that has a control character; "
                        "rename it");
        }
        files.push_back({name, bytes.toStdString()});
    }
    return files;
}

} // namespace pr::packer
