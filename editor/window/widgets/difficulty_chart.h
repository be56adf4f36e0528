#pragma once

#include "document/analysis_runner.h"
#include "workspace/workspace.h"

#include <QWidget>

namespace pr::editor {

/// The bot's win rate at each skill along the listed levels. A click shows that level.
class DifficultyChart : public QWidget {
public:
    DifficultyChart(Workspace& workspace, const AnalysisRunner& runner);

    static QColor colourOf(int skill);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    double xOf(std::size_t index, std::size_t count) const;
    double yOf(int percent) const;
    void drawAxes(QPainter& painter, const Names& levels) const;
    void drawSkill(QPainter& painter, const Names& levels, int skill) const;

    Workspace& m_workspace;
    const AnalysisRunner& m_runner;
};

} // namespace pr::editor
