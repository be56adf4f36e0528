#include "workspace/workspace.h"

#include "document/preview.h"
#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "modes/registry.h"

namespace pr::editor {

Workspace::Workspace(Document& document) : m_document(document) {
    connect(&document, &Document::opened, this, &Workspace::reset);
    connect(&document, &Document::changed, this, &Workspace::follow);
}

void Workspace::reset() {
    m_campaign = project().campaigns.empty() ? "" : project().campaigns.front().name;
    m_levelName.clear();
    m_grid = {};
    m_part.clear();
    m_toolbox.brush = {};
    follow({});
}

/// Undo and redo bring the level that they change into view. A change from outside does not.
void Workspace::follow(const Names& changedLevels) {
    Names existing = changedLevels;
    std::erase_if(existing,
                  [this](const std::string& name) { return !project().levels.contains(name); });
    if (existing.size() == 1 && !m_document.isTakingIn()) {
        m_levelName = existing.front();
    }
    // After a kind is deleted, or its renaming undone.
    if (std::ranges::any_of(
            brushKinds(), [this](const std::string& name) { return !project().findKind(name); })) {
        m_toolbox.brush = {};
    }
    if (!project().findCampaign(m_campaign)) {
        m_campaign.clear();
    }
    if (!project().levels.contains(m_levelName)) {
        const Names listed = listedLevels();
        const Names candidates = listed.empty() ? project().levelOrder() : listed;
        m_levelName = candidates.empty() ? "" : candidates.front();
    }
    loadLevel();
}

void Workspace::loadLevel() {
    m_level = m_levelName.empty() ? Level{} : project().levels.at(m_levelName);
    m_scene = sceneOf(project(), m_level, sim::schemas());
    if (const ModeSchema* mode = schema()) {
        m_level = withAllLayers(std::move(m_level), *mode);
        if (std::ranges::count(mode->layers, m_grid.layer, &LayerSchema::name) == 0) {
            m_grid = {mode->layers.back().name};
        }
        m_grid.index = std::min<int>(m_grid.index, std::ssize(m_level.layers.at(m_grid.layer)) - 1);
    }
    emit levelChanged();
    // A brush of another mode's kinds could paint nothing here.
    if (schema() && (m_toolbox.brush.paints.empty() ||
                     (kind() && findRole(sim::schemas(), kind()->role) && brushLayer().empty()))) {
        const auto usable = std::ranges::find_if(project().kinds, [&](const Kind& each) {
            return std::ranges::count(schema()->roles, each.role, &Role::name) > 0;
        });
        if (usable != project().kinds.end()) {
            chooseKinds({usable->name});
        }
    }
}

Names Workspace::listedLevels() const {
    const Campaign* campaign = project().findCampaign(m_campaign);
    Names names = campaign ? campaign->levels : project().levelOrder();
    std::erase_if(names,
                  [this](const std::string& name) { return !project().levels.contains(name); });
    return names;
}

void Workspace::showCampaign(const std::string& name) {
    m_campaign = name;
    if (const Names listed = listedLevels();
        !listed.empty() && std::ranges::count(listed, m_levelName) == 0) {
        m_levelName = listed.front();
    }
    loadLevel();
}

const ModeSchema* Workspace::schema() const {
    return findSchema(sim::schemas(), m_level.mode);
}

PlayArea Workspace::playAreaFor(const Value& names) const {
    const Rect field = names != Value() && m_document.assets()
                           ? Preview(project(), m_level, m_document.assets()).field()
                           : Rect();
    return {m_scene, field.empty() ? m_scene.rect() : field};
}

void Workspace::showLevel(const std::string& name) {
    if (name != m_levelName && project().levels.contains(name)) {
        m_levelName = name;
        if (std::ranges::count(listedLevels(), name) == 0) {
            m_campaign.clear();
        }
        loadLevel();
    }
}

void Workspace::editLevel(const QString& name, const std::function<void(Level&)>& change,
                          const QString& mergeKey, const Value& named) {
    Level changed = m_level;
    change(changed);
    if (m_levelName.empty() || changed == m_level) {
        return;
    }
    // A blank grid that only stood in for a missing layer stays out of the file.
    const Level& stored = project().levels.at(m_levelName);
    std::erase_if(changed.layers, [&](const auto& layer) {
        const auto shown = m_level.layers.find(layer.first);
        return !stored.layers.contains(layer.first) && shown != m_level.layers.end() &&
               shown->second == layer.second;
    });
    const QString key = mergeKey.isEmpty() ? mergeKey : io::qt(m_levelName) + '/' + mergeKey;
    if (named == Value()) {
        m_document.setLevel(name, m_levelName, std::move(changed), key);
        return;
    }
    m_document.edit(name, [&](Project& project) {
        project.levels.at(m_levelName) = changed;
        adoptReadyParts(project, named, playAreaFor(named));
    });
}

void Workspace::editGrid(const QString& name, const std::function<void(Grid&)>& change,
                         const QString& mergeKey) {
    editLevel(
        name, [&](Level& level) { change(level.layers.at(m_grid.layer)[m_grid.index]); }, mergeKey);
}

void Workspace::selectGrid(const GridRef& ref) {
    if (ref != m_grid) {
        m_lastGrids[m_grid.layer] = m_grid.index;
        m_grid = ref;
        emit gridChanged();
    }
}

void Workspace::changeToolbox(const std::function<void(tools::Toolbox&)>& change) {
    choosePart("");
    change(m_toolbox);
    emit toolboxChanged();
}

void Workspace::changeTraces(const std::function<void(Traces&)>& change) {
    change(m_traces);
    emit tracesChanged();
}

void Workspace::setBrush(tools::Stamp brush) {
    choosePart("");
    m_toolbox.brush = std::move(brush);
    if (m_toolbox.tool == tools::Tool::Eraser || m_toolbox.tool == tools::Tool::Select) {
        m_toolbox.tool = tools::Tool::Brush;
    }
    if (const std::string layer = brushLayer(); !layer.empty() && layer != m_grid.layer) {
        selectGrid({layer, scene().scrolls()
                               ? std::min<int>(m_lastGrids[layer],
                                               std::ssize(m_level.layers.at(layer)) - 1)
                               : 0});
    }
    emit toolboxChanged();
}

void Workspace::followSelection(const tools::Stamp& selected) {
    std::vector<tools::Paint> paints = selected.paints;
    std::erase(paints, tools::noPaint);
    const auto isOfBrush = [shown = kind(), this](tools::Paint paint) {
        return shown && m_swatches[paint].entry.kind == shown->name;
    };
    if (!paints.empty() && std::ranges::none_of(paints, isOfBrush)) {
        changeToolbox([&](tools::Toolbox& toolbox) {
            toolbox.brush = tools::Stamp::of(paints.front());
            toolbox.random = false;
        });
    }
}

void Workspace::choosePart(const std::string& name, int point) {
    if (name != m_part || point != m_pathPoint) {
        m_part = name;
        m_pathPoint = point;
        emit partChanged();
    }
}

void Workspace::chooseKinds(const Names& kinds) {
    if (!kinds.empty() && isPartRole(sim::schemas(), project().findKind(kinds.back())->role)) {
        choosePart(kinds.back());
        return;
    }
    tools::Stamp brush;
    for (const std::string& name : kinds) {
        // One brush paints on one layer.
        if (project().findKind(name)->role == project().findKind(kinds.back())->role) {
            brush.paints.push_back(m_swatches.paintOf({{name}}));
        }
    }
    brush.size = {static_cast<int>(brush.paints.size()), 1};
    m_toolbox.random = brush.paints.size() > 1;
    setBrush(std::move(brush));
}

void Workspace::addKind(const Kind& kind) {
    std::string name;
    m_document.edit("Add kind", [&](Project& project) { name = editor::addKind(project, kind); });
    chooseKinds({name});
}

Names Workspace::brushKinds() const {
    Names names;
    for (const tools::Paint paint : m_toolbox.brush.paints) {
        if (paint != tools::noPaint &&
            std::ranges::count(names, m_swatches[paint].entry.kind) == 0) {
            names.push_back(m_swatches[paint].entry.kind);
        }
    }
    return names;
}

const Kind* Workspace::kind() const {
    const Names names = brushKinds();
    return names.empty() ? nullptr : project().findKind(names.front());
}

std::string Workspace::brushLayer() const {
    if (!kind() || !schema()) {
        return {};
    }
    std::string found;
    for (const LayerSchema& layer : schema()->layers) {
        if (std::ranges::count(layer.roles, kind()->role) > 0 &&
            (found.empty() || layer.name == m_grid.layer)) {
            found = layer.name;
        }
    }
    return found;
}

} // namespace pr::editor
