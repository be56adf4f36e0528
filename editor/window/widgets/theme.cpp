#include "window/widgets/theme.h"

#include <QApplication>
#include <QPalette>

namespace pr::editor {

void applyDarkTheme() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0x34334a), QColor(0x262537));
    palette.setColor(QPalette::Base, QColor(0x1c1b2b));
    palette.setColor(QPalette::Highlight, QColor(0x4a4f94));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, QColor(0x7b7f98));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, QColor(0xdde0ee));
        palette.setColor(QPalette::Disabled, role, QColor(0x7b7f98));
    }
    QApplication::setPalette(palette);
    // Fusion outlines a check box in a darker shade of the window, which would not show.
    palette.setColor(QPalette::Base, QColor(0x4a4966));
    QApplication::setPalette(palette, "QCheckBox");
    QPalette menus = QApplication::palette();
    menus.setColor(QPalette::Window, QColor(0x8486a8));
    QApplication::setPalette(menus, "QMenu");
}

} // namespace pr::editor
