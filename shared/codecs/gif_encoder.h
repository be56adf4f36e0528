#pragma once

#include "model/image.h"

#include <memory>

struct GifFileType;

namespace pr::io {

class ColourCounts;

/// Writes a GIF that loops for ever. A frame holds only the pixels that differ from the one before.
/// Those are exact if they have up to 255 colours; otherwise the frame gets a palette chosen for
/// it.
class GifEncoder {
public:
    /// Where most of a picture moves, leaving out what has stayed only adds noise. With
    /// `mayRepeat`, a frame holds those pixels again if that is shorter. It looks the same.
    explicit GifEncoder(Size size, bool mayRepeat = false);
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder();

    /// Opaque, and of that size.
    void add(const Image& frame, int centiseconds);
    /// Of the file, if it ended here.
    std::size_t size() const { return m_bytes.size() + 1; }
    /// Takes the last frame back. Only finish() may follow.
    void dropLast() { m_bytes.resize(m_lastFrame); }
    /// After at least one frame.
    std::string finish();

private:
    void write(const Image& frame, Rect changed, const ColourCounts& counts, int centiseconds,
               bool hasHoles);

    std::string m_bytes;
    GifFileType* m_file;
    /// What a viewer shows so far.
    Image m_shown;
    bool m_mayRepeat;
    std::size_t m_lastFrame = 0;
};

} // namespace pr::io
