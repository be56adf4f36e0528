#pragma once

#include <QCoreApplication>
#include <QThreadPool>

namespace pr::editor {

/// Does jobs one at a time on another thread, and hands their results back on this one. Results
/// that are still on their way when it is destroyed or told to forget them are dropped.
class BackgroundJobs {
public:
    BackgroundJobs() { m_pool.setMaxThreadCount(1); }
    ~BackgroundJobs() { forget(); }
    BackgroundJobs(const BackgroundJobs&) = delete;
    BackgroundJobs& operator=(const BackgroundJobs&) = delete;

    template <class Job, class Done>
    void run(const Job& job, const Done& done) {
        ++m_pending;
        m_pool.start([this, job, done, era = m_era] {
            QMetaObject::invokeMethod(&m_mailbox, [this, done, era, result = job()]() mutable {
                if (era == m_era) {
                    --m_pending;
                    done(std::move(result));
                }
            });
        });
    }

    bool isBusy() const { return m_pending > 0; }

    /// Waits for the jobs, and for those that their results start.
    void finish() {
        while (isBusy()) {
            m_pool.waitForDone();
            QCoreApplication::sendPostedEvents(&m_mailbox);
        }
    }

    void forget() {
        m_pool.clear();
        m_pending = 0;
        ++m_era;
    }

private:
    int m_pending = 0;
    int m_era = 0;
    QObject m_mailbox;
    /// Last, so that it waits for its thread before the rest is destroyed.
    QThreadPool m_pool;
};

} // namespace pr::editor
