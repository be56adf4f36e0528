#include "window/files/showcase_dialog.h"

#include "codecs/png_codec.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "model/pack.h"
#include "qt/film.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QSlider>
#include <QTimer>

namespace pr::editor {

namespace {

constexpr QSize showcasePreview(512, 288);
/// The first wave has come in, and most of it is still there.
constexpr sim::Ticks usualMoment = 4 * sim::ticksPerSecond;
constexpr double usualMegabytes = 3;

/// A part of the scene at a whole zoom.
struct Framing {
    Size size;
    int zoom;
    const char* remark = "";

    /// As central and as low as it can be with the player in it.
    picture::Anchor anchor(const sim::Camera& camera, Size scene) const {
        constexpr int margin = 48;
        const int width = size.w / zoom;
        const int player = camera.player.x - camera.scroll.x;
        const int left =
            std::clamp(std::clamp((scene.w - width) / 2, player + margin - width, player - margin),
                       0, scene.w - width);
        const int top = std::max(0, camera.player.y - camera.scroll.y - margin);
        return {{-left * zoom, std::max(size.h - (scene.h * zoom), -top * zoom)}, {zoom, 1}};
    }
};

std::array<Framing, 4> framingsOf(Size scene) {
    constexpr Size cover{1260, 1000};
    const auto whole = [&](int zoom) { return Framing{{scene.w * zoom, scene.h * zoom}, zoom}; };
    const int zoom = std::max((cover.w + scene.w - 1) / scene.w, (cover.h + scene.h - 1) / scene.h);
    return {whole(1), whole(2), whole(3), {cover, zoom, ", the shape of an itch.io cover"}};
}

/// From a little earlier, so that the explosions of that moment are there.
void windTo(ui::RunView& view, sim::Ticks moment) {
    const sim::Ticks earlier = std::max(0, moment - sim::ticksPerSecond);
    view.seek(earlier);
    for (sim::Ticks tick = earlier; tick < moment; ++tick) {
        view.step({});
    }
}

class ShowcaseDialog : public QDialog {
public:
    ShowcaseDialog(Showcase what, const Rewind& run, QWidget* parent)
        : QDialog(parent), m_pack(run.pack()), m_view(m_pack, sim::Run(run.whole())),
          m_isGif(what == Showcase::Gif) {
        setWindowTitle(m_isGif ? "Export a GIF" : "Export a cover picture");
        m_preview->setFixedSize(showcasePreview);
        m_preview->setAlignment(Qt::AlignCenter);
        m_from->setObjectName("from");
        m_from->setRange(0, run.length());
        m_from->setPageStep(sim::ticksPerSecond);
        m_from->setValue(run.tick() > 0 ? run.tick() : std::min(run.length() / 4, usualMoment));
        m_seconds->setObjectName("seconds");
        m_seconds->setRange(0.1, double(ui::Film::longest) / sim::ticksPerSecond);
        m_seconds->setDecimals(1);
        m_seconds->setSuffix(" s");
        m_seconds->setValue(5);
        for (const Framing& each : std::span(m_framings).first(m_isGif ? 2 : m_framings.size())) {
            m_size->addItem(
                QString("%1 × %2%3").arg(each.size.w).arg(each.size.h).arg(each.remark));
        }
        m_size->setCurrentIndex(m_isGif ? 0 : m_size->count() - 1);
        m_hud->setChecked(m_isGif);
        m_logo->setChecked(!m_isGif);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Save)->setText("Save…");
        auto* form = new QFormLayout(this);
        form->setSizeConstraint(QLayout::SetFixedSize);
        form->addRow(m_preview);
        form->addRow(m_time, m_from);
        form->addRow("Length", m_seconds);
        form->addRow("Size", m_size);
        form->addRow("", m_hud);
        form->addRow("", m_logo);
        if (m_isGif) {
            addLimit(*form);
        }
        form->addRow(buttons);
        form->setRowVisible(m_seconds, m_isGif);
        form->setRowVisible(m_logo, !m_isGif);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_from, &QSlider::valueChanged, this, &ShowcaseDialog::refresh);
        connect(m_size, &QComboBox::currentIndexChanged, this, &ShowcaseDialog::refresh);
        connect(m_hud, &QCheckBox::toggled, this, &ShowcaseDialog::refresh);
        connect(m_logo, &QCheckBox::toggled, this, &ShowcaseDialog::refresh);
        refresh();
    }

    Image still() {
        windTo(m_view, m_from->value());
        return ui::StillCamera(*m_pack, framing().size, placing(), m_hud->isChecked())
            .shoot(m_view, [this](ui::Pen& pen) {
                if (m_logo->isChecked()) {
                    drawLogo(pen);
                }
            });
    }

    /// Waits for the rest of it.
    std::optional<ui::Film::Gif> film() {
        m_filming.stop();
        QProgressDialog progress("Drawing the GIF…", "Cancel", 0, filmLength(), parentWidget());
        progress.setWindowTitle(windowTitle());
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(500);
        while (m_filmed < filmLength()) {
            filmATick();
            progress.setValue(m_filmed);
            if (progress.wasCanceled()) {
                return std::nullopt;
            }
        }
        throwIfErrors(m_failure);
        return std::move(m_gif);
    }

private:
    const Framing& framing() const { return m_framings[m_size->currentIndex()]; }
    ui::Placing placing() const {
        return std::bind_front(&Framing::anchor, framing(),
                               m_view.run().game().presentation().camera);
    }

