#pragma once

#include "model/geometry.h"
#include "window/widgets/labels.h"

#include <QKeySequence>
#include <QWidget>

#include <functional>
#include <optional>

class QAction;
class QMimeData;
class QScrollArea;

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

/// Scrolls up and down where `content` does not fit.
QScrollArea* scrolling(QWidget* content);

/// The files of this machine that are being dragged.
QStringList draggedFiles(const QMimeData& data);
/// Calls `take` with the files that are dropped on the widget, once the drop is over, so that a
/// dialog does not hold up the program that they came from.
void onFilesDropped(QWidget* widget, std::function<void(const QStringList&)> take);

/// 1 to 9 and 0 choose the first ten, for as long as the panel is shown.
void addNumberKeys(QWidget* panel, const std::function<void(int)>& choose);

} // namespace pr::editor
