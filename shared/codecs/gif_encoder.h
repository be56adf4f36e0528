#pragma once

#include "model/image.h"

#include <memory>

struct GifFileType;

namespace pr::io {

/// Writes a GIF that loops for ever. A frame holds only the pixels that differ from the one before.
/// Those are exact if they have up to 255 colours; otherwise rare colours give way to near ones.
class GifEncoder {
public:
    explicit GifEncoder(Size size);
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder();

    /// Opaque, and of that size.
    void add(const Image& frame, int centiseconds);
    /// After at least one frame.
    std::string finish();

private:
    std::string m_bytes;
    GifFileType* m_file;
    /// What a viewer shows so far.
    Image m_shown;
};

} // namespace pr::io
