#include "document/project_edits.h"
#include "document/wave_edits.h"
#include "window/panels/panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolBar>

namespace pr::editor {
namespace {

/// How long a wave lasts is the player's doing, so each is shown with this many milliseconds.
constexpr double shownLength = 8000;
constexpr int laneHeight = 18;
constexpr int mostLanes = 3;
constexpr int delayStep = 100;
constexpr int longestDelay = 600'000;

/// A bar for each wave, at the time at which it starts. Dragging one changes its delay.
class WaveBars : public QWidget {
public:
    explicit WaveBars(Workspace& workspace) : m_workspace(workspace) {
        setObjectName("waves");
        setToolTip("Click a wave to paint it. Drag it to make it come sooner or later; After, in "
                   "the Wave panel, says which wave it waits for.");
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            m_drag.reset();
            layOut();
        });
        connect(&workspace, &Workspace::gridChanged, this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor chosen = QColor::fromRgb(accent.hex());
        for (int index = 0; index < std::ssize(m_bars); ++index) {
            const Bar& bar = m_bars[index];
            const QRectF box = boxOf(bar);
            const bool isCurrent = m_workspace.gridRef() == GridRef{m_layer, index};
            painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DotLine));
            painter.drawLine(QPointF(box.left() - (bar.delay * scale()), box.center().y()),
                             QPointF(box.left(), box.center().y()));
            painter.fillRect(box, isCurrent ? chosen : QColor(0x45, 0x46, 0x6e));
            painter.setPen(isCurrent ? Qt::black : Qt::white);
            const QString text = (box.width() > 110 ? "Wave " : "") + QString::number(index + 1) +
                                 (bar.delay > 0 ? QString("  +%1 s").arg(bar.delay / 1000.0) : "");
            painter.drawText(box.adjusted(4, 0, 0, 0), Qt::AlignVCenter, text);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        for (int index = static_cast<int>(m_bars.size()) - 1; index >= 0; --index) {
            if (boxOf(m_bars[index]).contains(event->position())) {
                m_workspace.selectGrid({m_layer, index});
                emit m_workspace.navigation().waveWanted();
                m_drag = {index, event->position().x(), m_bars[index].delay, m_bars[index].delay};
                return;
            }
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr int leastDrag = 3;
        if (const double moved = m_drag ? event->position().x() - m_drag->fromX : 0;
            std::abs(moved) > leastDrag) {
            m_drag->delay =
                std::clamp(qRound((m_drag->fromDelay + (moved / scale())) / delayStep) * delayStep,
                           0, longestDelay);
            layOut();
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        if (const auto drag = std::exchange(m_drag, std::nullopt);
            drag && drag->delay != drag->fromDelay) {
            m_workspace.editGrid("Move wave", [&](Grid& grid) {
                setOrOmit(grid.wave, waveDelayKey, drag->delay, 0);
            });
        }
    }

private:
    struct Bar {
        double start = 0;
        int delay = 0;
        int lane = 0;
    };

    struct Drag {
        int index = 0;
        double fromX = 0;
        int fromDelay = 0;
        int delay = 0;
    };

    /// Pixels for a millisecond.
    double scale() const { return width() / m_span; }

    QRectF boxOf(const Bar& bar) const {
        return {bar.start * scale(), (bar.lane * laneHeight) + 1.0,
                std::max(4.0, (shownLength * scale()) - 2), laneHeight - 2.0};
    }

    void layOut() {
        const LayerSchema* layer = waveLayerOf(m_workspace.level());
        m_layer = layer ? layer->name : "";
        m_bars.clear();
        std::vector<double> laneEnds{0};
        for (const Grid& grid :
             layer ? std::span(m_workspace.level().layers.at(m_layer)) : std::span<const Grid>{}) {
            const auto after = static_cast<std::size_t>(waveNumber(grid, waveAfterKey));
            const int delay = m_drag && m_drag->index == std::ssize(m_bars)
                                  ? m_drag->delay
                                  : waveNumber(grid, waveDelayKey);
            const double start =
                delay +
                (after > 0 && after <= m_bars.size() ? m_bars[after - 1].start + shownLength : 0);
            auto lane = std::ranges::find_if(laneEnds, [&](double end) { return end <= start; });
            if (lane == laneEnds.end()) {
                lane = laneEnds.size() < mostLanes ? laneEnds.insert(lane, 0)
                                                   : std::ranges::min_element(laneEnds);
            }
            *lane = start + shownLength;
            m_bars.push_back({start, delay, static_cast<int>(lane - laneEnds.begin())});
        }
        // Neither the scale nor the height changes under a drag.
        if (!m_drag) {
            m_span = std::max(4 * shownLength, std::ranges::max(laneEnds) + (shownLength / 2));
            setFixedHeight(laneHeight * static_cast<int>(laneEnds.size()));
        }
        for (Bar& bar : m_bars) {
            bar.lane = std::min(bar.lane, (height() / laneHeight) - 1);
        }
        update();
    }

    Workspace& m_workspace;
    std::string m_layer;
    std::vector<Bar> m_bars;
    double m_span = 1;
    std::optional<Drag> m_drag;
};

} // namespace

QWidget* waveStrip(Workspace& workspace) {
    auto* strip = new QToolBar;
    strip->setIconSize({16, 16});

    strip->addWidget(new WaveBars(workspace));
    strip->addAction(makeAction(strip, "Delete this wave", "delete", {}, [&workspace] {
        if (const GridRef ref = workspace.gridRef();
            ref.layer == waveLayerOf(workspace.level())->name) {
            workspace.editLevel("Delete wave", [&](Level& level) { removeGrid(level, ref); });
        }
    }));
    QObject::connect(&workspace, &Workspace::levelChanged, strip, [&workspace, strip] {
        const LayerSchema* layer = waveLayerOf(workspace.level());
        strip->setVisible(layer &&
                          std::ranges::any_of(workspace.level().layers.at(layer->name),
                                              [](const Grid& grid) { return !grid.wave.empty(); }));
    });
    return strip;
}

} // namespace pr::editor
