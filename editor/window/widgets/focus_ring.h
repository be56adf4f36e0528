#pragma once

class QObject;

namespace pr::editor {

/// Outlines whichever widget has the keyboard, for as long as `owner` lives.
void showFocusRings(QObject* owner);

} // namespace pr::editor
