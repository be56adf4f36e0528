#pragma once

#include "picture/picture.h"

#include <QWidget>

namespace pr::editor {

/// Shows a picture exactly, at any zoom and screen scale, and lets the user pan and zoom it.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    ZoomView(Size content, QWidget* parent = nullptr);

    /// Fits it if its size is new.
    void setContent(Size content);
    /// Also keeps it fitted as the widget is resized, until the user zooms or pans.
    void fit();
    /// What lies under `around` stays there.
    void zoomBy(int steps, QPointF around);
    void setZoom(picture::Zoom zoom, QPointF around);
    /// Pans only if the point is out of sight.
    void reveal(Point point);
    /// For content that goes on beyond what is fitted: shows it from this corner on.
    void scrollTo(Point corner);

    const picture::Anchor& anchor() const { return m_anchor; }
    Point toContent(QPointF position) const { return m_anchor.toScene(toDevice(position)); }
    /// The middle of a pixel.
    QPointF toWidget(Point point) const;

signals:
    /// With each picture that it shows.
    void zoomShown(int percent);

protected:
    virtual void drawContent(picture::Picture& picture) = 0;
    virtual void drawLabels(QPainter& /*painter*/) {}
    /// Not for the events that pan.
    virtual void pointerPressed(const QMouseEvent& event) = 0;
    virtual void pointerMoved(const QMouseEvent& /*event*/) {}
    virtual void pointerReleased(const QMouseEvent& /*event*/) {}

    static constexpr Colour surround = Colour::rgb(0x191827);

    picture::DeviceSize deviceSize() const;
    picture::DevicePoint toDevice(QPointF position) const;
    /// A length in the widget's own pixels, as a whole number of device pixels.
    int devicePixels(int length) const;
    void outline(picture::Picture& picture, picture::DeviceRect rect, Colour colour,
                 int width = 1) const;

    /// What shows through transparent pixels.
    void drawCheckers(picture::Picture& picture, picture::DeviceRect area) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setAnchor(const picture::Anchor& anchor);

    Size m_content;
    picture::Anchor m_anchor;
    bool m_isFitted = true;
    Point m_scroll;
    bool m_isSpaceHeld = false;
    std::optional<picture::DevicePoint> m_panFrom;
    int m_wheelTurn = 0;
    picture::Picture m_picture;
    Image m_pixels;
};

} // namespace pr::editor
