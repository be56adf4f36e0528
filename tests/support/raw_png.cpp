#include "support/raw_png.h"

#include "codecs/compression.h"

namespace pr::test {
namespace {

std::string bigEndian(std::uint32_t number) {
    return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

std::string chunk(const std::string& typeAndData) {
    return bigEndian(typeAndData.size() - 4) + typeAndData + bigEndian(io::checksum(typeAndData));
}

} // namespace

std::string rawPng(Size size, int depth, int colourType, const std::string& rows,
                   const std::vector<std::string>& chunks) {
    std::string png =
        "\x89PNG\r\n\x1a\n" + chunk("IHDR" + bigEndian(size.w) + bigEndian(size.h) +
                                    std::string{char(depth), char(colourType), 0, 0, 0});
    for (const std::string& extra : chunks) {
        png += chunk(extra);
    }
    return png + chunk("IDAT" + io::compress(rows, 1)) + chunk("IEND");
}

} // namespace pr::test
