#include "window/tiles/tile_view.h"

#include "desktop/image_file.h"
#include "document/legend_sprites.h"
#include "tiles/tile_names.h"
#include "window/widgets/icons.h"
#include "window/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScopedValueRollback>
#include <QToolTip>

namespace pr::editor {
namespace {

constexpr int leastTileSide = 16;
constexpr int largestTileSide = 32;
constexpr int tileViewMargin = 2;
constexpr QRgb emptyCellColour = 0x191827;
constexpr QRgb behindTileColour = 0x3a3a52;
constexpr QRgb solidColour = 0xff4a5a;
/// Selected tiles are tinted too, since an outline alone is hard to see on light ones.
constexpr QRgb selectionWash = 0x485060ff;

/// A map may use a few tiles of a large sheet, so each run of unused rows or columns shrinks to
/// one.
std::map<int, int> closedUp(const std::set<int>& used) {
    std::map<int, int> places;
    int last = *used.begin() - 1;
    int place = -1;
    for (const int line : used) {
        place += line == last + 1 ? 1 : 2;
        places[last = line] = place;
    }
    return places;
}

} // namespace

QRect TileView::Section::rectOf(Cell cell) const {
    return {corner + QPoint(cell.x * side, cell.y * side), QSize(side, side)};
}

Cell TileView::Section::cellAt(QPoint point) const {
    return {std::clamp((point.x() - corner.x()) / side, 0, size.w - 1),
            std::clamp((point.y() - corner.y()) / side, 0, size.h - 1)};
}

std::optional<int> TileView::Section::kindAt(Cell cell) const {
    const auto found = tiles.find({cell.y, cell.x});
    return found == tiles.end() ? std::nullopt : std::optional(found->second);
}

TileView::TileView(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("tiles");
    setFocusPolicy(Qt::StrongFocus);
    connect(&workspace, &Workspace::levelChanged, this, &TileView::refresh);
    connect(&workspace, &Workspace::toolboxChanged, this, &TileView::followBrush);
    connect(&workspace.document(), &Document::assetsChanged, this, [this] {
        m_pictures.clear();
        update();
    });
}

void TileView::refresh() {
    std::vector<Kind> kinds;
    if (const LayerSchema* layer = tiles::layerOf(m_workspace.schema())) {
        std::ranges::copy_if(m_workspace.project().kinds, std::back_inserter(kinds),
                             [&](const Kind& kind) { return kind.role == layer->roles.front(); });
    }
    if (kinds != m_kinds) {
        const bool keepsLayout = std::ranges::equal(kinds, m_kinds, {}, &Kind::name, &Kind::name);
        m_kinds = std::move(kinds);
        if (!keepsLayout) {
            layOut();
        }
        update();
        emit tilesChanged();
    }
}

void TileView::setRoom(int width) {
    if (std::exchange(m_room, width) != width) {
        layOut();
    }
}

void TileView::layOut() {
    ByName<std::map<int, Cell>> sheets;
    Section others{"Other tiles"};
    const int room = std::max(largestTileSide, m_room - (2 * tileViewMargin));
    others.size.w = room / largestTileSide;
    for (int index = 0; index < std::ssize(m_kinds); ++index) {
        if (const auto place = tiles::SheetPlace::ofKind(m_kinds[index].name)) {
            sheets[place->sheet][index] = place->cell;
        } else {
            const int count = static_cast<int>(others.tiles.size());
            others.tiles[{count / others.size.w, count % others.size.w}] = index;
            others.size.h = (count / others.size.w) + 1;
        }
    }
    m_sections.clear();
    m_start.reset();
    for (const auto& [name, cells] : sheets) {
        std::set<int> usedColumns;
        std::set<int> usedRows;
        for (const auto& [index, cell] : cells) {
            usedColumns.insert(cell.x);
            usedRows.insert(cell.y);
        }
        const std::map<int, int> columns = closedUp(usedColumns);
        const std::map<int, int> rows = closedUp(usedRows);
        Section& section = m_sections.emplace_back(
            Section{io::qt(name), {columns.rbegin()->second + 1, rows.rbegin()->second + 1}});
        for (const auto& [index, cell] : cells) {
            section.tiles[{rows.at(cell.y), columns.at(cell.x)}] = index;
        }
    }
    if (!others.tiles.empty()) {
        m_sections.push_back(std::move(others));
    }
    QSize all(m_room, 0);
    for (Section& section : m_sections) {
        section.side = std::clamp(room / section.size.w, leastTileSide, largestTileSide);
        section.corner = {tileViewMargin, all.height() + fontMetrics().height() + tileViewMargin};
        all = {std::max(all.width(), (section.size.w * section.side) + (2 * tileViewMargin)),
               section.corner.y() + (section.size.h * section.side) + (2 * tileViewMargin)};
    }
    resize(all);
    update();
}

std::optional<TileView::Spot> TileView::spotAt(QPoint point) const {
    for (std::size_t index = 0; index < m_sections.size(); ++index) {
        if (const Cell cell = m_sections[index].cellAt(point);
            m_sections[index].rectOf(cell).contains(point)) {
            return Spot{index, cell};
        }
    }
    return std::nullopt;
}

std::optional<TileView::Spot> TileView::spotOf(const std::string& kind) const {
    for (std::size_t section = 0; section < m_sections.size(); ++section) {
        for (const auto& [place, index] : m_sections[section].tiles) {
            if (m_kinds[index].name == kind) {
                return Spot{section, {place.second, place.first}};
            }
        }
    }
    return std::nullopt;
}

QRect TileView::rectOf(const std::string& kind) const {
    const std::optional<Spot> spot = spotOf(kind);
    return spot ? m_sections[spot->section].rectOf(spot->cell) : QRect();
}

void TileView::followBrush() {
    if (!m_isSelecting) {
        m_start.reset();
        if (const Kind* kind = m_workspace.kind(); kind && spotOf(kind->name)) {
            emit revealWanted(rectOf(kind->name));
        }
    }
    update();
}

void TileView::select(const Spot& from, Cell to) {
    m_start = from;
    m_end = to;
    const tools::CellRect area = tools::spanning(from.cell, to);
    tools::Stamp stamp{area.size()};
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const std::optional<int> index = m_sections[from.section].kindAt({x, y});
            stamp.paints.push_back(index ? m_workspace.swatches().paintOf({{m_kinds[*index].name}})
                                         : tools::noPaint);
        }
    }
    if (!stamp.isBlank()) {
        const QScopedValueRollback during(m_isSelecting, true);
        m_workspace.changeToolbox([](tools::Toolbox& toolbox) { toolbox.random = false; });
        m_workspace.setBrush(std::move(stamp));
    }
}

