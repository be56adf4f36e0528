#include "desktop/image_file.h"
#include "document/project_edits.h"
#include "exporters/formats.h"
#include "model/builtin.h"
#include "packer/job.h"
#include "packer/output.h"
#include "packer/pack.h"
#include "window/sprites/bleed_preview.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"
#include "window/widgets/property_form.h"
#include "window/widgets/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace pr::editor {
namespace {

const Properties& optionProperties() {
    static const Properties properties = [] {
        using Type = packer::Option::Type;
        const std::map<Type, Property::Type> types{{Type::Flag, Property::Type::Flag},
                                                   {Type::Integer, Property::Type::Integer},
                                                   {Type::Choice, Property::Type::Choice}};
        Properties all;
        for (const packer::Option& option : packer::allOptions()) {
            if (option.use == packer::Option::Use::Layout) {
                all.push_back({option.key, types.at(option.type), option.fallback, option.help,
                               option.min, option.max, option.choices});
            }
        }
        return all;
    }();
    return properties;
}

/// The project's own sprites.
Atlas packOwn(const Atlas& all, const packer::Options& options) {
    packer::Sources sources{.described = all.described};
    std::erase_if(sources.described,
                  [](const auto& entry) { return entry.first.starts_with(builtinPrefix); });
    for (const auto& [name, frame] : all.frames) {
        if (!name.starts_with(builtinPrefix)) {
            sources.images[name] = packer::Source::of(all.restore(frame), name, options.trim);
        }
    }
    return packer::pack(std::move(sources), options);
}

struct Packed {
    Atlas atlas;
    /// The same sprites without gutters, for the zoom test.
    Atlas bare;
    int gutter = 0;
    Problems problems;
};

/// The pages side by side.
class AtlasView : public ZoomView {
public:
    AtlasView() : ZoomView({1, 1}) {}

    void present(Packed fresh) {
        packed = std::move(fresh);
        m_corners.clear();
        Size size{0, 1};
        for (HeldImage& page : packed.atlas.pages) {
            page = page.whole();
            m_corners.push_back({size.w + (m_corners.empty() ? 0 : 16), 0});
            size = {m_corners.back().x + page.width(), std::max(size.h, page.height())};
        }
        m_hovered.clear();
        setContent({std::max(1, size.w), size.h});
        update();
    }

    Packed packed;
    /// Get the frames under the pointer: several, if they are merged duplicates.
    std::function<void(const Names&)> onHover;
    std::function<void(const Names&)> onClick;

private:
    Rect placeOf(const Frame& frame) const { return frame.onSheet().moved(m_corners[frame.page]); }

    void drawContent(picture::Picture& picture) override {
        for (std::size_t page = 0; page < m_corners.size(); ++page) {
            drawCheckers(picture,
                         anchor().toDevice(packed.atlas.pages[page].rect().moved(m_corners[page])));
            picture.draw(anchor(), m_corners[page],
                         picture::Cut::whole(packed.atlas.pages[page].whole()));
        }
        std::set<std::pair<int, int>> seen;
        for (const auto& [name, frame] : packed.atlas.frames) {
            const Rect place = placeOf(frame);
            const bool isDuplicate = !seen.emplace(place.x, place.y).second;
            const bool isHovered = std::ranges::count(m_hovered, name) > 0;
            outline(picture, anchor().toDevice(place.grown(packed.gutter)).grown(-1),
                    Colour::rgb(0x07060f, 200));
            outline(picture, anchor().toDevice(place).grown(-1),
                    isHovered     ? accent
                    : isDuplicate ? Colour::rgb(0xff8fd0)
                                  : Colour::rgb(0x7fe7f2, 150),
                    isHovered || isDuplicate ? 2 : 1);
        }
    }

    void pointerMoved(const QMouseEvent& event) override {
        Names names;
        for (const auto& [name, frame] : packed.atlas.frames) {
            if (placeOf(frame).contains(toContent(event.position()))) {
                names.push_back(name);
            }
        }
        if (names != m_hovered) {
            m_hovered = names;
            update();
            if (!names.empty()) {
                onHover(names);
            }
        }
    }

    void pointerPressed(const QMouseEvent& event) override {
        pointerMoved(event);
        if (!m_hovered.empty()) {
            onClick(Names(m_hovered));
        }
    }

