#pragma once

#include "qt/render/gl_renderer.h"

#include <QOpenGLWidget>

namespace pr::render {

/// Shows pictures through OpenGL. It fills a window, and leaves all input to that.
class GlView : public QOpenGLWidget {
public:
    /// `nextPicture` gives a picture that lasts until it is asked again.
    GlView(QWidget& window, std::function<const picture::Picture&()> nextPicture);
    ~GlView() override;

    /// Shows the next picture at once, past Qt's composing, where that is safe and worth it.
    /// Says whether it has.
    bool drawStraight();
    /// Known once the widget has been shown.
    bool drawsStraight() const { return m_drawsStraight; }
    /// As it is everywhere but in software OpenGL on X11.
    void alwaysDrawThroughQt() { m_drawsStraight = false; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;

private:
    void releaseRenderer();

    std::function<const picture::Picture&()> m_nextPicture;
    /// Set while the window shows a picture that Qt has not seen.
    const picture::Picture* m_straightPicture = nullptr;
    bool m_drawsStraight = true;
    std::unique_ptr<GlRenderer> m_renderer;
};

} // namespace pr::render
