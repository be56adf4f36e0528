#include "formats/plain_wave.h"

#include "model/bytes.h"

#include <algorithm>
#include <cmath>

namespace pr::io {
namespace {

constexpr std::size_t waveHeaderBytes = 44;
constexpr float fullScale = 32767;

} // namespace

std::string writePlainWave(std::span<const float> samples, int sampleRate, int channels) {
    using namespace std::string_literals;
    const std::size_t size = 2 * samples.size();
    std::string bytes = "RIFF" + asLittleEndian(waveHeaderBytes - 8 + size) +
                        "WAVEfmt \x10\0\0\0\1\0"s + static_cast<char>(channels) + '\0' +
                        asLittleEndian(sampleRate) +
                        asLittleEndian(std::size_t{2} * channels * sampleRate) +
                        static_cast<char>(2 * channels) + "\0\x10\0data"s + asLittleEndian(size);
    for (const float sample : samples) {
        bytes.append(asLittleEndian(std::lround(sample * fullScale)), 0, 2);
    }
    return bytes;
}

bool isPlainWaveStereo(std::string_view bytes) {
    constexpr std::size_t channelsField = 22;
    return bytes.size() > waveHeaderBytes && bytes[channelsField] == 2;
}

std::vector<float> readPlainWave(std::string_view bytes) {
    std::vector<float> samples;
    for (std::size_t at = waveHeaderBytes; at + 2 <= bytes.size(); at += 2) {
        samples.push_back(static_cast<float>(std::int16_t(littleEndian(bytes.substr(at, 2)))) /
                          fullScale);
    }
    samples.resize(std::max<std::size_t>(1, samples.size()));
    return samples;
}

} // namespace pr::io
