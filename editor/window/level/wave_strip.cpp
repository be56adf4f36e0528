#include "document/legend_sprites.h"
#include "document/wave_edits.h"
#include "window/panels/panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"
#include "window/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolBar>

#include <ranges>
#include <set>

namespace pr::editor {
namespace {

/// How long a wave lasts is the player's doing, so each that comes by the clock is shown with this
/// many milliseconds.
constexpr double shownLength = 8000;
/// The same in pixels of the strip, for waves that stand along a course.
constexpr double placedWidth = 88;
constexpr int laneHeight = 20;
constexpr int mostLanes = 4;
constexpr int delayStep = 100;
constexpr int placeStep = 4;

/// A bar for each wave, at the time or the place at which it starts. Bars are chosen, and dragged.
class WaveBars : public QWidget {
public:
    explicit WaveBars(Workspace& workspace) : m_workspace(workspace) {
        setObjectName("waves");
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            m_drag.reset();
            if (std::exchange(m_levelName, m_workspace.levelName()) != m_workspace.levelName()) {
                m_chosen.clear();
            }
            layOut();
        });
        connect(&workspace, &Workspace::gridChanged, this, [this] { update(); });
        connect(&workspace.document(), &Document::assetsChanged, this, [this] {
            m_icons.clear();
            update();
        });
    }

    /// In rising order. The current grid is among them, if it is a wave.
    std::vector<int> chosen() const {
        const GridRef& current = m_workspace.gridRef();
        if (!m_layer || current.layer != m_layer->name) {
            return {};
        }
        std::vector<int> all;
        std::ranges::copy_if(m_chosen, std::back_inserter(all),
                             [this](int index) { return index < std::ssize(m_bars); });
        return m_chosen.contains(current.index) ? all : std::vector{current.index};
    }

    void edit(const QString& name,
              const std::function<void(Level&, const std::vector<int>&)>& change) {
        if (const std::vector<int> waves = chosen(); waves.empty()) {
            emit m_workspace.feedback().said("Click a wave in the strip first.");
        } else {
            m_workspace.editLevel(name, [&](Level& level) { change(level, waves); });
        }
    }

    /// The first becomes the current grid.
    void choose(const std::vector<int>& waves) {
        m_chosen = {waves.begin(), waves.end()};
        if (!waves.empty()) {
            show(waves.front());
        }
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip) {
            const int index = barAt(static_cast<QHelpEvent*>(event)->pos());
            setToolTip("<p>" +
                       (index < 0 ? "" : "<b>" + m_bars[index].name.toHtmlEscaped() + "</b><br>") +
                       "Click a wave to paint it, and drag it to make it come sooner or later. "
                       "Ctrl or Shift chooses several.</p>");
        }
        return QWidget::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const std::vector<int> waves = chosen();
        const auto& assets = m_workspace.document().assets();
        for (int index = 0; index < std::ssize(m_bars); ++index) {
            const Bar& bar = m_bars[index];
            const QRectF box = boxOf(bar);
            const bool isChosen = std::ranges::count(waves, index) > 0;
            painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DotLine));
            painter.drawLine(QPointF(box.left() - (bar.delay * scale()), box.center().y()),
                             QPointF(box.left(), box.center().y()));
            painter.fillRect(box,
                             isChosen ? QColor::fromRgb(accent.hex()) : QColor(0x45, 0x46, 0x6e));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(1, box.height())), Qt::white);
            const int side = bar.sprite.empty() || !assets ? 0 : laneHeight - 2;
            if (side > 0) {
                const auto [known, isNew] = m_icons.try_emplace(bar.sprite);
                known->second = isNew ? spriteIcon(assets->atlas, bar.sprite, side) : known->second;
                known->second.paint(
                    &painter, QRect(box.topLeft().toPoint() + QPoint(1, 0), QSize(side, side)));
            }
            const QRectF room = box.adjusted(side + 4, 0, 0, 0);
            painter.setPen(isChosen ? Qt::black : Qt::white);
            painter.drawText(
                room, Qt::AlignVCenter,
                fontMetrics().elidedText(
                    bar.name + (bar.delay > 0 ? QString("  +%1 s").arg(bar.delay / 1000.0) : ""),
                    Qt::ElideRight, int(room.width())));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const int index = barAt(event->position());
        if (index < 0) {
            return;
        }
        const std::vector<int> before = chosen();
        m_chosen = {before.begin(), before.end()};
        if (event->modifiers().testFlag(Qt::ShiftModifier) && !before.empty()) {
            const auto [from, to] =
                std::minmax({m_bars[m_workspace.gridRef().index].start, m_bars[index].start});
            for (int each = 0; each < std::ssize(m_bars); ++each) {
                m_chosen.insert(m_bars[each].start >= from && m_bars[each].start <= to ? each
                                                                                       : index);
            }
        } else if (event->modifiers().testFlag(Qt::ControlModifier) && m_chosen.size() > 1 &&
                   m_chosen.erase(index) > 0) {
            show(*m_chosen.begin());
            return;
        } else if (!event->modifiers().testFlag(Qt::ControlModifier) && !m_chosen.contains(index)) {
            m_chosen.clear();
        }
        m_chosen.insert(index);
        show(index);
        m_drag = {event->position().x()};
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr int leastDrag = 3;
        if (const double moved = m_drag ? event->position().x() - m_drag->fromX : 0;
            std::abs(moved) > leastDrag) {
            const int step = m_layer->hasPlacedWaves() ? placeStep : delayStep;
            m_drag->distance = qRound(moved / scale() / step) * step;
            layOut();
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (const auto drag = std::exchange(m_drag, std::nullopt); drag && drag->distance != 0) {
            edit("Move wave", [&](Level& level, const std::vector<int>& waves) {
                moveWaves(level, waves, drag->distance, m_workspace.scene());
            });
            layOut();
            show(m_workspace.gridRef().index);
        } else if (drag && event->modifiers() == Qt::NoModifier) {
            m_chosen.clear();
            update();
        }
    }

    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

