#pragma once

#include "model/geometry.h"

#include <QKeySequence>
#include <QWidget>

#include <functional>
#include <optional>

class QAction;

/// Small helpers for building the editor's windows.
namespace pr::editor {

/// None if the user cancels.
std::optional<Size> askForSize(QWidget* parent, const QString& title, Size usual, int largest);

/// Its tooltip shows its key.
QAction* makeAction(QObject* owner, const QString& text, const std::string& iconName,
                    const QList<QKeySequence>& keys, const std::function<void()>& run);
/// Lays `content` out in the panel, with a row of small buttons under it.
void layOutPanel(QWidget* panel, const QList<QWidget*>& content, const QList<QAction*>& actions);

/// Makes a field that is being typed in hand over its value, as it would when left.
void commitTyping();

/// "Fire rate" for "fire_rate".
QString labelOf(const std::string& key);

} // namespace pr::editor
