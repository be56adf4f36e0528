#include "desktop/outputs.h"

#include "model/problem.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace pr::io {
namespace {

QString realPathOf(const QString& path) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(
        std::filesystem::absolute(QFileInfo(path).filesystemFilePath(), error), error);
    return error ? path : QFileInfo(real).filePath();
}

} // namespace

PathSet::PathSet(const QStringList& paths) {
    for (const QString& path : paths) {
        add(path);
    }
}

bool PathSet::add(const QString& path) {
    const qsizetype before = m_realPaths.size();
    m_realPaths.insert(realPathOf(path));
    return m_realPaths.size() > before;
}

bool PathSet::contains(const QString& path) const {
    return m_realPaths.contains(realPathOf(path));
}

void requireInputsSpared(const QStringList& outputs, const QStringList& inputs) {
    PathSet written;
    for (const QString& output : outputs) {
        if (!written.add(output)) {
            throw Error(output.toStdString(), "",
                        "two outputs would be written to this file; choose another name");
        }
    }
    // There may be thousands of inputs, and only a file that exists can be lost.
    if (std::ranges::none_of(outputs, qOverload<const QString&>(&QFileInfo::exists))) {
        return;
    }
    for (const QString& input : inputs) {
        if (written.contains(input)) {
            throw Error(input.toStdString(), "",
                        "this input would be replaced by the output; choose another name");
        }
    }
}

void saveOutputs(const std::vector<OutputFile>& files, const QStringList& inputs,
                 const QStringList& removed) {
    QStringList outputs = removed;
    for (const OutputFile& file : files) {
        outputs << file.path;
    }
    requireInputsSpared(outputs, inputs);
    saveFiles(files, removed);
}

} // namespace pr::io