private:
    struct Bar {
        double start = 0;
        int delay = 0;
        QString name;
        /// Of its first enemy.
        std::string sprite;
        int lane = 0;
    };
    struct Drag {
        double fromX = 0;
        int distance = 0;
    };

    void show(int index) {
        m_workspace.selectGrid({m_layer->name, index});
        emit m_workspace.navigation().waveWanted();
        if (m_layer->hasPlacedWaves()) {
            emit m_workspace.navigation().viewWanted(paintedBounds(m_workspace.grid()).centre());
        }
        update();
    }

    /// Pixels of the strip for a millisecond, or for a pixel of the course.
    double scale() const { return std::max(1, width()) / m_span; }
    double barLength() const {
        return m_layer && m_layer->hasPlacedWaves() ? m_placedWidth / scale() : shownLength;
    }

    QRectF boxOf(const Bar& bar) const {
        return {bar.start * scale(), (bar.lane * laneHeight) + 1.0,
                std::max(4.0, (barLength() * scale()) - 2), laneHeight - 2.0};
    }

    int barAt(QPointF position) const {
        int index = static_cast<int>(m_bars.size()) - 1;
        while (index >= 0 && !boxOf(m_bars[index]).contains(position)) {
            --index;
        }
        return index;
    }

    Bar barOf(const Level& level, const Grid& grid) const {
        const auto after = static_cast<std::size_t>(waveNumber(grid, waveAfterKey));
        Bar bar{.name = io::qt(nameOf(grid))};
        bar.name = bar.name.isEmpty() ? QString("Wave %1").arg(m_bars.size() + 1) : bar.name;
        if (m_layer->hasPlacedWaves()) {
            bar.start = std::max(0, m_workspace.scene().startOf(paintedBounds(grid)) -
                                        m_workspace.scene().depth());
        } else {
            bar.delay = waveNumber(grid, waveDelayKey);
            bar.start =
                bar.delay +
                (after > 0 && after <= m_bars.size() ? m_bars[after - 1].start + shownLength : 0);
        }
        forEachKey(grid, [&](Cell, char32_t key) {
            if (bar.sprite.empty() && level.legend.contains(key)) {
                bar.sprite = spriteOf(m_workspace.project(), level.legend.at(key));
            }
        });
        return bar;
    }

    /// Returns how many it needs.
    int assignLanes() {
        std::vector<Bar*> order;
        std::ranges::transform(m_bars, std::back_inserter(order), [](Bar& bar) { return &bar; });
        std::ranges::stable_sort(order, {}, &Bar::start);
        std::vector<double> laneEnds{0};
        for (Bar* bar : order) {
            auto lane =
                std::ranges::find_if(laneEnds, [&](double end) { return end <= bar->start; });
            if (lane == laneEnds.end()) {
                lane = laneEnds.size() < mostLanes ? laneEnds.insert(lane, 0)
                                                   : std::ranges::min_element(laneEnds);
            }
            *lane = bar->start + barLength();
            bar->lane = static_cast<int>(lane - laneEnds.begin());
        }
        return static_cast<int>(laneEnds.size());
    }

    void layOut() {
        const std::vector<int> dragged = m_drag ? chosen() : std::vector<int>();
        const Level& level = m_workspace.level();
        m_layer = waveLayerOf(level);
        m_bars.clear();
        if (!m_layer) {
            return;
        }
        Level waves{.mode = level.mode,
                    .layers = {{m_layer->name, level.layers.at(m_layer->name)}}};
        moveWaves(waves, dragged, m_drag ? m_drag->distance : 0, m_workspace.scene());
        double last = 0;
        for (const Grid& grid : waves.layers.at(m_layer->name)) {
            last = std::max(last, m_bars.emplace_back(barOf(level, grid)).start);
        }
        // Neither the scale nor the height changes under a drag.
        if (!m_drag) {
            // With many waves, each keeps room for its picture at least.
            m_placedWidth = std::clamp(0.7 * width() * mostLanes / double(m_bars.size() + 1),
                                       laneHeight + 2.0, placedWidth);
            m_span = m_layer->hasPlacedWaves()
                         ? std::max(3.0 * m_workspace.scene().depth(), last * 1.05) /
                               std::max(0.2, 1 - (m_placedWidth / std::max(1, width())))
                         : std::max(4 * shownLength, last + (1.5 * shownLength));
        }
        if (const int lanes = assignLanes(); !m_drag) {
            setFixedHeight(laneHeight * lanes);
        }
        for (Bar& bar : m_bars) {
            bar.lane = std::min(bar.lane, (height() / laneHeight) - 1);
        }
        update();
    }

    Workspace& m_workspace;
    std::string m_levelName;
    const LayerSchema* m_layer = nullptr;
    std::vector<Bar> m_bars;
    std::set<int> m_chosen;
    ByName<QIcon> m_icons;
    double m_span = 1;
    double m_placedWidth = placedWidth;
    std::optional<Drag> m_drag;
};

} // namespace

