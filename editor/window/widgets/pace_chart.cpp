#include "window/widgets/pace_chart.h"

#include "desktop/files.h"

#include <QPainter>

namespace pr::editor {

PaceChart::PaceChart() {
    setObjectName("pace");
    setFixedHeight(6 * fontMetrics().lineSpacing());
}

void PaceChart::showPace(const bot::Pace* pace) {
    setVisible(pace != nullptr);
    m_pace = pace ? *pace : bot::Pace();
    setToolTip(
        "<p>What is on the screen in one run of the middle bot. In the grey stretches nothing is "
        "scored, and nothing fires. " +
        io::qt(m_pace.lulls.empty() ? "There are none." : "Here " + m_pace.lullText() + ".") +
        "</p>");
    update();
}

void PaceChart::paintEvent(QPaintEvent* /*event*/) {
    const int line = fontMetrics().lineSpacing();
    const QRectF plot = QRectF(rect()).adjusted(0, line + 2, -1, -line);
    const double seconds = std::max(1.0, static_cast<double>(m_pace.curve.size()) - 1);
    const auto xOf = [&](double second) {
        return plot.left() + (plot.width() * std::min(1.0, second / seconds));
    };
    int most = 1;
    for (const sim::Crowd& crowd : m_pace.curve) {
        most = std::max({most, crowd.targets, crowd.shots});
    }

    QPainter painter(this);
    painter.fillRect(plot, palette().color(QPalette::Base));
    for (const auto [from, to] : m_pace.lulls) {
        painter.fillRect(QRectF(QPointF(xOf(1.0 * from / sim::ticksPerSecond), plot.top()),
                                QPointF(xOf(1.0 * to / sim::ticksPerSecond), plot.bottom())),
                         QColor(150, 150, 170, 110));
    }
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, "0:00");
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom,
                     io::qt(sim::clockText(qRound(seconds * sim::ticksPerSecond))));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, QString("Pace, 0 to %1").arg(most));
    painter.setRenderHint(QPainter::Antialiasing);
    int right = width();
    for (const auto& [name, figure, colour] : {std::tuple("shots", &sim::Crowd::shots, 0xff7060U),
                                               {"targets", &sim::Crowd::targets, 0x7fe7f2U}}) {
        QPolygonF curve;
        for (const sim::Crowd& crowd : m_pace.curve) {
            curve << QPointF(xOf(static_cast<double>(curve.size())),
                             plot.bottom() - (plot.height() * (crowd.*figure) / most));
        }
        painter.setPen(QPen(QColor::fromRgb(colour), 1.5));
        painter.drawPolyline(curve);
        right -= fontMetrics().horizontalAdvance(name) + (line / 2);
        painter.drawText(right, fontMetrics().ascent(), name);
    }
}

} // namespace pr::editor
