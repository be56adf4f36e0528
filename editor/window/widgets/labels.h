#pragma once

#include <QString>

#include <string>

namespace pr::editor {

/// What users call a property: "Fire rate" for "fire_rate", and "Hit points" for "hp".
QString labelOf(const std::string& key);

} // namespace pr::editor
