#pragma once

#include "model/problem.h"
#include "model/sound_file.h"

#include <memory>
#include <vector>

namespace pr::io {

/// A WAV file in its own sample format.
class WaveFile {
public:
    /// Throws unless the file is usable and fits into `secondsLeft`, which it then shortens. `file`
    /// outlives it.
    WaveFile(const SoundFile& file, double& secondsLeft);

    /// Mono, and never empty.
    std::vector<float> samples(int sampleRate) const;

private:
    struct Data;

    std::shared_ptr<const Data> m_data;
};

} // namespace pr::io
