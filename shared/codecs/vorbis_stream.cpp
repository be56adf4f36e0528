#include "codecs/vorbis_stream.h"

#include "codecs/ogg_pages.h"
#include "codecs/sound_kinds.h"
#include "model/problem.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace pr::io {
namespace {

/// libvorbisfile on bytes in memory.
class VorbisFile {
public:
    explicit VorbisFile(std::string_view bytes)
        : m_bytes(bytes), m_isOpen(ov_open_callbacks(this, &m_file, nullptr, 0,
                                                     {onRead, onSeek, nullptr, onTell}) == 0) {}
    ~VorbisFile() { ov_clear(&m_file); }
    VorbisFile(const VorbisFile&) = delete;
    VorbisFile& operator=(const VorbisFile&) = delete;

    /// Null if it could not be opened.
    OggVorbis_File* handle() { return m_isOpen ? &m_file : nullptr; }

private:
    static std::size_t onRead(void* out, std::size_t size, std::size_t count, void* source) {
        auto& self = *static_cast<VorbisFile*>(source);
        const std::size_t length =
            self.m_bytes.copy(static_cast<char*>(out), size * count, self.m_at);
        self.m_at += length;
        return length / size;
    }
    static int onSeek(void* source, ogg_int64_t offset, int from) {
        auto& self = *static_cast<VorbisFile*>(source);
        const std::size_t base = from == SEEK_SET   ? 0
                                 : from == SEEK_CUR ? self.m_at
                                                    : self.m_bytes.size();
        self.m_at = std::min(base + offset, self.m_bytes.size());
        return 0;
    }
    static long onTell(void* source) {
        return static_cast<long>(static_cast<VorbisFile*>(source)->m_at);
    }

    std::string_view m_bytes;
    std::size_t m_at = 0;
    OggVorbis_File m_file{};
    bool m_isOpen;
};

} // namespace

double checkVorbis(const SoundFile& file) {
    constexpr long lowestVorbisRate = 4000;
    constexpr long highestVorbisRate = 384'000;
    const auto fail = [&](const std::string& cause) {
        return Error(file.origin, "", "not a usable Ogg Vorbis file: " + cause);
    };
    VorbisFile vorbis(file.bytes);
    if (!vorbis.handle()) {
        throw fail(whatSoundItIs(file.bytes)
                       .value_or(file.bytes.starts_with("RIFF") ? "it is a WAV file; rename it"
                                 : file.bytes.starts_with("OggS")
                                     ? "it is damaged or cut off near its start"
                                     : "it has no Ogg header"));
    }
    // Some programs add a tag after the end.
    bool hasEnded = false;
    if (const std::size_t length = forEachOggPage(
            file.bytes, [&](const ogg_page& page) { hasEnded = ogg_page_eos(&page) != 0; });
        length < file.bytes.size() && !hasEnded) {
        throw fail("it is damaged or cut off at byte " + std::to_string(length));
    }
    for (int link = 0; link < ov_streams(vorbis.handle()); ++link) {
        if (const long rate = ov_info(vorbis.handle(), link)->rate;
            rate < lowestVorbisRate || rate > highestVorbisRate) {
            throw fail("its sample rate is not from 4,000 to 384,000");
        }
    }
    if (ov_pcm_total(vorbis.handle(), -1) <= 0) {
        throw fail("it holds no sound");
    }
    return ov_time_total(vorbis.handle(), -1);
}

struct VorbisStream::Decoder : VorbisFile {
    using VorbisFile::VorbisFile;
    int link = 0;
};

VorbisStream::VorbisStream(std::string_view bytes) : m_decoder(std::make_shared<Decoder>(bytes)) {
    // After opening a file of several streams, the library may stand past a short first one.
    rewind();
}

int VorbisStream::sampleRate() const {
    return m_decoder->handle()
               ? static_cast<int>(ov_info(m_decoder->handle(), m_decoder->link)->rate)
               : 0;
}

std::size_t VorbisStream::read(std::span<Frame> frames) {
    OggVorbis_File* const file = m_decoder->handle();
    float** channels = nullptr;
    int& link = m_decoder->link;
    const long count =
        file ? ov_read_float(file, &channels, static_cast<int>(frames.size()), &link) : 0;
    if (count <= 0) {
        return 0;
    }
    // With three channels, or more than four, the centre comes before the right one.
    const int total = ov_info(file, link)->channels;
    const int right = total == 1 ? 0 : total % 2 == 0 && total <= 4 ? 1 : 2;
    for (long index = 0; index < count; ++index) {
        frames[index] = {channels[0][index], channels[right][index]};
    }
    return count;
}

void VorbisStream::rewind() {
    if (m_decoder->handle()) {
        ov_pcm_seek(m_decoder->handle(), 0);
    }
}

} // namespace pr::io