void TileView::mousePressEvent(QMouseEvent* event) {
    const std::optional<Spot> spot = spotAt(event->position().toPoint());
    m_start.reset();
    if (!spot || event->button() != Qt::LeftButton) {
        return;
    }
    const std::optional<int> index = m_sections[spot->section].kindAt(spot->cell);
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        select(*spot, spot->cell);
    } else if (index) {
        Names names = m_workspace.brushKinds();
        if (std::erase(names, m_kinds[*index].name) == 0 || names.empty()) {
            names.push_back(m_kinds[*index].name);
        }
        const QScopedValueRollback during(m_isSelecting, true);
        m_workspace.chooseKinds(names);
    }
}

void TileView::mouseMoveEvent(QMouseEvent* event) {
    if (m_start) {
        const Section& section = m_sections[m_start->section];
        if (const Cell cell = section.cellAt(event->position().toPoint()); cell != m_end) {
            select(Spot(*m_start), cell);
            emit revealWanted(section.rectOf(cell));
        }
    }
}

/// A drag may begin right after a click, so this is a press as well.
void TileView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (m_start && m_sections[m_start->section].kindAt(m_start->cell)) {
        emit m_workspace.navigation().kindWanted();
    }
}

/// The arrows move the selection, and with Shift stretch it.
void TileView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Cell> steps{{Qt::Key_Left, {-1, 0}},
                                           {Qt::Key_Right, {1, 0}},
                                           {Qt::Key_Up, {0, -1}},
                                           {Qt::Key_Down, {0, 1}}};
    if (!steps.contains(event->key()) || m_sections.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (!m_start) {
        m_start = spotOf(m_workspace.kind() ? m_workspace.kind()->name : "").value_or(Spot{});
        m_end = m_start->cell;
    }
    const bool stretches = event->modifiers().testFlag(Qt::ShiftModifier);
    std::size_t index = m_start->section;
    Cell cell = m_end + steps.at(event->key());
    if (!stretches && cell.y < 0 && index > 0) {
        cell.y = m_sections[--index].size.h;
    } else if (!stretches && cell.y >= m_sections[index].size.h && index + 1 < m_sections.size()) {
        ++index;
        cell.y = 0;
    }
    const Section& section = m_sections[index];
    cell = section.cellAt(section.rectOf(cell).center());
    select(stretches ? *m_start : Spot{index, cell}, cell);
    emit revealWanted(section.rectOf(cell));
}

