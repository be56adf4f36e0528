#pragma once

#include "model/problem.h"
#include "model/sound_file.h"

#include <memory>
#include <vector>

namespace pr::io {

/// A WAV file in its own sample format.
class WaveFile {
public:
    /// Throws unless the file is usable and fits into `secondsLeft`, which it then shortens.
    WaveFile(const SoundFile& file, double& secondsLeft);

    /// Mono, and never empty.
    std::vector<float> samples(int sampleRate) const;

private:
    Error error(const std::string& cause) const;

    std::string m_origin;
    std::unique_ptr<std::uint8_t, void (*)(std::uint8_t*)> m_data;
    std::uint32_t m_bytes = 0;
    std::uint16_t m_format = 0;
    std::uint8_t m_channels = 0;
    std::uint8_t m_silence = 0;
    int m_rate = 0;
};

} // namespace pr::io
