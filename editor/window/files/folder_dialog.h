#pragma once

#include <QString>

class QWidget;

namespace pr::editor {

/// Asks for a new or an empty folder to save a project in. Empty if the user cancels. A file dialog
/// cannot do that: it either names something new, or picks what is there.
QString askForProjectFolder(const QString& suggested, QWidget* parent);

} // namespace pr::editor
