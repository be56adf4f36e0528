#pragma once

#include "desktop/outputs.h"
#include "model/pack.h"

namespace pr::editor {

/// The module that the build has made, from beside the programs. Throws, saying what is missing, if
/// there is none. Needs an application object.
std::string loadWebPlayer();

/// One HTML file that plays the pack, whose sounds it first brings to the forms that a page reads.
std::string webPage(Pack& pack, const std::string& webPlayer);

io::OutputKind pageOutput();

/// What to write to `path`: the page, or for NAME.zip an archive with it as index.html.
std::string webExportFor(const QString& path, std::string page);

} // namespace pr::editor