bool TileView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Spot> spot = spotAt(help->pos());
    if (const auto index = spot ? m_sections[spot->section].kindAt(spot->cell) : std::nullopt) {
        const Kind& kind = m_kinds[*index];
        QToolTip::showText(help->globalPos(),
                           "<p>" + io::qt(kind.name).toHtmlEscaped() +
                               (tiles::hasFlag(kind, tiles::solidKey) ? " (solid)" : "") +
                               "<br>Drag over several for a stamp."
                               "<br>Ctrl+click several to paint them at random.</p>",
                           this, m_sections[spot->section].rectOf(spot->cell));
    } else {
        QToolTip::hideText();
    }
    return true;
}

void TileView::drawTile(QPainter& painter, const Kind& kind, QRect area) {
    const auto& assets = m_workspace.document().assets();
    const std::string name = spriteOf(m_workspace.project(), {kind.name});
    const auto sprite = assets ? assets->atlas.findSprite(name) : std::nullopt;
    painter.fillRect(area, QColor(behindTileColour));
    if (!sprite) {
        icon("error").paint(&painter, area);
        return;
    }
    QPixmap& picture = m_pictures[name];
    if (picture.isNull()) {
        picture = QPixmap::fromImage(
            io::toQt(assets->atlas.restore(assets->atlas.frames.at(sprite->frames.front()))));
    }
    QRect target({}, picture.size().scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          target.width() * devicePixelRatio() < picture.width());
    painter.drawPixmap(target, picture);

    const int mark = std::max(6, area.width() / 3);
    painter.setPen(Qt::black);
    if (tiles::hasFlag(kind, tiles::solidKey)) {
        painter.setBrush(QColor(solidColour));
        painter.drawRect(area.right() - mark + 1, area.bottom() - mark + 1, mark - 2, mark - 2);
    }
    if (sprite->frames.size() > 1) {
        const QPoint corner = area.topLeft() + QPoint(2, 1);
        painter.setBrush(Qt::white);
        painter.drawPolygon(
            QPolygon({corner, corner + QPoint(mark - 1, mark / 2), corner + QPoint(0, mark)}));
    }
}

void TileView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Names brush = m_workspace.brushKinds();
    const std::set<std::string> chosen(brush.begin(), brush.end());
    QRegion selection;
    for (const Section& section : m_sections) {
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(section.corner - QPoint(0, fontMetrics().descent() + tileViewMargin),
                         section.title);
        painter.fillRect(
            section.rectOf({}).united(section.rectOf({section.size.w - 1, section.size.h - 1})),
            QColor(emptyCellColour));
        for (const auto& [place, index] : section.tiles) {
            const QRect area = section.rectOf({place.second, place.first});
            if (area.intersects(event->rect())) {
                drawTile(painter, m_kinds[index], area);
                painter.fillRect(area.adjusted(area.width() - 1, 0, 0, 0), QColor(0, 0, 0, 70));
                painter.fillRect(area.adjusted(0, area.height() - 1, -1, 0), QColor(0, 0, 0, 70));
            }
            if (chosen.contains(m_kinds[index].name)) {
                selection += area;
            }
        }
    }
    QPainterPath outline;
    outline.addRegion(selection);
    outline = outline.simplified();
    painter.fillPath(outline, QColor::fromRgba(selectionWash));
    painter.strokePath(outline, QPen(Qt::black, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(outline,
                       QPen(QColor(accent.hex()), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

} // namespace pr::editor
