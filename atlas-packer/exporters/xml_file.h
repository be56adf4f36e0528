#pragma once

#include "exporters/formats.h"

class QXmlStreamWriter;

namespace pr::packer {

/// An XML file for each page, the first page's last. `write` is given the page and the name of the
/// next one's file, which is empty on the last.
NamedFiles xmlFilePerPage(
    const Export& sheet, const std::string& extension,
    const std::function<void(QXmlStreamWriter&, int page, const std::string& next)>& write);

} // namespace pr::packer
