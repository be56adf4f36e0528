#pragma once

#include <QString>

#include <string>

namespace pr::editor {

/// What users call a property: "Fire rate" for "fire_rate", and "Enemy shot" for "cross_sprite".
QString labelOf(const std::string& key);

} // namespace pr::editor
