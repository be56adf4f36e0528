#pragma once

#include "document/rewind.h"

#include <QString>

#include <optional>

class QWidget;

namespace pr::editor {

enum class Showcase { Cover, Gif };

struct ShowcaseFile {
    std::string bytes;
    /// Of a GIF: its size, and what was done to fit the limit.
    std::string summary;
};

/// Lets the user choose a moment or a stretch of the run, and gives it as a PNG or a GIF. None if
/// it is called off.
std::optional<ShowcaseFile> askForShowcase(Showcase what, const Rewind& run, QWidget* parent);

} // namespace pr::editor
