#include "qt/render/gl_view.h"

#include "qt/render/display.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QWindow>

namespace pr::render {

GlView::GlView(QWidget& window, std::function<const picture::Picture&()> nextPicture)
    : QOpenGLWidget(&window), m_nextPicture(std::move(nextPicture)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // Every frame replaces all pixels, so Qt need not clear them first.
    setUpdateBehavior(PartialUpdate);
}

GlView::~GlView() {
    if (context()) {
        context()->disconnect(this);
    }
    releaseRenderer();
}

void GlView::initializeGL() {
    m_renderer = std::make_unique<GlRenderer>();
    QWindow* surface = parentWidget()->windowHandle();
    m_drawsStraight = m_drawsStraight && surface && isSoftwareOnX11();
    if (m_drawsStraight) {
        surface->installEventFilter(this);
    }
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlView::releaseRenderer);
}

void GlView::releaseRenderer() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

/// Qt answers an expose with the last picture that went through it, so it gets the present one.
bool GlView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Expose && m_straightPicture && m_renderer) {
        makeCurrent();
        m_renderer->draw(*m_straightPicture, deviceSizeOf(*this));
        context()->functions()->glFinish();
    }
    return QOpenGLWidget::eventFilter(watched, event);
}

void GlView::paintGL() {
    m_straightPicture = nullptr;
    m_renderer->draw(m_nextPicture(), deviceSizeOf(*this));
}

/// Qt shows an OpenGL widget by drawing two more full-size layers, which in software OpenGL takes
/// longer than a frame. Drawing into the window instead is outside Qt's documented use, and only
/// safe on X11: under Wayland the window's framebuffer may belong to another context.
bool GlView::drawStraight() {
    QWindow* surface = parentWidget()->windowHandle();
    if (!m_drawsStraight || !m_renderer || !surface->isExposed() ||
        !context()->makeCurrent(surface)) {
        return false;
    }
    context()->functions()->glBindFramebuffer(GL_FRAMEBUFFER,
                                              context()->defaultFramebufferObject());
    m_straightPicture = &m_nextPicture();
    m_renderer->draw(*m_straightPicture, deviceSizeOf(*this));
    context()->swapBuffers(surface);
    return true;
}

} // namespace pr::render