    void addLimit(QFormLayout& form) {
        m_fits = new QCheckBox("Fit within");
        m_fits->setObjectName("fitLimit");
        m_fits->setChecked(true);
        m_fits->setToolTip(
            "By a smaller size, then fewer pictures a second, then a shorter length");
        m_limit = new QDoubleSpinBox;
        m_limit->setObjectName("limit");
        m_limit->setDecimals(1);
        m_limit->setRange(ui::Film::leastMegabytes, ui::Film::mostMegabytes);
        m_limit->setSuffix(" MB");
        m_limit->setValue(usualMegabytes);
        m_fileSize = new QLabel;
        m_fileSize->setObjectName("fileSize");
        m_fileSize->setTextFormat(Qt::PlainText);
        m_fileSize->setWordWrap(true);
        m_fileSize->setAlignment(Qt::AlignTop);
        m_fileSize->setFixedHeight(3 * fontMetrics().lineSpacing());
        form.addRow(m_fits, m_limit);
        form.addRow("File size", m_fileSize);
        connect(m_fits, &QCheckBox::toggled, m_limit, &QWidget::setEnabled);
        connect(m_fits, &QCheckBox::toggled, this, &ShowcaseDialog::refresh);
        connect(m_limit, &QDoubleSpinBox::valueChanged, this, &ShowcaseDialog::refresh);
        connect(m_seconds, &QDoubleSpinBox::valueChanged, this, &ShowcaseDialog::refresh);
        connect(&m_filming, &QTimer::timeout, this, &ShowcaseDialog::filmATick);
    }

    /// Past the run's end there is a second more, for its last explosion.
    sim::Ticks filmLength() const {
        return std::min(qRound(m_seconds->value() * sim::ticksPerSecond),
                        m_from->maximum() + sim::ticksPerSecond - m_from->value());
    }

    /// The GIF is made while the dialog is idle, since only that tells its size.
    void startFilm() {
        const double megabytes = m_fits->isChecked() ? m_limit->value() : ui::Film::mostMegabytes;
        m_film.emplace(*m_pack, framing().size, placing(), m_hud->isChecked(),
                       qRound64(megabytes * ui::Film::megabyte));
        m_filmed = 0;
        m_gif = {};
        m_failure.clear();
        m_filming.start();
    }

    void filmATick() {
        m_film->add(m_view);
        m_view.step({});
        if (++m_filmed < filmLength()) {
            m_fileSize->setText(QString("Working it out… %1%").arg(100 * m_filmed / filmLength()));
            return;
        }
        m_filming.stop();
        const bool fits = attempt(m_failure, [this] { m_gif = m_film->finish(m_view); });
        m_fileSize->setText(io::qt(fits ? m_gif.summary : m_failure.front().text()));
    }

    void drawLogo(ui::Pen& pen) const {
        const int width = (framing().size.w / framing().zoom) - 24;
        const Rect area{pen.anchor().toScene({}).x + 12,
                        pen.anchor().toScene({0, framing().size.h / 2}).y - 53, width, 96};
        if (const auto logo = picture::cutsOf(m_pack->assets.atlas, m_pack->project.logo);
            !logo.empty()) {
            pen.sprite(logo.front(), area, 2);
            return;
        }
        const std::string& title = m_pack->project.title;
        const int size = std::clamp(width / std::max(1, pen.look().type.width(title)), 1, 5);
        const Point at = area.centre() - Point{0, pen.look().type.height() * size / 2};
        pen.text(title, at + Point{2, 2}, pen.colours().shadow, ui::Align::Centre, size);
        pen.text(title, at, pen.colours().success, ui::Align::Centre, size);
    }

    void refresh() {
        m_time->setText("At " + io::qt(sim::clockText(m_from->value())));
        QPixmap shown = QPixmap::fromImage(io::toQt(still()).scaled(
            showcasePreview * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        shown.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(shown);
        if (m_isGif) {
            startFilm();
        }
    }

    std::shared_ptr<const Pack> m_pack;
    ui::RunView m_view;
    bool m_isGif;
    std::array<Framing, 4> m_framings = framingsOf(m_view.sceneSize());
    QLabel* m_preview = new QLabel;
    QLabel* m_time = new QLabel;
    QSlider* m_from = new QSlider(Qt::Horizontal);
    QDoubleSpinBox* m_seconds = new QDoubleSpinBox;
    QComboBox* m_size = new QComboBox;
    QCheckBox* m_hud = new QCheckBox("With the score and lives");
    QCheckBox* m_logo = new QCheckBox("With the logo or title");
    QCheckBox* m_fits = nullptr;
    QDoubleSpinBox* m_limit = nullptr;
    QLabel* m_fileSize = nullptr;
    QTimer m_filming;
    std::optional<ui::Film> m_film;
    sim::Ticks m_filmed = 0;
    ui::Film::Gif m_gif;
    Problems m_failure;
};

} // namespace

std::optional<ShowcaseFile> askForShowcase(Showcase what, const Rewind& run, QWidget* parent) {
    ShowcaseDialog dialog(what, run, parent);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    if (what == Showcase::Cover) {
        return ShowcaseFile{io::encodePng(dialog.still())};
    }
    std::optional<ui::Film::Gif> gif = dialog.film();
    return gif ? std::optional(ShowcaseFile{std::move(gif->bytes), gif->summary}) : std::nullopt;
}

} // namespace pr::editor
