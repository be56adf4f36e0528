#pragma once

#include "model/atlas.h"

#include <QIcon>

#include <functional>

class QAction;

/// The editor's colours and icons, and small helpers for building its windows.
namespace pr::editor {

void applyDarkTheme();

/// Drawn from lines, so sharp at any scale. look.cpp lists the names.
QIcon icon(const std::string& name);
/// A sprite's first frame at a whole zoom where it fits, or a placeholder.
QIcon spriteIcon(const Atlas& atlas, const std::string& sprite, int side);

QIcon frameIcon(const Atlas& atlas, const std::string& name, int side);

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
