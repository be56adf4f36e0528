#pragma once

#include "model/problem.h"

#include <QWidget>

#include <functional>
#include <map>

namespace pr::editor {

/// Messages and questions above the canvas, which wait for an answer without stopping work.
class NoticeBar : public QWidget {
public:
    struct Choice {
        QString label;
        std::function<void()> run;
    };

    NoticeBar();

    /// Replaces the notice of the same topic. Any choice closes it.
    void ask(const QString& topic, const QString& text, const std::vector<Choice>& choices);
    void dismiss(const QString& topic);
    /// The notice of this topic, which must be open. It lives until it is closed or replaced.
    const QObject* shown(const QString& topic) const { return m_notices.at(topic); }
    /// The errors among `problems` under the topic "error", or, if it has none, its warnings.
    void report(const QString& heading, const Problems& problems);
    /// Runs `work`, and reports its failure.
    bool guard(const QString& heading, const std::function<void()>& work);
    /// The user has moved on, so the error closes, unless keepError() was called since it opened.
    void noteEdit();
    void keepError() { m_keepsError = true; }

private:
    bool m_keepsError = false;
    std::map<QString, QWidget*> m_notices;
};

} // namespace pr::editor
