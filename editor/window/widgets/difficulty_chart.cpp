#include "window/widgets/difficulty_chart.h"

#include <QMouseEvent>
#include <QPainter>

namespace pr::editor {

DifficultyChart::DifficultyChart(Workspace& workspace, const AnalysisRunner& runner)
    : m_workspace(workspace), m_runner(runner) {
    setMinimumHeight(110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setToolTip(
        "The bot's win rate along the campaign. Hollow dots are stale. Click to go to a level.");
}

QColor DifficultyChart::colourOf(int skill) {
    static constexpr std::array<QRgb, bot::skillCount> colours{0xff8fd0, 0xffb347, 0x7fe7f2};
    return QColor::fromRgb(colours[skill - 1]);
}

QRectF DifficultyChart::plotArea() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("100% "), 8, -2,
                                   -fontMetrics().height() - 4);
}

double DifficultyChart::xOf(std::size_t index, std::size_t count) const {
    return plotArea().left() +
           (plotArea().width() * (static_cast<double>(index) + 0.5) / static_cast<double>(count));
}

double DifficultyChart::yOf(int percent) const {
    return plotArea().bottom() - (plotArea().height() * std::clamp(percent, 0, 100) / 100);
}

void DifficultyChart::drawAxes(QPainter& painter, const Names& levels) const {
    const QRectF area = plotArea();
    const double pitch =
        area.width() / static_cast<double>(std::max<std::size_t>(1, levels.size()));
    const auto labelEvery =
        static_cast<std::size_t>(1 + (fontMetrics().horizontalAdvance("888") / pitch));
    painter.fillRect(area, palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const double x = xOf(index, levels.size());
        if (levels[index] == m_workspace.levelName()) {
            painter.fillRect(QRectF(x - (pitch / 2), area.top(), pitch, area.height()),
                             QColor(255, 255, 255, 22));
        }
        if (index % labelEvery == 0) {
            painter.drawText(QRectF(x - 20, area.bottom() + 3, 40, fontMetrics().height()),
                             Qt::AlignCenter, QString::number(index + 1));
        }
    }
    for (const int percent : {0, 50, 100}) {
        painter.fillRect(QRectF(area.left(), yOf(percent), area.width(), 1),
                         QColor(255, 255, 255, 30));
        painter.drawText(QRectF(0, yOf(percent) - 10, area.left() - 3, 20),
                         Qt::AlignRight | Qt::AlignVCenter, QString("%1%").arg(percent));
    }
}

void DifficultyChart::drawSkill(QPainter& painter, const Names& levels, int skill) const {
    painter.setPen(QPen(colourOf(skill), skill == bot::middleSkill ? 2 : 1));
    QPointF last;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const AnalysisRunner::Result* result = m_runner.resultOf(levels[index]);
        if (!result || !result->analysis.solution) {
            last = {};
            continue;
        }
        const QPointF point(xOf(index, levels.size()),
                            yOf(result->analysis.trials[skill - 1].winPercent()));
        painter.drawLine(last.isNull() ? point : last, point);
        painter.setBrush(result->isStale ? palette().base() : QBrush(colourOf(skill)));
        painter.drawEllipse(point, 2.5, 2.5);
        last = point;
    }
}

void DifficultyChart::paintEvent(QPaintEvent* /*event*/) {
    const Names levels = m_workspace.listedLevels();
    QPainter painter(this);
    drawAxes(painter, levels);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int skill : {1, 3, bot::middleSkill}) {
        drawSkill(painter, levels, skill);
    }
}

void DifficultyChart::mousePressEvent(QMouseEvent* event) {
    const Names levels = m_workspace.listedLevels();
    const double along = (event->position().x() - plotArea().left()) / plotArea().width();
    if (along >= 0 && along < 1 && !levels.empty()) {
        m_workspace.showLevel(
            levels[static_cast<std::size_t>(along * static_cast<double>(levels.size()))]);
    }
}

} // namespace pr::editor
