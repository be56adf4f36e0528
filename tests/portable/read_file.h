#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>

namespace pr::test {

/// Empty if there is no such file.
inline std::string bytesOf(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
}

} // namespace pr::test
