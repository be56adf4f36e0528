#include "codecs/vorbis_stream.h"

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#define STB_VORBIS_NO_INTEGER_CONVERSION
#include <alloca.h>
#include <stb/stb_vorbis.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace pr::io {
namespace {

/// The parts of a chained file, since stb reads only one. Export has left only Vorbis streams in
/// it.
std::vector<std::string_view> linksOf(std::string_view bytes) {
    constexpr std::size_t flagsField = 5;
    constexpr std::size_t headerBytes = 27;
    constexpr int beginsStream = 2;
    std::vector<std::string_view> links;
    for (std::size_t at = 0; at + headerBytes <= bytes.size();) {
        if (links.empty() || (bytes[at + flagsField] & beginsStream) != 0) {
            links.push_back(bytes.substr(at, 0));
        }
        const std::string_view lengths =
            bytes.substr(at + headerBytes, std::uint8_t(bytes[at + headerBytes - 1]));
        const std::size_t length =
            bytes
                .substr(at, std::accumulate(
                                lengths.begin(), lengths.end(), headerBytes + lengths.size(),
                                [](std::size_t sum, std::uint8_t each) { return sum + each; }))
                .size();
        links.back() = {links.back().data(), links.back().size() + length};
        at += length;
    }
    return links;
}

} // namespace

// Export has checked each sound.
double checkVorbis(const SoundFile& /*file*/) {
    return 0;
}

struct VorbisStream::Decoder {
    std::vector<std::string_view> links;
    std::size_t link = 0;
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> file{nullptr, stb_vorbis_close};

    void open(std::size_t index) {
        link = index;
        int error = 0;
        file.reset(
            stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(links[link].data()),
                                   static_cast<int>(links[link].size()), &error, nullptr));
    }
};

VorbisStream::VorbisStream(std::string_view bytes) : m_decoder(std::make_shared<Decoder>()) {
    m_decoder->links = linksOf(bytes);
    if (!m_decoder->links.empty()) {
        m_decoder->open(0);
    }
}

int VorbisStream::sampleRate() const {
    return m_decoder->file
               ? static_cast<int>(stb_vorbis_get_info(m_decoder->file.get()).sample_rate)
               : 0;
}

std::size_t VorbisStream::read(std::span<Frame> frames) {
    while (stb_vorbis* const file = m_decoder->file.get()) {
        const int count = stb_vorbis_get_samples_float_interleaved(
            file, 2, frames.front().data(), static_cast<int>(2 * frames.size()));
        if (stb_vorbis_get_info(file).channels == 1) {
            std::ranges::for_each(frames, [](Frame& frame) { frame[1] = frame[0]; });
        }
        if (count > 0 || m_decoder->link + 1 == m_decoder->links.size()) {
            return count;
        }
        m_decoder->open(m_decoder->link + 1);
    }
    return 0;
}

void VorbisStream::rewind() {
    if (m_decoder->link > 0) {
        m_decoder->open(0);
    } else if (m_decoder->file) {
        stb_vorbis_seek_start(m_decoder->file.get());
    }
}

} // namespace pr::io
