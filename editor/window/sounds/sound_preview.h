#pragma once

#include "qt/devices/speaker.h"

#include <QWidget>

#include <optional>

namespace pr::editor {

/// Draws the first seconds of a sound as the game would mix them, and plays it.
class SoundPreview : public QWidget {
public:
    SoundPreview();

    /// Null for none.
    void showSound(const SoundFile* file);
    void play();
    void stop();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    audio::SoundBank m_bank;
    /// The loudest sample of each short stretch, up to the last that is not silent.
    std::vector<float> m_peaks;
    QString m_caption;
    audio::Mixer m_mixer;
    /// Opened when it is first needed.
    std::optional<devices::Speaker> m_speaker;
};

} // namespace pr::editor
