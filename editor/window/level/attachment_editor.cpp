#include "window/level/attachment_editor.h"

#include "document/wave_edits.h"
#include "sim/combat/enemies.h"

namespace pr::editor {
namespace {

/// Only what is needed to place its attachments.
struct AttachedTo : sim::EnemyKind {
    void bind(sim::Binder& binder) {
        binder.sprite(shape, "sprite", nullptr, "");
        behaviour.bindTarget(binder);
    }
};

} // namespace

void AttachmentEditor::findIn(const sim::Stage* stage) {
    constexpr std::size_t mostPlaces = 500;
    m_places.clear();
    if (!stage ||
        std::ranges::count(stage->kinds, sim::attachmentRole, &sim::StageKind::role) == 0) {
        return;
    }
    const sim::Parts parts(*stage);
    std::vector<AttachedTo> kinds;
    kinds.reserve(stage->kinds.size());
    for (const sim::StageKind& kind : stage->kinds) {
        kinds.push_back(sim::read<AttachedTo>(*stage, kind.properties));
    }
    const sim::Direction ahead = sim::Direction::of(sim::fine(stage->scene.course), sim::upward);
    for (const sim::Piece& piece : stage->pieces) {
        for (const int part : kinds[piece.kind].behaviour.attachments) {
            AttachedTo owner = kinds[piece.kind];
            owner.behaviour.attachments = {};
            owner.behaviour.attachments.add(part);
            std::vector<sim::Enemy> all{
                sim::Enemy::of(owner, *stage, sim::fine(piece.position), piece.flip)};
            sim::attach(parts, all, 0, ahead,
                        [&](int kind, sim::FinePoint at, Flip flip) -> sim::Enemy* {
                            if (m_places.size() < mostPlaces) {
                                const sim::Shape& shape = stage->shapes[kinds[kind].shape];
                                m_places.push_back(
                                    {stage->kinds[part].name, shape.name, sim::pixelOf(at), flip,
                                     shape.box(flip).moved(sim::pixelOf(at)), piece.position});
                            }
                            return nullptr;
                        });
        }
    }
}

const AttachmentEditor::Place* AttachmentEditor::placeAt(Point point) const {
    // No attachment is grabbed while tiles are painted, or with the eraser. So terrain can be
    // painted under a boss, and the boss can be erased.
    const LayerSchema* tiles = tileLayerOf(m_workspace.level());
    if ((tiles && tiles->name == m_workspace.gridRef().layer) ||
        m_workspace.toolbox().tool == tools::Tool::Eraser) {
        return nullptr;
    }
    const auto top = std::find_if(m_places.rbegin(), m_places.rend(),
                                  [&](const Place& place) { return place.box.contains(point); });
    return top == m_places.rend() ? nullptr : &*top;
}

bool AttachmentEditor::press(Point point) {
    const Place* place = placeAt(point);
    if (place) {
        m_dragged = *place;
        m_grip = place->at - point;
        ++m_drags;
        m_workspace.choosePart(m_dragged->part);
        emit m_workspace.navigation().kindWanted();
    }
    return m_dragged.has_value();
}

void AttachmentEditor::dragTo(Point point) {
    if (!m_dragged || !m_workspace.project().findKind(m_dragged->part)) {
        return;
    }
    const Point way = point + m_grip - m_dragged->owner;
    const auto change = [&](Project& project) {
        Object& values = std::ranges::find(project.kinds, m_dragged->part, &Kind::name)->properties;
        setKey(values, "x",
               std::clamp(m_dragged->flip.x ? -way.x : way.x, -usualSceneSize.w, usualSceneSize.w));
        setKey(values, "y",
               std::clamp(m_dragged->flip.y ? -way.y : way.y, -usualSceneSize.h, usualSceneSize.h));
    };
    m_workspace.document().edit("Move attachment", change, QString("attachment/%1").arg(m_drags));
}

} // namespace pr::editor
