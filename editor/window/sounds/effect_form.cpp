#include "window/sounds/effect_form.h"

#include "desktop/files.h"
#include "window/widgets/fields.h"

#include <QGridLayout>
#include <QSlider>

namespace pr::editor {

EffectForm::EffectForm(std::function<void(const SoundEffect&)> onEdit,
                       const std::function<void()>& onSettled)
    : m_onEdit(std::move(onEdit)), m_wave(new QComboBox) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance("-400 semitones/s"));
    for (const std::string& name : audio::waveNames()) {
        m_wave->addItem(io::qt(name));
    }
    grid->addWidget(new QLabel("Wave"), 0, 0);
    grid->addWidget(m_wave, 0, 1);
    connect(m_wave, &QComboBox::activated, this, [this, onSettled](int index) {
        m_effect.wave = static_cast<audio::Wave>(index);
        m_onEdit(SoundEffect(m_effect));
        onSettled();
    });

    for (const EffectSlider& each : effectSliders()) {
        QSlider* slider = m_rows.emplace_back(new QSlider(Qt::Horizontal), new QLabel).first;
        slider->setObjectName(each.label);
        slider->setRange(each.min, each.max);
        slider->setSingleStep(std::max(1, (each.max - each.min) / 100));
        slider->setPageStep(std::max(1, (each.max - each.min) / 10));
        ignoreWheel(slider);
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(each.label), row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(m_rows.back().second, row, 2);
        connect(slider, &QSlider::sliderReleased, this, onSettled);
        connect(slider, &QSlider::valueChanged, this, [this, &each, slider, onSettled](int value) {
            m_effect.*each.value = value;
            m_onEdit(SoundEffect(m_effect));
            if (!slider->isSliderDown()) {
                onSettled();
            }
        });
    }
}

void EffectForm::showEffect(const SoundEffect& effect) {
    m_effect = effect;
    m_wave->setCurrentIndex(static_cast<int>(effect.wave));
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const EffectSlider& each = effectSliders()[row];
        const QSignalBlocker quiet(m_rows[row].first);
        m_rows[row].first->setValue(effect.*each.value);
        m_rows[row].second->setText(QString("%1 %2").arg(effect.*each.value).arg(each.unit));
    }
}

} // namespace pr::editor
