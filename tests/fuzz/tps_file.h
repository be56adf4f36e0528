#pragma once

#include <string>

/// Writes TexturePacker projects, one value a line.
namespace pr::test::tps {

inline std::string tag(const std::string& name, const std::string& content) {
    return '<' + name + '>' + content + "</" + name + ">\n";
}

inline std::string entry(const std::string& key, const std::string& type,
                         const std::string& content) {
    return "<key>" + key + "</key>" + tag(type, content);
}

inline std::string on(const std::string& key) {
    return entry(key, "true", "");
}

inline std::string variant(const std::string& scale, const std::string& name) {
    return tag("struct", entry("scale", "double", scale) + entry("extension", "string", name));
}

inline std::string ownSettings(const std::string& path, const std::string& pivot,
                               const std::string& centre = {}) {
    return entry(
        path, "struct",
        entry("pivotPoint", "point_f", pivot) +
            (centre.empty() ? "" : on("scale9Enabled") + entry("scale9Borders", "rect", centre)));
}

/// `more` comes first, so its keys count for more.
inline std::string project(const std::string& format, const std::string& dataFile,
                           const std::string& more = {}) {
    return "<data version=\"1.0\"><struct type=\"Settings\">\n" + more +
           entry("dataFormat", "string", format) +
           entry("dataFileNames", "map",
                 entry("data", "struct", entry("name", "filename", dataFile))) +
           entry("globalSpriteSettings", "struct",
                 on("writePivotPoints") + entry("defaultPivotPoint", "point_f", "0.5,1")) +
           entry("fileList", "array", tag("filename", "art")) + "</struct></data>\n";
}

} // namespace pr::test::tps
