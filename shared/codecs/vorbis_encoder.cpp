#include "codecs/vorbis_encoder.h"

#include "codecs/ogg_pages.h"

#include <vorbis/vorbisenc.h>

#include <array>

namespace pr::io {
namespace {

class VorbisEncoder {
public:
    VorbisEncoder(int sampleRate, int channels) {
        constexpr float quality = 0.5F;
        vorbis_info_init(&m_info);
        if (vorbis_encode_init_vbr(&m_info, channels, sampleRate, quality) != 0) {
            throw std::bad_alloc();
        }
        vorbis_analysis_init(&m_state, &m_info);
        vorbis_block_init(&m_state, &m_block);
        vorbis_comment none{};
        std::array<ogg_packet, 3> headers{};
        vorbis_analysis_headerout(&m_state, &none, headers.data(), &headers[1], &headers[2]);
        for (ogg_packet& header : headers) {
            ogg_stream_packetin(&m_stream.state, &header);
        }
        m_stream.flushTo(m_bytes);
    }
    ~VorbisEncoder() {
        vorbis_block_clear(&m_block);
        vorbis_dsp_clear(&m_state);
        vorbis_info_clear(&m_info);
    }
    VorbisEncoder(const VorbisEncoder&) = delete;
    VorbisEncoder& operator=(const VorbisEncoder&) = delete;

    /// The channels in turn.
    void add(std::span<const float> samples) {
        // The library slows down with the square of what it is given at once.
        constexpr std::size_t mostFrames = 1024;
        const std::size_t channels = m_info.channels;
        while (samples.size() >= channels) {
            const std::size_t frames = std::min(mostFrames, samples.size() / channels);
            float* const* const buffers =
                vorbis_analysis_buffer(&m_state, static_cast<int>(frames));
            for (std::size_t at = 0; at < frames * channels; ++at) {
                buffers[at % channels][at / channels] = samples[at];
            }
            encode(static_cast<int>(frames));
            samples = samples.subspan(frames * channels);
        }
    }

    std::string finish() {
        encode(0);
        m_stream.flushTo(m_bytes);
        return std::move(m_bytes);
    }

private:
    void encode(int frames) {
        vorbis_analysis_wrote(&m_state, frames);
        for (ogg_packet packet; vorbis_analysis_blockout(&m_state, &m_block) == 1;) {
            vorbis_analysis(&m_block, &packet);
            ogg_stream_packetin(&m_stream.state, &packet);
            for (ogg_page page; ogg_stream_pageout(&m_stream.state, &page) != 0;) {
                appendPage(m_bytes, page);
            }
        }
    }

    vorbis_info m_info{};
    vorbis_dsp_state m_state{};
    vorbis_block m_block{};
    OggStream m_stream{1};
    std::string m_bytes;
};

} // namespace

std::string encodeVorbis(const WaveFile& wave, int sampleRate, int channels) {
    VorbisEncoder encoder(sampleRate, channels);
    wave.convert(sampleRate, channels, [&](std::span<const float> piece) { encoder.add(piece); });
    return encoder.finish();
}

} // namespace pr::io
