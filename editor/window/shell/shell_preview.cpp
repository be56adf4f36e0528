#include "desktop/image_file.h"
#include "export/exporter.h"
#include "picture/raster.h"
#include "player/samples.h"
#include "qt/desktop_font.h"
#include "window/shell/shell_panes.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace pr::editor {
namespace {

constexpr std::array<player::SampleShape, 3> previewShapes{
    {{{1280, 720}},
     {{1688, 780}, 2, player::Device::Touch},
     {{780, 1688}, 2, player::Device::Touch}}};
/// Where they stand together: two above each other, and the upright one beside them.
constexpr std::array<QRectF, 3> previewPlaces{
    {{0, 0, 160, 90}, {0, 94, 160, 74}, {164, 0, 77.6, 168}}};
constexpr QSizeF allPreviews(241.6, 168);

} // namespace

ShellPreview::ShellPreview(Workspace& workspace)
    : m_workspace(workspace), m_screens(new QComboBox), m_shapes(new QComboBox),
      m_stage(new QLabel) {
    setObjectName("shellPreview");
    m_screens->setObjectName("previewedScreen");
    m_screens->setMaxVisibleItems(static_cast<int>(player::sampleNames().size()));
    for (const std::string& name : player::sampleNames()) {
        m_screens->addItem(io::qt(name));
    }
    m_stage->setTextFormat(Qt::PlainText);
    m_stage->setWordWrap(true);
    m_stage->setAlignment(Qt::AlignCenter);
    auto* head = new QHBoxLayout;
    head->addWidget(new QLabel("Screen"));
    head->addWidget(m_screens);
    m_shapes->addItems(
        {"All shapes", "On a desktop", "On a phone, sideways", "On a phone, upright"});
    connect(m_shapes, &QComboBox::currentIndexChanged, this, qOverload<>(&QWidget::update));
    head->addWidget(m_shapes);
    head->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(head);
    column->addWidget(m_stage, 1);

    // Typing should not wait for pictures.
    constexpr int delayMilliseconds = 150;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &ShellPreview::refresh);
    const auto soon = [this] { m_delay.start(); };
    connect(m_screens, &QComboBox::currentIndexChanged, this, soon);
    connect(&workspace.document(), &Document::changed, this, soon);
    connect(&workspace.document(), &Document::assetsChanged, this, soon);
}

void ShellPreview::showScreen(const std::string& name) {
    m_screens->setCurrentText(io::qt(name));
}

void ShellPreview::showEvent(QShowEvent* /*event*/) {
    m_delay.start();
}

void ShellPreview::refresh() {
    const Document& document = m_workspace.document();
    if (!isVisible() || !document.assets()) {
        return;
    }
    m_pictures.clear();
    Problems problems;
    attempt(problems, [&] {
        const ui::DesktopFont font;
        player::SamplePlayer samples(assemble(document.project(), *document.assets()), font,
                                     m_workspace.levelName());
        for (const player::SampleShape& shape : previewShapes) {
            Image image({shape.surface.w, shape.surface.h}, Colour::rgb(0));
            picture::rasterise(samples.show(m_screens->currentText().toStdString(), shape), image);
            m_pictures.push_back(io::toQt(image).copy());
        }
    });
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    m_stage->setText(error == problems.end()
                         ? QString()
                         : "The screens show again once this is mended:\n" + io::qt(error->text()));
    update();
}

void ShellPreview::paintEvent(QPaintEvent* /*event*/) {
    const QRectF stage = m_stage->geometry();
    const int alone = m_shapes->currentIndex() - 1;
    const QSizeF all = alone < 0 ? allPreviews : previewPlaces.at(alone).size();
    const double scale = all.scaled(stage.size(), Qt::KeepAspectRatio).width() / all.width();
    QPainter painter(this);
    for (int index = 0; index < std::ssize(m_pictures); ++index) {
        if (alone >= 0 && index != alone) {
            continue;
        }
        const QRectF place = alone < 0 ? previewPlaces.at(index) : QRectF({}, all);
        QImage small =
            m_pictures[index].scaled((place.size() * scale * devicePixelRatio()).toSize(),
                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        small.setDevicePixelRatio(devicePixelRatio());
        painter.drawImage((stage.topLeft() + (place.topLeft() * scale)).toPoint(), small);
    }
}

} // namespace pr::editor
