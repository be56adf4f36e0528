#pragma once

#include "model/image.h"

#include <QListWidget>
#include <QTimer>

#include <functional>

namespace pr::editor {

/// A column of scenes with captions. A picture is only drawn once it comes into view.
class ThumbnailList : public QListWidget {
public:
    ThumbnailList();

    /// `draw` may give an empty image while there is nothing to draw with.
    QListWidgetItem* add(const QString& caption, std::function<Image()> draw);
    void redraw(int row);

private:
    QTimer m_repaint;
};

} // namespace pr::editor
