#pragma once

#include "audio/sound.h"
#include "codecs/vorbis_stream.h"
#include "model/random.h"

#include <span>

namespace pr::audio {

/// One sound as it plays.
class Voice {
public:
    Voice(std::shared_ptr<const Sound> sound, bool loops, int semitones = 0);

    /// Adds the next samples to `out`. A higher `tempo` quickens a score without changing its
    /// pitch, and plays a recording faster. `side`, unless it is empty, gets what a stereo
    /// recording has more on its left, and less on its right.
    void render(std::span<float> out, double tempo = 1, std::span<float> side = {});
    bool isRecording() const { return !std::holds_alternative<Score>(*m_sound); }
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

    using Frame = io::VorbisStream::Frame;

    /// None after the last one, unless it loops.
    std::optional<Frame> nextFrame();
    void renderRecording(std::span<float> out, std::span<float> side, double tempo);
    void renderScore(const Score& score, std::span<float> out, double tempo);
    void startStep(const Score& score);
    void renderTrack(const Track& track, Player& player, std::span<float> out);

    std::shared_ptr<const Sound> m_sound;
    bool m_loops;
    int m_semitones;
    bool m_finished = false;
    /// In steps of a score; or how far a recording has got from one of its frames to the next.
    double m_position = 0;
    std::optional<Frame> m_from;
    std::optional<Frame> m_to;
    /// The next frame, within the recording or within what has been decoded of it.
    std::size_t m_next = 0;
    std::optional<io::VorbisStream> m_stream;
    std::vector<Frame> m_decoded;
    std::size_t m_stepsStarted = 0;
    std::vector<Player> m_players;
    Random m_random{3};
};

} // namespace pr::audio
