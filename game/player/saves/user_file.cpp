#include "player/saves/user_file.h"

#include "formats/json.h"

namespace pr::store {
namespace {

bool isNewer(const Value& value) {
    const Value* format = value.is<Object>() ? findKey(value.as<Object>(), "format") : nullptr;
    return format && format->is<double>() && format->as<double>() > userFormat;
}

} // namespace

void UserFile::load(const Read& read) const {
    // A read-only folder gives no lock, so the file is read with or without one.
    if (m_storage->has(m_name)) {
        m_storage->withLock(m_name, [&](bool /*isLocked*/) { loadLocked(read); });
    }
}

void UserFile::update(const Read& read, const std::function<Object()>& change) const {
    m_storage->withLock(m_name, [&](bool isLocked) {
        const bool mayReplace = loadLocked(read);
        const Object content = overlaid({{"format", userFormat}}, change());
        const auto write = [&] { m_storage->write(m_name, io::writeJson(content)); };
        if (!isLocked) {
            m_notify(m_storage->placeOf(m_name) +
                     " cannot be written, so this change is not kept.");
        } else if (Problems problems; mayReplace && !attempt(problems, write)) {
            m_notify(problems.front().text());
        }
    });
}

bool UserFile::loadLocked(const Read& read) const {
    if (!m_storage->has(m_name)) {
        return true;
    }
    Problems problems;
    std::string bytes;
    if (!attempt(problems, [&] { bytes = m_storage->read(m_name); })) {
        m_notify(problems.front().text());
        return false;
    }
    bool newer = false;
    const bool isWhole = attempt(problems, [&] {
        const Value value = io::parseJson(bytes, "");
        newer = isNewer(value);
        const Node root(value, "");
        root.requireFormat(userFormat);
        read(root);
    });
    if (newer) {
        m_notify(
            m_storage->placeOf(m_name) +
            " is from a newer version, and is left as it is. Upgrade Pixel Raiders to use it.");
        return false;
    }
    return isWhole || setAside(problems.front());
}

bool UserFile::setAside(const Problem& problem) const {
    std::string aside = m_name + ".damaged";
    for (int copy = 2; m_storage->has(aside); ++copy) {
        aside = m_name + ".damaged-" + std::to_string(copy);
    }
    const bool moved = m_storage->rename(m_name, aside);
    m_notify(
        m_name + " is damaged (" + problem.text() + "). " +
        (moved ? "It has been set aside as " + m_storage->placeOf(aside) : "It is left as it is."));
    return moved;
}

} // namespace pr::store
