#include "player/saves/storage.h"

#include "model/problem.h"

namespace pr::store {

std::string MemoryStorage::read(const std::string& name) const {
    if (!has(name)) {
        throw Error(name, "", "cannot be read: it has not been kept");
    }
    return m_files.at(name);
}

void MemoryStorage::write(const std::string& name, std::string bytes) {
    m_files[name] = std::move(bytes);
}

bool MemoryStorage::rename(const std::string& from, const std::string& to) {
    auto file = m_files.extract(from);
    if (file) {
        m_files[to] = std::move(file.mapped());
    }
    return !file.empty();
}

void MemoryStorage::withLock(const std::string& /*name*/, const std::function<void(bool)>& work) {
    work(true);
}

} // namespace pr::store
