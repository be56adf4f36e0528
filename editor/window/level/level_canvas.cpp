#include "window/level/level_canvas.h"

#include "desktop/image_file.h"
#include "document/designs.h"
#include "document/wave_edits.h"
#include "importers/clip.h"

#include <QDropEvent>
#include <QMimeData>
#include <QStyle>

namespace pr::editor {
namespace {

using tools::Tool;

constexpr sim::Ticks animationStep = 9;

QString droppedPicture(const QMimeData& data) {
    const QString path = data.urls().value(0).toLocalFile();
    return io::isImageFile(path.toStdString()) ? path : QString();
}

} // namespace

LevelCanvas::LevelCanvas(Workspace& workspace) : PaintView(usualSceneSize), m_workspace(workspace) {
    setAcceptDrops(true);
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        m_pathEditor.cancel();
        m_gesture.reset();
        m_pointedAt.reset();
        if (m_selectionLevel != m_workspace.levelName()) {
            m_selection = {};
        }
        if (std::exchange(m_scrolledLevel, m_workspace.levelName()) != m_workspace.levelName()) {
            m_scrollBar->setValue(0);
        }
        setContent(m_workspace.scene().size);
        showScrollBar();
        refresh();
    });
    m_scrollBar->setObjectName("course");
    m_scrollBar->setCursor(Qt::ArrowCursor);
    m_scrollBar->setAutoFillBackground(true);
    m_scrollBar->hide();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &LevelCanvas::followScrollBar);
    connect(&workspace, &Workspace::tracesChanged, this, &LevelCanvas::followRewind);
    connect(&workspace.document(), &Document::assetsChanged, this, &LevelCanvas::refresh);
    m_leavePath->setEnabled(false);
    connect(m_leavePath, &QShortcut::activated, this, [this] {
        if (!cancelGesture()) {
            m_workspace.choosePart("");
        }
    });
    connect(&workspace, &Workspace::partChanged, this, &LevelCanvas::followPart);
    connect(&workspace, &Workspace::gridChanged, this, [this] {
        m_selection = {};
        cancelGesture();
        dropCursor();
    });
    connect(&workspace, &Workspace::toolboxChanged, this, [this] {
        m_selection = m_workspace.toolbox().tool == Tool::Select ? m_selection : tools::CellRect{};
        update();
    });
    connect(&workspace.navigation(), &Navigation::placeWanted, this,
            [this](std::optional<Point> place) {
                m_pointedAt = place;
                const Point centre = m_workspace.scene().rect().centre();
                scrollBarTo(place.value_or(centre) - centre);
                reveal(place.value_or(centre));
                update();
            });
    connect(&workspace.navigation(), &Navigation::viewWanted, this,
            [this](Point centre) { scrollBarTo(centre - m_workspace.scene().rect().centre()); });
    connect(&m_animation, &QTimer::timeout, this, [this] {
        if (isVisible() && isActiveWindow()) {
            m_age += animationStep;
            update();
        }
    });
    m_animation.start(animationStep * 1000 / sim::ticksPerSecond);
}

void LevelCanvas::refresh() {
    m_preview.reset();
    update();
}

Rect LevelCanvas::extent() const {
    const Scene& scene = m_workspace.scene();
    int length = courseLengthOf(shownLevel(), scene);
    // Play goes on past the grid in a boss fight, and in an endless level.
    const Workspace::Traces& traces = m_workspace.traces();
    for (const Point death : traces.deaths) {
        length = std::max(length, scene.along(death) + (scene.depth() / 8));
    }
    if (traces.rewind) {
        length = std::max(length, scene.along(traces.rewind->trail().path.back()) + scene.depth());
    }
    return scene.reaching(length);
}

/// It goes half a screen past the end, so that the course can be made longer.
void LevelCanvas::showScrollBar() {
    const Scene& scene = m_workspace.scene();
    const int last =
        (scene.course.x + scene.course.y) * (scene.endOf(extent()) - (scene.depth() / 2));
    const int thickness = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const bool isUpright = scene.course.y != 0;
    m_scrollBar->setOrientation(isUpright ? Qt::Vertical : Qt::Horizontal);
    m_scrollBar->setGeometry(isUpright ? QRect(width() - thickness, 0, thickness, height())
                                       : QRect(0, height() - thickness, width(), thickness));
    m_scrollBar->setPageStep(scene.depth());
    m_scrollBar->setSingleStep(scene.depth() / 16);
    m_scrollBar->setRange(std::min(0, last), std::max(0, last));
    m_scrollBar->setVisible(scene.scrolls());
    followScrollBar();
}

void LevelCanvas::followScrollBar() {
    const int value = m_scrollBar->value();
    const Point corner =
        m_scrollBar->orientation() == Qt::Vertical ? Point{0, value} : Point{value, 0};
    scrollTo(corner);
    m_pathEditor.setScreen(corner);
    m_workspace.noteViewCentre(corner + m_workspace.scene().rect().centre());
}

