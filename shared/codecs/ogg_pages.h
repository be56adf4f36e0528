#pragma once

#include <ogg/ogg.h>

#include <memory>
#include <string>
#include <string_view>

/// libogg, for the other codecs.
namespace pr::io {

inline void appendPage(std::string& out, const ogg_page& page) {
    out.append(reinterpret_cast<const char*>(page.header), page.header_len)
        .append(reinterpret_cast<const char*>(page.body), page.body_len);
}

struct OggStream {
    explicit OggStream(int serial) { ogg_stream_init(&state, serial); }
    ~OggStream() { ogg_stream_clear(&state); }
    OggStream(const OggStream&) = delete;
    OggStream& operator=(const OggStream&) = delete;

    /// All that it has been given, also if that fills no page.
    void flushTo(std::string& out) {
        for (ogg_page page; ogg_stream_flush(&state, &page) != 0;) {
            appendPage(out, page);
        }
    }

    ogg_stream_state state{};
};

/// Visits the pages from the start, as far as they are whole and have their right checksums.
/// Returns how many bytes that is.
template <class Visit>
std::size_t forEachOggPage(std::string_view bytes, const Visit& visit) {
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    const std::unique_ptr<ogg_sync_state, int (*)(ogg_sync_state*)> owner(&sync, ogg_sync_clear);
    char* const buffer = ogg_sync_buffer(&sync, static_cast<long>(bytes.size()));
    if (!buffer) {
        throw std::bad_alloc();
    }
    ogg_sync_wrote(&sync, static_cast<long>(bytes.copy(buffer, bytes.size())));
    std::size_t whole = 0;
    ogg_page page;
    for (long length = 0; (length = ogg_sync_pageseek(&sync, &page)) > 0; whole += length) {
        visit(page);
    }
    return whole;
}

} // namespace pr::io
