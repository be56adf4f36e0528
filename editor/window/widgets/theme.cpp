#include "window/widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>

namespace pr::editor {

namespace {

/// Five tabs must fit above a narrow panel, and a long list of names must scroll.
class CompactStyle : public QProxyStyle {
public:
    CompactStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        constexpr int tabPadding = 8;
        return metric == PM_TabBarTabHSpace ? tabPadding
                                            : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

} // namespace

void applyDarkTheme() {
    QApplication::setStyle(new CompactStyle);
    QPalette palette(QColor(0x34334a), QColor(0x262537));
    palette.setColor(QPalette::Base, QColor(0x1c1b2b));
    palette.setColor(QPalette::Highlight, QColor(0x4a4f94));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x7fe7f2));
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
