#include "document/path_edits.h"
#include "document/pattern_range.h"
#include "window/panels/panels.h"
#include "window/widgets/property_form.h"
#include "window/widgets/zoom_view.h"

#include <QLabel>
#include <QTimer>
#include <QVBoxLayout>

namespace pr::editor {
namespace {

class PatternPreview : public ZoomView {
public:
    explicit PatternPreview(Workspace& workspace)
        : ZoomView(PatternRange::size), m_workspace(workspace) {
        setObjectName("patternPreview");
        setMinimumWidth(PatternRange::size.w / 2);
        setFixedHeight(PatternRange::size.h);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        // Its zoom is not the one that the status bar speaks of.
        blockSignals(true);
        connect(&workspace, &Workspace::levelChanged, this, &PatternPreview::refresh);
        connect(&workspace, &Workspace::partChanged, this, &PatternPreview::refresh);
        connect(&workspace.document(), &Document::assetsChanged, this, &PatternPreview::refresh);
        connect(&m_clock, &QTimer::timeout, this, [this] {
            m_range.step();
            m_range.step();
            update();
        });
        hide();
    }

protected:
    void drawContent(picture::Picture& picture) override {
        const picture::DeviceSize room = deviceSize();
        // At a whole zoom, whatever the room.
        const int zoom = std::max(1, room.h / PatternRange::size.h);
        m_range.draw({{(room.w - (zoom * PatternRange::size.w)) / 2, 0}, {zoom, 1}}, picture);
    }
    void pointerPressed(const QMouseEvent& /*event*/) override {}
    void showEvent(QShowEvent* /*event*/) override {
        m_clock.start(2 * 1000 / sim::ticksPerSecond);
    }
    void hideEvent(QHideEvent* /*event*/) override { m_clock.stop(); }

private:
    void refresh() {
        const Kind* part = m_workspace.part();
        const auto& assets = m_workspace.document().assets();
        const bool isPattern =
            part && part->role == sim::patternRole && assets && !assets->atlas.frames.empty();
        if (isPattern) {
            m_range.load(m_workspace.project(), *part, assets);
        }
        setVisible(isPattern);
    }

    Workspace& m_workspace;
    PatternRange m_range;
    QTimer m_clock;
};

class PathPointForm : public QWidget {
public:
    PathPointForm(Workspace& workspace, NameLists& names)
        : m_workspace(workspace),
          m_form(
              new PropertyForm(properties(), names, std::bind_front(&PathPointForm::set, this))) {
        auto* help = new QLabel("On the canvas, drag a point or its handles. A click adds a point, "
                                "and a right click takes one away. Esc goes back to painting.");
        help->setWordWrap(true);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(help);
        column->addWidget(m_form);
        connect(&workspace, &Workspace::levelChanged, this, &PathPointForm::refresh);
        connect(&workspace, &Workspace::partChanged, this, &PathPointForm::refresh);
        hide();
    }

private:
    static const Properties& properties() {
        static const Properties all{
            {"point_x", Property::Type::Integer, 0,
             "Of the chosen point, from the screen's left edge.", -limits::pathReach,
             limits::pathReach},
            {"point_y", Property::Type::Integer, 0, "Of the chosen point, from the screen's top.",
             -limits::pathReach, limits::pathReach},
            {"pause_at_point", Property::Type::Integer, 0,
             "Milliseconds to wait at the chosen point.", 0, limits::pauseMilliseconds},
            {"speed_from_point", Property::Type::Integer, 0,
             "From the chosen point to the next; 0 for the path's speed.", 0, limits::pathSpeed}};
        return all;
    }

    /// In the order of the properties.
    static std::array<int*, 4> fieldsOf(PathPoint& point) {
        return {&point.at.x, &point.at.y, &point.pause, &point.speed};
    }

    PathPoint& chosenIn(sim::PathDesign& path) const {
        return path.points[std::min<std::size_t>(m_workspace.pathPoint(), path.points.size() - 1)];
    }

    void refresh() {
        std::optional<sim::PathDesign> path = pathOf(m_workspace.part());
        if (path) {
            Object values;
            for (const int* field : fieldsOf(chosenIn(*path))) {
                values.emplace_back(properties()[values.size()].key, *field);
            }
            m_form->showValues(values, {});
        }
        setVisible(path.has_value());
    }

    void set(const Property& property, const Value& value) {
        if (std::optional<sim::PathDesign> path = pathOf(m_workspace.part())) {
            const std::string name = m_workspace.part()->name;
            *fieldsOf(chosenIn(*path))[&property - properties().data()] =
                static_cast<int>(value.as<double>());
            m_workspace.document().edit(
                "Change a path's point",
                [&](Project& project) { setPathPoints(project, name, path->points); },
                io::qt("path/" + name + property.key + std::to_string(m_workspace.pathPoint())));
        }
    }

    Workspace& m_workspace;
    PropertyForm* m_form;
};

} // namespace

QWidget* patternPreview(Workspace& workspace) {
    return new PatternPreview(workspace);
}

QWidget* pathPointForm(Workspace& workspace, NameLists& names) {
    return new PathPointForm(workspace, names);
}

} // namespace pr::editor
