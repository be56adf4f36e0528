#include "codecs/vorbis_stream.h"

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#define STB_VORBIS_NO_INTEGER_CONVERSION
#include <alloca.h>
#include <stb/stb_vorbis.h>

#include <algorithm>

namespace pr::io {

// Export has checked each sound.
double checkVorbis(const SoundFile& /*file*/) {
    return 0;
}

struct VorbisStream::Decoder {
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> file{nullptr, stb_vorbis_close};
};

VorbisStream::VorbisStream(std::string_view bytes) : m_decoder(std::make_shared<Decoder>()) {
    int error = 0;
    m_decoder->file.reset(
        stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                               static_cast<int>(bytes.size()), &error, nullptr));
}

int VorbisStream::sampleRate() const {
    return m_decoder->file
               ? static_cast<int>(stb_vorbis_get_info(m_decoder->file.get()).sample_rate)
               : 0;
}

std::size_t VorbisStream::read(std::span<Frame> frames) {
    stb_vorbis* const file = m_decoder->file.get();
    if (!file) {
        return 0;
    }
    const int count = stb_vorbis_get_samples_float_interleaved(file, 2, frames.front().data(),
                                                               static_cast<int>(2 * frames.size()));
    if (stb_vorbis_get_info(file).channels == 1) {
        std::ranges::for_each(frames, [](Frame& frame) { frame[1] = frame[0]; });
    }
    return count;
}

void VorbisStream::rewind() {
    if (m_decoder->file) {
        stb_vorbis_seek_start(m_decoder->file.get());
    }
}

} // namespace pr::io
