#include "window/widgets/focus_ring.h"

#include "window/widgets/theme.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QPointer>
#include <QWidget>

namespace pr::editor {

namespace {

/// Fusion marks the focus in a shade that hardly shows on a dark palette, and not at all on lists.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* focused) : QWidget(focused) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        focused->installEventFilter(this);
        cover();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            cover();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(rect(), QColor(accent.hex()));
    }

private:
    void cover() {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(1, 1, -1, -1));
    }
};

} // namespace

void showFocusRings(QObject* owner) {
    QObject::connect(qApp, &QApplication::focusChanged, owner,
                     [ring = QPointer<QWidget>()](QWidget*, QWidget* focused) mutable {
                         if (ring) {
                             ring->hide();
                             ring->deleteLater();
                         }
                         // A playtest shows the game and nothing else.
                         ring =
                             focused && !focused->isWindow() && !focused->inherits("QOpenGLWidget")
                                 ? new FocusRing(focused)
                                 : nullptr;
                     });
}

} // namespace pr::editor
