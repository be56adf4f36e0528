#pragma once

#include "desktop/file_watcher.h"
#include "packer/job.h"

namespace pr::packer {

/// How the files that a job depends on stood at some moment.
class Snapshot {
public:
    Snapshot() = default;
    /// Of the job's inputs, everything in its folders, and these other files.
    Snapshot(const Job& job, const QStringList& others);

    /// Adds what a run has read and written. What it read keeps the stamp from before the run, if
    /// there is one, so that a change during the run is noticed afterwards.
    void add(const JobResult& result);

    /// Those that are known only from a run.
    const QStringList& others() const { return m_others; }
    QStringList paths() const;
    /// A short text that differs if anything does. Paths count from `folder`.
    std::string digest(const QString& folder, const std::string& settings) const;

    bool operator==(const Snapshot& other) const { return m_stamps == other.m_stamps; }

private:
    void stamp(const QString& path);

    /// Of the files that are there.
    io::FileStamps m_stamps;
    QStringList m_others;
};

} // namespace pr::packer
