#pragma once

#include "model/bytes.h"

namespace pr::io {

/// After "RIFF", the length of the rest, and "WAVE".
inline constexpr std::size_t firstWaveChunk = 12;

/// One chunk of a WAV file.
struct WaveChunk {
    /// Four bytes of type, and four of length.
    static constexpr std::size_t headerBytes = 8;

    /// Where its header starts in the file.
    std::size_t start = 0;
    std::string_view type;
    /// The length that its header gives.
    std::size_t statedBytes = 0;
    /// As much of its content as the file holds.
    std::string_view content;
    /// The content with its header, and with the byte that pads an odd length.
    std::string_view whole;
};

/// Calls `visit(chunk)` for each chunk that has a whole header.
template <class Visit>
void forEachWaveChunk(std::string_view wave, const Visit& visit) {
    constexpr std::size_t header = WaveChunk::headerBytes;
    for (std::size_t at = firstWaveChunk; at + header <= wave.size();) {
        const std::size_t stated = littleEndian(wave.substr(at + 4, 4));
        const std::string_view content = wave.substr(at + header, stated);
        const std::string_view whole = wave.substr(at, header + content.size() + (stated % 2));
        visit(WaveChunk{at, wave.substr(at, 4), stated, content, whole});
        at += whole.size();
    }
}

} // namespace pr::io