void LevelCanvas::scrollBarTo(Point corner) {
    m_scrollBar->setValue(m_scrollBar->orientation() == Qt::Vertical ? corner.y : corner.x);
}

void LevelCanvas::followRewind() {
    const auto& rewind = m_workspace.traces().rewind;
    showScrollBar();
    if (const sim::Ticks tick = rewind ? rewind->run().ticks() : 0;
        std::exchange(m_rewoundTo, tick) != tick && tick > 0) {
        scrollBarTo(rewind->run().game().presentation().camera.scroll);
    }
    update();
}

/// A path often starts beyond the screen, where its first point must still be in reach.
void LevelCanvas::followPart() {
    cancelGesture();
    const auto path = pathOf(m_workspace.part());
    m_leavePath->setEnabled(path.has_value());
    if (!path && m_workspace.part() && m_workspace.part()->role == sim::pathRole) {
        emit m_workspace.feedback().said("This path's points cannot be read. See Problems.");
    }
    if (!path && std::exchange(m_hasMadeRoomForPath, false)) {
        fit();
    }
    const auto isInReach = [this](const PathPoint& point) {
        return QRectF(rect()).adjusted(6, 6, -6, -6).contains(m_pathEditor.toWidget(point.at));
    };
    if (path && !m_hasMadeRoomForPath && m_workspace.pathPoint() == 0 &&
        !std::ranges::all_of(path->points, isInReach)) {
        zoomBy(-1, rect().center());
        m_hasMadeRoomForPath = true;
    }
}

void LevelCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (m_scrollBar->isVisible() && (event->modifiers().testFlag(Qt::ShiftModifier) ||
                                     std::abs(turn.x()) > std::abs(turn.y()))) {
        m_scrollBar->setValue(m_scrollBar->value() - turn.x() - turn.y());
    } else {
        PaintView::wheelEvent(event);
    }
}

void LevelCanvas::resizeEvent(QResizeEvent* event) {
    PaintView::resizeEvent(event);
    showScrollBar();
}

void LevelCanvas::showGrid(bool on) {
    m_showsGrid = on;
    update();
}

void LevelCanvas::lightSky(bool on) {
    m_isSkyLit = on;
    update();
}

const Grid& LevelCanvas::shownGrid() const {
    return shownLevel().layers.at(m_workspace.gridRef().layer)[m_workspace.gridRef().index];
}

Rect LevelCanvas::cellAround(std::optional<Point> point) const {
    if (!m_workspace.schema() || m_workspace.grid().at.empty() || m_pathEditor.isActive()) {
        return {};
    }
    const Grid& current = m_workspace.grid();
    if (!point) {
        return current.cellRect(current.at.front(), {});
    }
    const auto target = targetAt(m_workspace, *point, m_workspace.gridRef().layer);
    if (!target || !extent().grown(m_workspace.scene().depth() / 4).contains(*point)) {
        return {};
    }
    const Grid& grid = m_workspace.level().layers.at(target->grid.layer)[target->grid.index];
    return grid.cellRect(target->corner, grid.cellAt(target->corner, *point));
}

picture::DeviceRect LevelCanvas::handleRect(Handle handle, Point corner) const {
    const int side = devicePixels(11);
    const picture::DeviceRect bounds = anchor().toDevice(shownGrid().bounds(corner));
    return handle == Handle::Move
               ? picture::DeviceRect{bounds.x - side, bounds.y - side, side, side}
               : picture::DeviceRect{bounds.right(), bounds.bottom(), side, side};
}

std::pair<LevelCanvas::Handle, Target> LevelCanvas::handleAt(QPointF position) const {
    const std::vector<Point>& corners = m_workspace.grid().at;
    for (int copy = 0; m_showsGrid && copy < std::ssize(corners); ++copy) {
        for (const Handle handle : {Handle::Move, Handle::Resize}) {
            if (handleRect(handle, corners[copy]).contains(toDevice(position))) {
                return {handle, {m_workspace.gridRef(), corners[copy], copy}};
            }
        }
    }
    return {};
}

