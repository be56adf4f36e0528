#pragma once

#include "document/sound_effect.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QSlider;

namespace pr::editor {

/// A slider for each of an effect's values.
class EffectForm : public QWidget {
public:
    /// `onSettled` is called when a change is complete, and worth hearing.
    EffectForm(std::function<void(const SoundEffect&)> onEdit,
               const std::function<void()>& onSettled);

    void showEffect(const SoundEffect& effect);

private:
    SoundEffect m_effect;
    std::function<void(const SoundEffect&)> m_onEdit;
    QComboBox* m_wave;
    /// In the order of effectSliders().
    std::vector<std::pair<QSlider*, QLabel*>> m_rows;
};

} // namespace pr::editor
