#pragma once

#include "model/problem.h"
#include "model/sound_file.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pr::io {

/// A WAV file in its own sample format.
class WaveFile {
public:
    /// Throws unless the file is usable and fits into `secondsLeft`, which it then shortens. `file`
    /// outlives it.
    WaveFile(const SoundFile& file, double& secondsLeft);

    /// Whether it has more than one channel.
    bool isStereo() const;
    /// Mono, or left and right in turn. Never empty.
    std::vector<float> samples(int sampleRate, int channels = 1) const;
    /// The same, a piece at a time.
    void convert(int sampleRate, int channels,
                 const std::function<void(std::span<const float>)>& take) const;

private:
    struct Data;

    std::shared_ptr<const Data> m_data;
};

/// The warning for a WAV file that has less sound than its header states. WaveFile does not refuse
/// such a file, since released packs may hold one: it plays as far as it goes.
std::optional<Problem> findCutOffWave(const SoundFile& file);

} // namespace pr::io