GesturePtr LevelCanvas::gestureFor(const QMouseEvent& event) {
    const Point point = toContent(event.position());
    const bool captures = event.button() == Qt::RightButton;
    if (const auto [handle, target] = handleAt(event.position());
        handle != Handle::None && !captures) {
        return (handle == Handle::Move ? moveGridGesture : resizeGridGesture)(m_workspace, target,
                                                                              point);
    }
    if (!captures && needsNewWave(m_workspace, point)) {
        GridRef added;
        m_workspace.editLevel("Add wave", [&](Level& level) {
            added = placeWave(level, m_workspace.scene(), point);
        });
        m_workspace.selectGrid(added);
    }
    const auto target =
        captures ? targetAt(m_workspace, point, "") : paintTargetAt(m_workspace, point);
    if (!target) {
        emit m_workspace.feedback().said("Choose a kind in the palette first.");
        return nullptr;
    }
    m_workspace.selectGrid(target->grid);
    const Cell cell = m_workspace.grid().cellAt(target->corner, point);
    const Tool tool = m_workspace.toolbox().tool;
    if (captures) {
        return captureGesture(m_workspace, *target, point);
    }
    if (tool == Tool::Select) {
        return m_selection.contains(cell)
                   ? moveCellsGesture(m_workspace, *target, point, m_selection)
                   : selectGesture(m_workspace, *target, point);
    }
    if (tool != Tool::Eraser &&
        !surfaceOf(m_workspace, m_workspace.level(), target->grid).reach.contains(cell)) {
        emit m_workspace.feedback().said(
            "Paint in or beside an outlined grid, or drag a grid here by its top left handle.");
    }
    const bool joins = tool == Tool::Brush && event.modifiers().testFlag(Qt::ShiftModifier);
    return paintGesture(m_workspace, *target, joins ? m_lastPainted.value_or(point) : point);
}

void LevelCanvas::pointerPressed(const QMouseEvent& event) {
    // A second button calls off what the first began.
    if (cancelGesture() || !m_workspace.schema()) {
        return;
    }
    m_pointedAt.reset();
    if (m_pathEditor.isActive()) {
        m_pathEditor.press(event.position(), event.button());
        update();
        return;
    }
    if (event.button() == Qt::LeftButton && m_attachments.press(toContent(event.position()))) {
        return;
    }
    m_gesture = gestureFor(event);
    m_gestureButton = event.button();
    pointerMoved(event);
}

void LevelCanvas::pointerMoved(const QMouseEvent& event) {
    const Point point = toContent(event.position());
    m_hover = point;
    if (m_pathEditor.isActive()) {
        m_pathEditor.dragTo(event.position());
        m_hover.reset();
        setCursor(Qt::ArrowCursor);
    } else if (m_attachments.isDragging() || (!m_gesture && m_attachments.isAt(point))) {
        m_attachments.dragTo(point);
        m_hover.reset();
        setCursor(Qt::SizeAllCursor);
    } else if (m_gesture) {
        m_gesture->dragTo(point, event.modifiers());
        m_preview.reset();
    } else if (m_workspace.schema()) {
        const Handle handle = handleAt(event.position()).first;
        static constexpr std::array cursors{Qt::CrossCursor, Qt::SizeAllCursor,
                                            Qt::SizeFDiagCursor};
        setCursor(cursors[static_cast<int>(handle)]);
        m_hover = handle == Handle::None ? m_hover : std::nullopt;
    }
    update();
}

void LevelCanvas::pointerReleased(const QMouseEvent& event) {
    m_attachments.release();
    if (m_pathEditor.isActive()) {
        m_pathEditor.release();
    }
    if (!m_gesture || event.button() != m_gestureButton) {
        return;
    }
    const GesturePtr gesture = std::move(m_gesture);
    m_lastPainted = toContent(event.position());
    gesture->finish();
    m_selection = gesture->marked();
    m_selectionLevel = m_workspace.levelName();
    refresh();
}

bool LevelCanvas::cancelGesture() {
    refresh();
    const bool wasShaping = m_pathEditor.cancel();
    return std::exchange(m_gesture, nullptr) != nullptr || wasShaping;
}

void LevelCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        PaintView::keyPressEvent(event);
    } else if (!cancelGesture()) {
        m_selection = {};
    }
}

void LevelCanvas::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    update();
}

void LevelCanvas::importPicture(const QString& path, std::optional<Point> point) {
    if (!m_workspace.schema() || !m_workspace.document().assets()) {
        return;
    }
    if (const auto target = point ? targetAt(m_workspace, *point, "") : std::nullopt) {
        m_workspace.selectGrid(target->grid);
    }
    try {
        Problems warnings;
        const Image picture =
            packer::readClip(io::readFile(path), path.toStdString(), warnings).frames.front();
        m_workspace.editLevel("Trace picture", [&](Level& level) {
            tracePicture(level, m_workspace.gridRef(), picture, path.toStdString(),
                         m_workspace.project(), m_workspace.document().assets()->atlas);
        });
        if (!warnings.empty()) {
            emit m_workspace.feedback().reported(warnings);
        }
    } catch (const Error& error) {
        emit m_workspace.feedback().reported(error.problems());
    }
}

void LevelCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedPicture(*event->mimeData()).isEmpty());
}

void LevelCanvas::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    importPicture(droppedPicture(*event->mimeData()), toContent(event->position()));
}

} // namespace pr::editor
