#pragma once

#include "model/problem.h"

#include <QString>

#include <string>

namespace pr::editor {

/// What users call a property: "Fire rate" for "fire_rate", and "Hit points" for "hp".
QString labelOf(const std::string& key);
/// One line that names a level, a layer, a kind or a field as the window does. Anything else goes
/// by its file and place. A level whose file is `shownFile` is not named.
QString inEditorsWords(const Problem& problem, const std::string& shownFile = {});

} // namespace pr::editor
