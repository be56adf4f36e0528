#include "window/widgets/notice_bar.h"

#include "window/widgets/labels.h"

#include "desktop/files.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace pr::editor {

NoticeBar::NoticeBar() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void NoticeBar::ask(const QString& topic, const QString& text, const std::vector<Choice>& choices) {
    dismiss(topic);
    m_keepsError = m_keepsError && topic != "error";
    auto* notice = new QWidget;
    notice->setObjectName(topic);
    notice->setAutoFillBackground(true);
    QPalette colours = palette();
    colours.setColor(QPalette::Window, topic == "error" ? 0x6a2238 : 0x5e4a22);
    notice->setPalette(colours);

    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(10, 5, 6, 5);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(label, 1);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, topic, run = choice.run] {
            dismiss(topic);
            if (run) {
                guard("That did not work.", run);
            }
        });
    }
    layout()->addWidget(m_notices[topic] = notice);
}

void NoticeBar::dismiss(const QString& topic) {
    if (const auto notice = m_notices.extract(topic)) {
        notice.mapped()->setObjectName({});
        notice.mapped()->hide();
        notice.mapped()->deleteLater();
    }
}

void NoticeBar::report(const QString& heading, const Problems& problems) {
    constexpr int mostShown = 4;
    QStringList lines;
    const Severity worst = hasErrors(problems) ? Severity::Error : Severity::Warning;
    for (const Problem& problem : problems) {
        if (problem.severity == worst) {
            lines << inEditorsWords(problem);
        }
    }
    if (const auto more = lines.size() - mostShown; more > 1) {
        lines = lines.first(mostShown) << QString("…and %1 more.").arg(more);
    }
    ask(worst == Severity::Error ? "error" : "warning",
        (heading + '\n' + lines.join('\n')).trimmed(), {{"Close"}});
}

bool NoticeBar::guard(const QString& heading, const std::function<void()>& work) {
    dismiss("error");
    Problems problems;
    const bool worked = attempt(problems, work);
    if (!worked) {
        report(heading, problems);
    }
    return worked;
}

void NoticeBar::noteEdit() {
    if (!m_keepsError) {
        dismiss("error");
    }
}

} // namespace pr::editor
