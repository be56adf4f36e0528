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

bool isAbsolute(const std::string& path) {
    return path.starts_with('/') || path.find(":/") == 1;
}

std::string whyNotOnWindows(const std::string& path) {
    for (const std::string& part : split(path, '/')) {
        // What counts is the part before the first dot. An extension comes in lower case.
        std::string stem = extensionOf("file." + part.substr(0, part.find('.')));
        stem.erase(stem.find_last_not_of(' ') + 1);
        const bool isPort = stem.size() == 4 && stem[3] >= '1' && stem[3] <= '9' &&
                            (stem.starts_with("com") || stem.starts_with("lpt"));
        if (isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul") {
            return "Windows keeps the name " + inQuotes(stem) + " for a device";
        }
        if (part.find_first_of(R"(\:*?"<>|)") != std::string::npos || onOneLine(part) != part) {
            return R"(on Windows a name cannot hold a control character or any of \:*?"<>|)";
        }
        if (part != "." && part != ".." && (part.ends_with('.') || part.ends_with(' '))) {
            return "on Windows a name cannot end in a dot or a space";
        }
    }
    return {};
}

bool staysInside(const std::string& name) {
    // Qt takes a path that starts with a colon for one of the program's own resources.
    return !name.starts_with(':') && name.find('\0') == std::string::npos &&
           std::ranges::none_of(split(withSlashes(name), '/'), [](const std::string& part) {
               return part.empty() || part == "." || part == "..";
           });
}

} // namespace pr::io
