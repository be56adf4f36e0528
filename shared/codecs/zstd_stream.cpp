#include "codecs/zstd_stream.h"

#include "model/problem.h"

#include <zstd.h>
#include <zstd_errors.h>

namespace pr::io {

std::string decompressZstd(std::string_view bytes, std::size_t mostBytes, const std::string& file) {
    std::string out(mostBytes, '\0');
    const std::size_t result = ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(result) != 0) {
        throw Error(
            file, "",
            ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall
                ? "unpacks to more than the " + std::to_string(mostBytes) + " bytes expected"
                : std::string("damaged, or another sort of file: ") + ZSTD_getErrorName(result));
    }
    out.resize(result);
    return out;
}

} // namespace pr::io
