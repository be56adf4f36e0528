#include "packer/snapshot.h"

#include "desktop/files.h"
#include "packer/patterns.h"

#include <QCryptographicHash>
#include <QDir>

namespace pr::packer {

Snapshot::Snapshot(const Job& job, const QStringList& others) : m_others(others) {
    for (const QString& input : job.inputs) {
        for (const Match& match : matchesOf(input)) {
            m_stamps.merge(io::stampsUnder(match.path));
        }
    }
    std::erase_if(m_stamps, [&](const auto& file) { return job.hasWritten(file.first); });
    std::ranges::for_each(others, std::bind_front(&Snapshot::stamp, this));
}

void Snapshot::stamp(const QString& path) {
    if (const io::FileStamp now = io::FileStamp::of(path); now != io::FileStamp{}) {
        m_stamps[path] = now;
    } else {
        m_stamps.erase(path);
    }
}

void Snapshot::add(const JobResult& result) {
    for (const QString& file : result.read) {
        if (const QString path = QDir::cleanPath(file); !m_stamps.contains(path)) {
            m_others << path;
            stamp(path);
        }
    }
    for (const QString& file : result.written) {
        m_others << QDir::cleanPath(file);
        stamp(m_others.back());
    }
    m_others.removeDuplicates();
    m_others.removeIf([this](const QString& path) { return !m_stamps.contains(path); });
}

QStringList Snapshot::paths() const {
    QStringList all;
    std::ranges::transform(m_stamps, std::back_inserter(all),
                           [](const auto& entry) { return entry.first; });
    return all;
}

std::string Snapshot::digest(const QString& folder, const std::string& settings) const {
    const QString start = folder + '/';
    QByteArrayList lines;
    for (const auto& [path, file] : m_stamps) {
        lines << path.mid(path.startsWith(start) ? start.size() : 0).toUtf8() + ' ' +
                     QByteArray::number(file.size) + ' ' + QByteArray::number(file.time) + ' ' +
                     QByteArray::number(file.changed);
    }
    std::ranges::sort(lines);
    lines << RAIDERS_VERSION << QByteArray::fromStdString(settings);
    return QCryptographicHash::hash(lines.join('\n'), QCryptographicHash::Sha1)
        .toHex()
        .toStdString();
}

} // namespace pr::packer
