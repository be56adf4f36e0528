#pragma once

#include "audio/sound.h"
#include "model/random.h"

#include <span>

namespace pr::audio {

/// One sound as it plays.
class Voice {
public:
    Voice(std::shared_ptr<const Sound> sound, bool loops, int semitones = 0);

    /// Adds the next samples to `out`. A higher `tempo` quickens a score without changing its
    /// pitch, and plays a recording faster.
    void render(std::span<float> out, double tempo = 1);
    bool finished() const { return m_finished; }
    bool plays(const Sound* sound) const { return m_sound.get() == sound; }

private:
    /// Where one track of a score has got to.
    struct Player {
        int note = Track::rest;
        bool held = false;
        double age = 0;
        double level = 0;
        double releaseRate = 0;
        double phase = 0;
        double noise = 0;
        double filtered = 0;
    };

    void renderSamples(const Samples& samples, std::span<float> out, double tempo);
    void renderScore(const Score& score, std::span<float> out, double tempo);
    void startStep(const Score& score);
    void renderTrack(const Track& track, Player& player, std::span<float> out);

    std::shared_ptr<const Sound> m_sound;
    bool m_loops;
    int m_semitones;
    bool m_finished = false;
    /// In samples of a recording, or steps of a score.
    double m_position = 0;
    std::size_t m_stepsStarted = 0;
    std::vector<Player> m_players;
    Random m_random{3};
};

} // namespace pr::audio
