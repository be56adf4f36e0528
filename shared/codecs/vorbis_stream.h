#pragma once

#include "model/sound_file.h"

#include <array>
#include <memory>
#include <span>

namespace pr::io {

/// Throws unless it is a whole Ogg Vorbis file with some sound in it. Returns its seconds.
double checkVorbis(const SoundFile& file);

/// Decodes an Ogg Vorbis file bit by bit, so that only its compressed bytes take memory.
class VorbisStream {
public:
    /// Left and right.
    using Frame = std::array<float, 2>;

    /// `bytes` outlive it. If they cannot be decoded, it is silent.
    explicit VorbisStream(std::string_view bytes);

    /// Of the frames that were read last. The parts of a chained file may differ in it.
    int sampleRate() const;
    /// Returns how many frames it gave: 0 at the end.
    std::size_t read(std::span<Frame> frames);
    void rewind();

private:
    struct Decoder;
    std::shared_ptr<Decoder> m_decoder;
};

} // namespace pr::io
