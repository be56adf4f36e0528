#include "model/file_set.h"

#include "model/text.h"

#include <algorithm>
#include <cctype>

namespace pr::io {
namespace {

std::size_t extensionStart(const std::string& path) {
    const std::size_t mark = path.find_last_of("./");
    return mark != std::string::npos && path[mark] == '.' ? mark : path.size();
}

} // namespace

std::string withoutExtension(const std::string& path) {
    return path.substr(0, extensionStart(path));
}

std::string extensionOf(const std::string& path) {
    std::string extension = path.substr(std::min(extensionStart(path) + 1, path.size()));
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return extension;
}

std::string fileNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string withSlashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

std::string cleanPath(const std::string& path) {
    Names kept;
    for (const std::string& part : split(path, '/')) {
        if (part == ".." && !kept.empty() && kept.back() != "..") {
            kept.pop_back();
        } else if (!part.empty() && part != ".") {
            kept.push_back(part);
        }
    }
    return (path.starts_with('/') ? "/" : "") + joined(kept, "/");
}

bool staysInside(const std::string& name) {
    // Qt takes a path that starts with a colon for one of the program's own resources.
    return !name.starts_with(':') && name.find('\0') == std::string::npos &&
           std::ranges::none_of(split(withSlashes(name), '/'), [](const std::string& part) {
               return part.empty() || part == "." || part == "..";
           });
}

} // namespace pr::io
