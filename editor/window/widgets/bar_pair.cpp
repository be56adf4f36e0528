#include "window/widgets/bar_pair.h"

namespace pr::editor {

BarPair::BarPair() {
    m_both->setContentsMargins(0, 0, 0, 0);
    m_both->setSpacing(0);
    for (QToolBar* bar : {m_first, m_second}) {
        bar->setIconSize({16, 16});
        bar->layout()->setContentsMargins(0, 0, 0, 0);
        m_both->addWidget(bar, bar == m_second ? 1 : 0);
    }
}

void BarPair::resizeEvent(QResizeEvent* /*event*/) {
    // Else a bar is squashed until the second row has its room, and its buttons stay so.
    for (QToolBar* bar : {m_first, m_second}) {
        bar->setMinimumHeight(bar->sizeHint().height());
    }
    const bool fits = width() >= m_first->sizeHint().width() + m_second->sizeHint().width();
    m_both->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace pr::editor
