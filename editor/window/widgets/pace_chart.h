#pragma once

#include "bot/pace.h"

#include <QWidget>

namespace pr::editor {

/// The targets and the hostile shots on the screen through a level, over its lulls.
class PaceChart : public QWidget {
public:
    PaceChart();

    /// It hides itself for null.
    void showPace(const bot::Pace* pace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bot::Pace m_pace;
};

} // namespace pr::editor
