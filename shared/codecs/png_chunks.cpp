#include "codecs/png_chunks.h"

#include "codecs/compression.h"
#include "model/bytes.h"

#include <algorithm>

namespace pr::io {
namespace {

void appendNumber(std::string& out, std::uint32_t number) {
    for (const int shift : {24, 16, 8, 0}) {
        out += static_cast<char>(number >> shift);
    }
}

} // namespace

std::vector<PngChunk> pngChunks(std::string_view png) {
    constexpr std::size_t framing = 12;
    std::vector<PngChunk> chunks;
    png.remove_prefix(std::min(png.size(), pngSignature.size()));
    while (png.size() >= framing && bigEndian(png.substr(0, 4)) <= png.size() - framing) {
        const std::string_view body = png.substr(4, 4 + bigEndian(png.substr(0, 4)));
        if (checksum(body) == bigEndian(png.substr(4 + body.size(), 4))) {
            chunks.push_back({body.substr(0, 4), body.substr(4)});
        }
        png.remove_prefix(body.size() + 8);
    }
    return chunks;
}

std::string_view findChunk(const std::vector<PngChunk>& chunks, std::string_view type) {
    const auto found = std::ranges::find(chunks, type, &PngChunk::type);
    return found == chunks.end() ? std::string_view() : found->data;
}

void appendChunk(std::string& png, std::string_view type, std::string_view data) {
    appendNumber(png, static_cast<std::uint32_t>(data.size()));
    const std::size_t start = png.size();
    png.append(type).append(data);
    appendNumber(png, checksum(std::string_view(png).substr(start)));
}

void appendPalette(std::string& png, const std::vector<Colour>& palette) {
    std::string colours;
    std::string alphas;
    for (const Colour colour : palette) {
        colours.append({static_cast<char>(colour.r), static_cast<char>(colour.g),
                        static_cast<char>(colour.b)});
        alphas += static_cast<char>(colour.a);
    }
    alphas.erase(alphas.find_last_not_of('\xff') + 1);
    for (const auto& [type, data] : {std::pair("PLTE", colours), {"tRNS", alphas}}) {
        if (!data.empty()) {
            appendChunk(png, type, data);
        }
    }
}

std::string pngStart(Size size, int depth, int colourType, bool isInterlaced) {
    std::string header;
    appendNumber(header, size.w);
    appendNumber(header, size.h);
    header.append({static_cast<char>(depth), static_cast<char>(colourType), 0, 0,
                   static_cast<char>(isInterlaced)});
    std::string png(pngSignature);
    appendChunk(png, "IHDR", header);
    return png;
}

} // namespace pr::io