    std::vector<Point> m_corners;
    Names m_hovered;
};

class AtlasTab : public QWidget {
public:
    AtlasTab(SpriteWorkspace& spriteWorkspace, NameLists& names)
        : m_spriteWorkspace(spriteWorkspace),
          m_form(
              new PropertyForm(optionProperties(), names, std::bind_front(&AtlasTab::set, this))) {
        auto* panel = new QWidget;
        auto* column = new QVBoxLayout(panel);
        QScrollArea* side = scrolling(panel);
        side->setFixedWidth(264);
        auto* exporter = new QPushButton("Export the atlas…");
        for (QLabel* label : {m_figures, m_frame}) {
            label->setWordWrap(true);
            label->setTextFormat(Qt::PlainText);
        }
        m_figures->setObjectName("atlasFigures");
        m_view->setObjectName("atlas");
        for (QWidget* widget :
             std::initializer_list<QWidget*>{m_figures, m_form, exporter, m_frame, m_zoomTest}) {
            column->addWidget(widget);
        }
        column->addStretch();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        row->addWidget(m_view, 1);
        row->addWidget(side);

        m_view->onHover = [this, side](const Names& frames) {
            m_frame->setText(io::qt(joined(frames, " = ")));
            m_zoomTest->setPixmap(bleedPreview(m_view->packed.atlas, m_view->packed.gutter,
                                               m_view->packed.bare, frames.front(), font(),
                                               devicePixelRatio()));
            QTimer::singleShot(0, side,
                               [this, side] { side->ensureWidgetVisible(m_zoomTest, 0, 0); });
        };
        m_view->onClick = [this](const Names& frames) {
            m_spriteWorkspace.guard([&] { m_spriteWorkspace.openFrame(frames.front()); });
        };
        connect(exporter, &QPushButton::clicked, this, &AtlasTab::exportAtlas);
        connect(&spriteWorkspace.document(), &Document::assetsChanged, this, &AtlasTab::repack);
        connect(&spriteWorkspace.document(), &Document::changed, this, &AtlasTab::repack);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { repack(); }

private:
    static packer::Options optionsOf(const Object& values) {
        const Value value(values);
        Problems warnings;
        return packer::readOptions(Node(value, projectFile, "atlas"), warnings);
    }

    void repack() {
        if (!isVisible() || !m_spriteWorkspace.document().assets()) {
            return;
        }
        const Object& own = m_spriteWorkspace.document().project().atlasOptions;
        m_form->showValues(completeProperties({.properties = own}, {}, {"", optionProperties()}),
                           own);
        m_figures->setText("Packing…");
        const auto job = [values = own, assets = m_spriteWorkspace.document().assets()] {
            Packed packed;
            attempt(packed.problems, [&] {
                const packer::Options options = optionsOf(values);
                packed = {packOwn(assets->atlas, options),
                          packOwn(assets->atlas, {.extrude = 0, .effort = packer::Effort::Fast}),
                          options.extrude};
            });
            return packed;
        };
        m_background.forget();
        m_background.run(job, [this](Packed packed) {
            m_figures->setText(
                io::qt(packed.problems.empty()
                           ? packer::summary(packed.atlas) + ". Pink frames are merged duplicates."
                           : packed.problems.front().text()));
            m_view->present(std::move(packed));
        });
    }

    void set(const Property& property, const Value& value) {
        m_spriteWorkspace.document().edit(
            "Change the atlas",
            [&](Project& project) {
                setOrOmit(project.atlasOptions, property.key, value, property.fallback);
            },
            io::qt("atlas/" + property.key));
    }

    void exportAtlas() {
        QStringList filters;
        for (const packer::Format& format : packer::allFormats()) {
            filters << QString("%1 (*%2)")
                           .arg(format.title, *format.extension != 0 ? format.extension : ".png");
        }
        QString filter = filters.front();
        const QFileInfo file(QFileDialog::getSaveFileName(
            this, "Export the atlas", QDir::home().filePath("atlas"), filters.join(";;"), &filter));
        if (file.fileName().isEmpty()) {
            return;
        }
        m_spriteWorkspace.guard([&] {
            const packer::Format& format = packer::allFormats()[filters.indexOf(filter)];
            packer::Options options =
                optionsOf(m_spriteWorkspace.document().project().atlasOptions);
            options.format = format.name;
            Problems warnings;
            const Atlas& own = m_spriteWorkspace.document().assets()->atlas;
            options = packer::withoutConflicts(options, own.described, warnings);
            const Atlas atlas = packOwn(own, options);
            const QString stem = file.dir().filePath(file.completeBaseName());
            packer::Destination(stem).write(atlas, options, warnings);
            emit m_spriteWorkspace.workspace().feedback().said(
                "Exported " + stem + ".png" +
                (warnings.empty() ? "" : io::qt("; " + warnings.back().cause)));
        });
    }

    SpriteWorkspace& m_spriteWorkspace;
    AtlasView* m_view = new AtlasView;
    QLabel* m_figures = new QLabel;
    PropertyForm* m_form;
    QLabel* m_frame = new QLabel("Point at a frame for its zoom test, or click it to draw on it.");
    QLabel* m_zoomTest = new QLabel;
    BackgroundJobs m_background;
};

} // namespace

QWidget* atlasTab(SpriteWorkspace& spriteWorkspace, NameLists& names) {
    return new AtlasTab(spriteWorkspace, names);
}

} // namespace pr::editor
