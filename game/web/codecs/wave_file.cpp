#include "codecs/wave_file.h"

#include "formats/plain_wave.h"

// Export has checked each sound, and brought it to the plain form and the mixer's rate.
namespace pr::io {

struct WaveFile::Data {
    std::string_view bytes;
};

WaveFile::WaveFile(const SoundFile& file, double& /*secondsLeft*/)
    : m_data(std::make_shared<Data>(file.bytes)) {}

bool WaveFile::isStereo() const {
    return isPlainWaveStereo(m_data->bytes);
}

std::vector<float> WaveFile::samples(int /*sampleRate*/, int /*channels*/) const {
    return readPlainWave(m_data->bytes);
}

} // namespace pr::io
