#include "support/forgery.h"

#include "codecs/compression.h"
#include "codecs/png_codec.h"

#include <QtEndian>

namespace pr::test {

std::string withStatedSize(std::string zip, std::uint32_t size) {
    constexpr std::size_t inHeader = 22;
    constexpr std::size_t inDirectory = 24;
    qToLittleEndian(size, &zip[inHeader]);
    qToLittleEndian(size, &zip[zip.find("PK\1\2") + inDirectory]);
    return zip;
}

std::string pngClaiming(Size size) {
    constexpr std::size_t chunkType = 12;
    constexpr std::size_t chunkChecksum = 29;
    std::string png = io::encodePng(Image({1, 1}));
    qToBigEndian(size.w, &png[chunkType + 4]);
    qToBigEndian(size.h, &png[chunkType + 8]);
    qToBigEndian(io::checksum(png.substr(chunkType, chunkChecksum - chunkType)),
                 &png[chunkChecksum]);
    return png;
}

} // namespace pr::test
