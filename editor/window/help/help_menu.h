#pragma once

class QMainWindow;

namespace pr::editor {

/// Its F1 opens the manual at `page`, such as "editor.md".
void addHelpMenu(QMainWindow& window, const char* page);

} // namespace pr::editor
