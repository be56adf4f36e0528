#include "cli/builder.h"

#include "desktop/command_line.h"
#include "desktop/files.h"
#include "desktop/saving.h"
#include "formats/json.h"
#include "packer/patterns.h"

#include <QCoreApplication>
#include <QDir>

namespace pr::packer {

Builder::Builder(QString buildFile, QStringList names, bool isWatching, bool isForced)
    : m_buildFile(std::move(buildFile)), m_names(std::move(names)), m_isWatching(isWatching),
      m_isForced(isForced) {
    // Notes that cannot be read do no harm: every atlas then counts as out of date.
    Problems ignored;
    attempt(ignored, [&] {
        const Value notes = io::parseJson(io::readFile(notesFile()), "");
        m_notes = Node(notes, "").object();
    });
}

Builder::Builder(const Job& job) : m_isWatching(true), m_targets{{{job}}} {}

QString Builder::folder() const {
    return QDir::cleanPath(QFileInfo(m_buildFile).path());
}

QString Builder::notesFile() const {
    return QDir(folder()).filePath('.' + QFileInfo(m_buildFile).fileName() + ".state");
}

std::vector<ListedJob> Builder::chosen(std::vector<ListedJob> jobs) const {
    const auto outputOf = [this](const ListedJob& listed) {
        return QDir(folder()).relativeFilePath(QFileInfo(listed.job.stem).absoluteFilePath());
    };
    const auto hasName = [&](const ListedJob& listed, const QString& name) {
        return ('/' + outputOf(listed)).endsWith('/' + QDir::cleanPath(name), Qt::CaseInsensitive);
    };
    for (const QString& name : m_names) {
        if (std::ranges::none_of(jobs,
                                 [&](const ListedJob& listed) { return hasName(listed, name); })) {
            Names known;
            for (const ListedJob& listed : jobs) {
                known.push_back(QFileInfo(outputOf(listed)).fileName().toStdString());
            }
            throw Error(m_buildFile.toStdString(), "atlases",
                        noSuch("atlas", name.toStdString(), known));
        }
    }
    std::erase_if(jobs, [&](const ListedJob& listed) {
        return !m_names.isEmpty() &&
               std::ranges::none_of(m_names, std::bind_front(hasName, listed));
    });
    return jobs;
}

void Builder::reload() {
    const io::FileStamp now = io::FileStamp::of(m_buildFile);
    if (m_buildFile.isEmpty() || std::exchange(m_buildFileStamp, now) == now) {
        return;
    }
    Problems problems;
    m_isBuildFileBad = !attempt(problems, [&] {
        std::vector<Target> targets;
        for (const ListedJob& listed :
             chosen(readBuildFile(io::readFile(m_buildFile), m_buildFile, problems))) {
            const auto same =
                std::ranges::find(m_targets, listed.settings,
                                  [](const Target& target) { return target.listed.settings; });
            targets.push_back(same == m_targets.end() ? Target{listed} : std::move(*same));
            Job& job = targets.back().listed.job = listed.job;
            job.options.isForced = m_isForced;
            job.buildFile = m_buildFile;
        }
        m_targets = std::move(targets);
    });
    io::printProblems(problems);
}

bool Builder::adoptNote(Target& target) {
    const QDir base(folder());
    const Job& job = target.listed.job;
    const Value* found = findKey(
        m_notes, base.relativeFilePath(QFileInfo(job.stem).absoluteFilePath()).toStdString());
    Problems ignored;
    attempt(ignored, [&] {
        const Value nothing;
        const Node entry(found ? *found : nothing, "");
        QStringList others;
        for (const std::string& file : entry["files"].texts()) {
            others << QDir::cleanPath(base.filePath(io::qt(file)));
        }
        if (Snapshot now(job, others);
            now.digest(folder(), target.listed.settings) == entry["digest"].text()) {
            target.seen = std::move(now);
        }
    });
    return target.seen.has_value();
}

void Builder::note(const Target& target) {
    if (m_buildFile.isEmpty() || !target.seen) {
        return;
    }
    const auto relative = [this](const QString& path) {
        return QDir(folder()).relativeFilePath(QFileInfo(path).absoluteFilePath()).toStdString();
    };
    List files;
    std::ranges::transform(target.seen->others(), std::back_inserter(files), relative);
    setKey(m_notes, relative(target.listed.job.stem),
           Object{{"digest", target.seen->digest(folder(), target.listed.settings)},
                  {"files", files}});
    Problems problems;
    attempt(problems, [&] { io::saveFile(notesFile(), io::writeJson(m_notes)); });
    std::ranges::for_each(problems, [](Problem& problem) { problem.severity = Severity::Warning; });
    io::printProblems(problems);
}

void Builder::update(Target& target, Finish finish) {
    const Job& job = target.listed.job;
    const std::string label = job.stem.toStdString() + ": ";
    // A watcher packs once in any case, to have the pictures at hand when one of them changes.
    if (!target.seen && !m_isWatching && adoptNote(target)) {
        io::printLine(label + "up to date");
        return;
    }
    Snapshot now(job, target.seen ? target.seen->others() : QStringList());
    const bool hasChanged = now != target.seen;
    if (!hasChanged && !(target.isDraft && finish == Finish::Full)) {
        return;
    }
    finish = target.memory.layouts.empty() ? Finish::Full : finish;
    Problems problems;
    Problems failure;
    JobResult result;
    target.hasFailed = !attempt(failure, [&] {
        result = runJob(job, problems, m_isWatching ? &target.memory : nullptr, finish);
    });
    target.isDraft = finish == Finish::Draft && !target.hasFailed;
    now.add(result);
    target.seen = std::move(now);
    if (target.hasFailed || hasChanged) {
        io::printProblems(target.hasFailed ? failure : problems);
    }
    for (const std::string& summary : result.summaries) {
        io::printLine(label + summary + (target.isDraft ? " (draft)" : ""));
    }
    if (!target.hasFailed && !target.isDraft) {
        note(target);
    }
}

bool Builder::update(Finish finish) {
    reload();
    for (Target& target : m_targets) {
        update(target, finish);
    }
    return !m_isBuildFileBad && std::ranges::none_of(m_targets, &Target::hasFailed);
}

bool Builder::check() {
    reload();
    bool isCurrent = !m_isBuildFileBad;
    for (Target& target : m_targets) {
        // A fresh checkout has no notes, so there the atlas is packed and compared.
        QStringList changes;
        Problems warnings;
        Problems failure;
        if (!adoptNote(target) && !attempt(failure, [&] {
                changes = runJob(target.listed.job, warnings, nullptr, Finish::Check).written;
            })) {
            io::printProblems(failure);
            isCurrent = false;
            continue;
        }
        io::printProblems(warnings);
        io::printLine(target.listed.job.stem.toStdString() +
                      (changes.isEmpty()
                           ? ": up to date"
                           : ": out of date: " + counted(changes.size(), "file") +
                                 " would change, such as " +
                                 QFileInfo(changes.front()).fileName().toStdString()));
        isCurrent = isCurrent && changes.isEmpty();
    }
    return isCurrent;
}

QStringList Builder::watched() const {
    QStringList paths = m_buildFile.isEmpty() ? QStringList() : QStringList{m_buildFile};
    for (const Target& target : m_targets) {
        paths += target.seen ? target.seen->paths() : QStringList();
        std::ranges::transform(target.listed.job.inputs, std::back_inserter(paths), rootOf);
    }
    return paths;
}

int watch(Builder& builder) {
    using namespace std::chrono_literals;
    const QCoreApplication application(io::qtArguments().count, io::qtArguments().values.data());
    io::FileWatcher watcher(2ms, [&](bool wasQuiet) {
        builder.update(wasQuiet ? Finish::Full : Finish::Draft);
        watcher.follow(builder.watched());
    });
    builder.update(Finish::Full);
    watcher.follow(builder.watched());
    io::printLine("Watching for changes. Ctrl+C stops.");
    return QCoreApplication::exec();
}

} // namespace pr::packer