QWidget* waveStrip(Workspace& workspace) {
    auto* strip = new QToolBar;
    auto* bars = new WaveBars(workspace);
    strip->setIconSize({16, 16});
    strip->addWidget(bars);
    strip->addAction(
        makeAction(strip, "Duplicate the chosen waves", "duplicate", {}, [&workspace, bars] {
            std::vector<int> copies;
            bars->edit("Duplicate wave", [&](Level& level, const std::vector<int>& waves) {
                copies = duplicateWaves(level, waves, workspace.scene());
            });
            bars->choose(copies);
        }));
    strip->addAction(makeAction(strip, "Mirror the chosen waves", "flip-x", {}, [&workspace, bars] {
        bars->edit("Mirror wave", [&](Level& level, const std::vector<int>& waves) {
            mirrorWaves(level, waves, workspace.scene());
        });
    }));
    strip->addAction(makeAction(strip, "Delete the chosen waves", "delete", {}, [&workspace, bars] {
        const std::string layer = workspace.gridRef().layer;
        bars->edit("Delete wave", [&](Level& level, const std::vector<int>& waves) {
            for (const int index : std::views::reverse(waves)) {
                removeGrid(level, {layer, index});
            }
        });
        bars->choose({});
    }));
    QObject::connect(&workspace, &Workspace::levelChanged, strip, [&workspace, strip] {
        const LayerSchema* layer = waveLayerOf(workspace.level());
        strip->setVisible(
            layer && (layer->hasPlacedWaves() ||
                      std::ranges::any_of(workspace.level().layers.at(layer->name),
                                          [](const Grid& grid) { return !grid.wave.empty(); })));
    });
    return strip;
}

} // namespace pr::editor
