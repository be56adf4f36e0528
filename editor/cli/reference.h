#pragma once

#include "model/schema.h"

namespace pr::editor {

/// The modes' descriptions as Markdown: docs/reference.md.
std::string reference(Schemas schemas);

} // namespace pr::editor
