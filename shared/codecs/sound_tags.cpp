#include "codecs/sound_tags.h"

#include "codecs/ogg_pages.h"
#include "codecs/wave_chunks.h"
#include "model/bytes.h"

#include <algorithm>
#include <optional>

namespace pr::io {
namespace {

bool dropWaveTags(std::string& wave) {
    std::string kept = wave.substr(0, firstWaveChunk);
    forEachWaveChunk(wave, [&](const WaveChunk& chunk) {
        if (chunk.type == "fmt " || chunk.type == "fact" || chunk.type == "data") {
            kept += chunk.whole;
        }
    });
    if (kept.size() == wave.size()) {
        return false;
    }
    wave = std::move(kept.replace(4, 4, asLittleEndian(kept.size() - WaveChunk::headerBytes)));
    return true;
}

/// Writes one Vorbis stream again, with an empty comment among its three headers.
class BareVorbis {
public:
    BareVorbis(int serial, std::string& out) : m_in(serial), m_headers(serial), m_out(out) {}

    int serial() const { return static_cast<int>(m_in.state.serialno); }
    bool hasOnlyBegun() const { return m_packets <= 1; }

    /// Says whether it has dropped a tag.
    bool add(ogg_page page) {
        if (m_packets >= headerCount) {
            // Sound always starts on a page of its own, so the rest only needs new numbers.
            constexpr std::size_t numberField = 18;
            asLittleEndian(m_headers.state.pageno++)
                .copy(reinterpret_cast<char*>(page.header) + numberField, 4);
            ogg_page_checksum_set(&page);
            appendPage(m_out, page);
            return false;
        }
        bool hadTags = false;
        ogg_stream_pagein(&m_in.state, &page);
        for (ogg_packet packet; ogg_stream_packetout(&m_in.state, &packet) == 1;) {
            std::string bare("\3vorbis\0\0\0\0\0\0\0\0\1", 16);
            if (++m_packets == 2) {
                const std::string_view old(reinterpret_cast<const char*>(packet.packet),
                                           packet.bytes);
                // More than the encoder's name.
                hadTags = old.size() > bare.size() &&
                          old.size() - bare.size() > littleEndian(old.substr(7, 4));
                packet.packet = reinterpret_cast<unsigned char*>(bare.data());
                packet.bytes = std::ssize(bare);
            }
            ogg_stream_packetin(&m_headers.state, &packet);
        }
        if (m_packets == 1 || m_packets >= headerCount) {
            m_headers.flushTo(m_out);
        }
        return hadTags;
    }

private:
    static constexpr int headerCount = 3;

    OggStream m_in;
    OggStream m_headers;
    std::string& m_out;
    int m_packets = 0;
};

bool dropOggTags(std::string& ogg) {
    std::string out;
    std::optional<BareVorbis> link;
    bool hadTags = false;
    const std::size_t length = forEachOggPage(ogg, [&](const ogg_page& page) {
        const std::string_view body(reinterpret_cast<const char*>(page.body), page.body_len);
        // Of two Vorbis streams side by side, decoders play the first.
        if (ogg_page_bos(&page) != 0 && body.starts_with("\1vorbis") &&
            (!link || !link->hasOnlyBegun())) {
            link.emplace(ogg_page_serialno(&page), out);
        }
        hadTags |= !link || link->serial() != ogg_page_serialno(&page) || link->add(page);
    });
    hadTags |= length < ogg.size();
    if (hadTags) {
        ogg = std::move(out);
    }
    return hadTags;
}

} // namespace

bool dropTags(SoundFile& file) {
    return file.type == SoundFile::Type::Wave
               ? dropWaveTags(file.bytes)
               : file.type == SoundFile::Type::Vorbis && dropOggTags(file.bytes);
}

} // namespace pr::io
