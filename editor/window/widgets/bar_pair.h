#pragma once

#include <QBoxLayout>
#include <QToolBar>

namespace pr::editor {

/// Two bars, which stand one above the other where they do not fit side by side.
class BarPair : public QWidget {
public:
    BarPair();

protected:
    QToolBar& first() const { return *m_first; }
    QToolBar& second() const { return *m_second; }

    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_both = new QHBoxLayout(this);
    QToolBar* m_first = new QToolBar;
    QToolBar* m_second = new QToolBar;
};

} // namespace pr::editor
