#include "tiles/tiled/layer_data.h"

#include "codecs/compression.h"
#include "codecs/zstd_stream.h"
#include "formats/base64.h"
#include "model/bytes.h"

#include <charconv>

namespace pr::tiles {
namespace {

constexpr std::size_t bytesInCell = 4;
constexpr std::string_view blanks = " \t\r\n";

std::vector<Gid> cellsOfList(const Node& data) {
    std::vector<Gid> cells;
    for (const Node& item : data.items()) {
        const double number = item.number(0, UINT32_MAX);
        cells.push_back({static_cast<std::uint32_t>(number)});
        if (cells.back().bits != number) {
            item.fail("a tile's number must be whole");
        }
    }
    return cells;
}

std::vector<Gid> cellsOfCsv(const Node& data) {
    std::vector<Gid> cells;
    const std::string& text = data.text();
    for (std::size_t at = text.find_first_not_of(blanks); at != std::string::npos;) {
        Gid& cell = cells.emplace_back();
        const auto [end, error] = std::from_chars(&text[at], text.data() + text.size(), cell.bits);
        const std::size_t next = text.find_first_not_of(blanks, end - text.data());
        if (error != std::errc() || (next != std::string::npos && text[next] != ',')) {
            data.fail("cell " + std::to_string(cells.size()) + " is no tile's number: " +
                      inQuotes(text.substr(at, text.find(',', at) - at)));
        }
        at = next == std::string::npos ? next : text.find_first_not_of(blanks, next + 1);
    }
    return cells;
}

std::vector<Gid> cellsOfBase64(const Node& data, const Node& layer, std::size_t count) {
    std::string bytes = io::fromBase64(data.text());
    const std::string compression = layer.textOr("compression", "");
    Problems damage;
    if (compression == "zstd") {
        attempt(damage, [&] { bytes = io::decompressZstd(bytes, count * bytesInCell, ""); });
    } else if (compression == "zlib" || compression == "gzip") {
        attempt(damage, [&] { bytes = io::decompress(bytes, ""); });
    } else if (!compression.empty()) {
        layer["compression"].fail(inQuotes(compression) +
                                  " is not supported; save the map with gzip, zlib or zstd");
    }
    if (!damage.empty()) {
        data.fail("its " + compression + " stream cannot be read: " + damage.front().cause);
    }
    if (bytes.size() % bytesInCell != 0) {
        data.fail("it is damaged: " + counted(std::ssize(bytes), "byte") + " make no whole cells");
    }
    std::vector<Gid> cells(bytes.size() / bytesInCell);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index].bits = static_cast<std::uint32_t>(
            littleEndian(std::string_view(bytes).substr(index * bytesInCell, bytesInCell)));
    }
    return cells;
}

} // namespace

std::vector<Gid> decodeCells(const Node& data, const Node& layer, std::size_t count) {
    std::vector<Gid> cells = data.value().is<List>() ? cellsOfList(data)
                             : layer["encoding"].choice({"csv", "base64"}) == 0
                                 ? cellsOfCsv(data)
                                 : cellsOfBase64(data, layer, count);
    if (cells.size() != count) {
        data.fail("it has " + counted(std::ssize(cells), "cell") +
                  ", but its width and height make " + std::to_string(count));
    }
    return cells;
}

} // namespace pr::tiles
