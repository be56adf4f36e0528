#pragma once

#include "desktop/files.h"
#include "model/schema.h"

namespace pr::editor {

/// JSON Schemas (draft 7) for project.json, kinds.json and levels, by file name.
io::FileSet jsonSchemas(Schemas schemas);

} // namespace pr::editor
