#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The one form of WAV file that a page carries, so that its module needs no general reader: 16
/// bits, one channel or two, and a header of 44 bytes.
namespace pr::io {

std::string writePlainWave(std::span<const float> samples, int sampleRate, int channels = 1);
bool isPlainWaveStereo(std::string_view bytes);
/// Never empty.
std::vector<float> readPlainWave(std::string_view bytes);

} // namespace pr::io
