#include "formats/bundle.h"

#include "model/bytes.h"
#include "model/problem.h"

namespace pr::io {

std::string writeBundle(const FileSet& files) {
    std::string bundle;
    for (const auto& [name, bytes] : files) {
        bundle += asLittleEndian(name.size()) + name + asLittleEndian(bytes.size());
        bundle += bytes;
    }
    return bundle;
}

FileSet readBundle(std::string_view bytes, const std::string& file) {
    const auto take = [&](std::size_t count) {
        if (count > bytes.size()) {
            throw Error(file, "", "damaged: it ends too early");
        }
        const std::string_view part = bytes.substr(0, count);
        bytes.remove_prefix(count);
        return part;
    };
    FileSet files;
    while (!bytes.empty()) {
        const std::string name(take(littleEndian(take(4))));
        files[name] = take(littleEndian(take(4)));
    }
    return files;
}

} // namespace pr::io
