#pragma once

#include "document/rewind.h"

#include <QString>

#include <optional>

class QWidget;

namespace pr::editor {

enum class Showcase { Cover, Gif };

/// Lets the user choose a moment or a stretch of the run, and gives it as a PNG or a GIF. None if
/// it is called off.
std::optional<std::string> askForShowcase(Showcase what, const Rewind& run, QWidget* parent);

} // namespace pr::editor
