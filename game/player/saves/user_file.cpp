#include "player/saves/user_file.h"

#include "desktop/files.h"
#include "desktop/saving.h"
#include "formats/json.h"
#include "model/versions.h"

#include <QDir>
#include <QFileInfo>

#include <QStandardPaths>

namespace pr::store {
namespace {

bool isNewer(const Value& value) {
    const Value* format = value.is<Object>() ? findKey(value.as<Object>(), "format") : nullptr;
    return format && format->is<double>() && format->as<double>() > formatVersion;
}

} // namespace

QString userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pixel-raiders";
}

void UserFile::load(const Read& read) const {
    if (m_path.isEmpty() || !QFile::exists(m_path)) {
        return;
    }
    // In a folder that cannot be written there is no lock to be had, and none is needed.
    const auto lock = io::takeLock(m_path + ".lock");
    loadLocked(read);
}

void UserFile::update(const Read& read, const std::function<Object()>& change) const {
    if (m_path.isEmpty()) {
        change();
        return;
    }
    QDir().mkpath(QFileInfo(m_path).path());
    const auto lock = io::takeLock(m_path + ".lock");
    const bool mayReplace = loadLocked(read);
    const Object content = overlaid({{"format", formatVersion}}, change());
    if (!lock->isLocked()) {
        m_notify(m_path.toStdString() + " cannot be written, so this change is not kept.");
    } else if (Problems problems; mayReplace && !attempt(problems, [&] {
                                      io::saveFile(m_path, io::writeJson(content));
                                  })) {
        m_notify(problems.front().text());
    }
}

bool UserFile::loadLocked(const Read& read) const {
    if (!QFile::exists(m_path)) {
        return true;
    }
    Problems problems;
    std::string bytes;
    if (!attempt(problems, [&] { bytes = io::readFile(m_path); })) {
        m_notify(problems.front().text());
        return false;
    }
    bool newer = false;
    const bool isWhole = attempt(problems, [&] {
        const Value value = io::parseJson(bytes, "");
        newer = isNewer(value);
        const Node root(value, "");
        root.requireFormat();
        read(root);
    });
    if (newer) {
        m_notify(
            m_path.toStdString() +
            " is from a newer version, and is left as it is. Upgrade Pixel Raiders to use it.");
        return false;
    }
    return isWhole || setAside(problems.front());
}

bool UserFile::setAside(const Problem& problem) const {
    QString aside = m_path + ".damaged";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = m_path + ".damaged-" + QString::number(copy);
    }
    const bool moved = QFile::rename(m_path, aside);
    m_notify(QFileInfo(m_path).fileName().toStdString() + " is damaged (" + problem.text() + "). " +
             (moved ? "It has been set aside as " + aside.toStdString() : "It is left as it is."));
    return moved;
}

} // namespace pr::store
