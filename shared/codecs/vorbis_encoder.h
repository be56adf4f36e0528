#pragma once

#include "codecs/wave_file.h"

namespace pr::io {

/// An Ogg Vorbis file of about 80 kbit/s a channel, with as many samples as the WAV gives.
std::string encodeVorbis(const WaveFile& wave, int sampleRate, int channels);

} // namespace pr::io
