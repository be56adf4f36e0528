#include "window/tiles/tile_imports.h"

#include "document/project_edits.h"
#include "importers/clip.h"
#include "tiles/map_import.h"
#include "tiles/tile_edits.h"
#include "tiles/tile_names.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"

#include <QFileDialog>

namespace pr::editor {
namespace {

/// `work` adds its warnings to the list that it gets.
void reportOn(Workspace& workspace, const std::function<void(Problems&)>& work) {
    commitTyping();
    Problems problems;
    Problems warnings;
    attempt(problems, [&] { work(warnings); });
    append(problems, warnings);
    if (!problems.empty()) {
        emit workspace.feedback().reported(problems);
    }
}

} // namespace

void importTileSheet(Workspace& workspace, const QString& path, QWidget* parent) {
    reportOn(workspace, [&](Problems& warnings) {
        const std::string file = path.toStdString();
        const packer::Clip clip = packer::readClip(io::readFile(path), file, warnings);
        const std::optional<SheetCut> cut = askHowToCutTiles(clip.frames.front(), file, parent);
        const LayerSchema* layer = tiles::layerOf(workspace.schema());
        if (!cut || !layer) {
            return;
        }
        if (clip.frames.size() > 1) {
            warnings.push_back({file, "", "only its first frame is cut", Severity::Warning});
        }
        const tiles::Sheet sheet = tiles::cutTiles(clip.frames.front(), *cut, file);
        const GridRef& current = workspace.gridRef();
        const int topmost = static_cast<int>(workspace.level().layers.at(layer->name).size()) - 1;
        const tiles::AddedSheet added =
            tiles::addSheet(workspace.document(), sheet, workspace.levelName(),
                            current.layer == layer->name ? current.index : topmost);
        workspace.selectGrid(added.grid);
        workspace.chooseKinds({added.firstKind});
        emit workspace.feedback().said(io::qt(
            "Added " + counted(std::ssize(sheet.tiles), "tile") + " of " + toText(cut->grid.cell) +
            (added.isGridNew ? ", and a layer with cells of that size." : ".")));
    });
}

void importTiledMap(Workspace& workspace, const QString& path) {
    reportOn(workspace, [&](Problems& warnings) {
        const tiles::Map map = tiles::loadMap(path.toStdString(), warnings);
        Document& document = workspace.document();
        tiles::Draft draft = tiles::Draft::of(document);
        const std::string level =
            tiles::layerOf(workspace.schema())
                ? workspace.levelName()
                : freeName(tiles::levelNameFor(map), [&](const std::string& name) {
                      return draft.project.levels.contains(name) ||
                             document.stored().hasFile(levelFile(name));
                  });
        const tiles::ImportedMap imported =
            tiles::importMap(draft, map, level, workspace.campaignName(), warnings);
        draft.applyTo(document, "Import a map");
        workspace.showLevel(level);
        emit workspace.navigation().levelWanted();
        emit workspace.feedback().said(io::qt(imported.summary));
    });
}

void browseForTileSheet(Workspace& workspace, QWidget* parent) {
    if (const QString path = QFileDialog::getOpenFileName(parent, "Add a sheet of tiles");
        !path.isEmpty()) {
        importTileSheet(workspace, path, parent);
    }
}

void browseForTiledMap(Workspace& workspace, QWidget* parent) {
    if (const QString path = QFileDialog::getOpenFileName(
            parent, "Import a Tiled map", {}, "Tiled maps (*.tmx *.tmj *.json);;All files (*)");
        !path.isEmpty()) {
        importTiledMap(workspace, path);
    }
}

} // namespace pr::editor
