#pragma once

#include "bot/analysis.h"
#include "document/background_jobs.h"
#include "document/document.h"

#include <atomic>

namespace pr::editor {

/// Analyses levels in the background, and knows which results an edit has made stale.
class AnalysisRunner : public QObject {
    Q_OBJECT

public:
    struct Result {
        bot::Analysis analysis;
        bool isStale = false;
    };

    explicit AnalysisRunner(Document& document);
    ~AnalysisRunner() override { m_stop.request_stop(); }

    /// In place of whatever is running.
    void start(const Names& levels);
    void cancel();

    bool isBusy() const { return !m_waiting.empty(); }
    /// The level that is being analysed; it is busy.
    const std::string& current() const { return m_waiting.front(); }
    int percentDone() const;
    /// Null if it has none.
    const Result* resultOf(const std::string& level) const;

signals:
    void changed();
    void failed(const pr::Problems& problems);

private:
    /// What all levels' play depends on, beside the art.
    using Common = std::pair<std::vector<Kind>, Object>;

    Common common() const;
    void startNext();
    void markStale(const Names& levels, bool all);

    Document& m_document;
    ByName<Result> m_results;
    Common m_common;
    Names m_waiting;
    int m_levelCount = 0;
    bool m_isCurrentStale = false;
    std::shared_ptr<std::atomic<int>> m_runsDone;
    std::stop_source m_stop;
    BackgroundJobs m_background;
};

} // namespace pr::editor
