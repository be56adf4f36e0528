#include "window/sounds/sound_preview.h"

#include "desktop/files.h"
#include "window/widgets/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <array>

namespace pr::editor {

namespace {

constexpr const char* previewName = "preview";
constexpr int framesInPeak = 64;
constexpr int secondsDrawn = 5;

std::vector<float> peaksOf(const audio::SoundBank& bank) {
    audio::Mixer mixer;
    mixer.setBank(bank);
    mixer.play(previewName);
    std::vector<float> peaks(secondsDrawn * audio::sampleRate / framesInPeak);
    std::array<float, std::size_t{2} * framesInPeak> samples{};
    for (float& peak : peaks) {
        mixer.render(samples);
        peak = std::max(std::ranges::max(samples), -std::ranges::min(samples));
    }
    while (!peaks.empty() && peaks.back() == 0) {
        peaks.pop_back();
    }
    return peaks;
}

} // namespace

SoundPreview::SoundPreview() {
    setFixedHeight(64);
}

void SoundPreview::showSound(const SoundFile* file) {
    Problems problems;
    m_bank = file ? audio::decode({{previewName, *file}}, problems) : audio::SoundBank();
    m_peaks = peaksOf(m_bank);
    const double seconds = double(m_peaks.size()) * framesInPeak / audio::sampleRate;
    m_caption = !file ? ""
                : m_bank.empty()
                    ? io::qt(problems.front().cause)
                    : (seconds > secondsDrawn - 0.1 ? QString("The first %1 s").arg(secondsDrawn)
                                                    : QString::number(seconds, 'f', 2) + " s") +
                          ", " +
                          QLocale().formattedDataSize(std::ssize(file->bytes), 1,
                                                      QLocale::DataSizeSIFormat);
    update();
}

void SoundPreview::play() {
    if (!m_speaker) {
        m_speaker.emplace(m_mixer);
    }
    m_mixer.setBank(m_bank);
    m_mixer.play(previewName);
}

void SoundPreview::stop() {
    m_mixer.setBank({});
}

void SoundPreview::hideEvent(QHideEvent* /*event*/) {
    m_speaker.reset();
    stop();
}

void SoundPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const float loudest = m_peaks.empty() ? 0 : std::ranges::max(m_peaks);
    for (int x = 0; x < width() && loudest > 0; ++x) {
        const float share = m_peaks[x * m_peaks.size() / width()] / loudest;
        const int reach = static_cast<int>(share * static_cast<float>(height()) * 0.4F);
        painter.fillRect(x, (height() / 2) - reach, 1, (2 * reach) + 1, palette().highlight());
    }
    painter.setPen(palette().text().color());
    painter.setBackground(palette().base());
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.drawText(rect().adjusted(4, 2, -4, -2), Qt::AlignRight | Qt::TextWordWrap, m_caption);
}

} // namespace pr::editor
