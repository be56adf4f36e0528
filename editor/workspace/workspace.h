#pragma once

#include "document/document.h"
#include "document/grid_edits.h"
#include "document/ready_parts.h"
#include "document/rewind.h"
#include "tools/stroke.h"
#include "workspace/messages.h"

namespace pr::editor {

/// What the user is working on and with. The canvas and the panels share it, and none of it is
/// saved.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    Document& document() const { return m_document; }
    Feedback& feedback() { return m_feedback; }
    Navigation& navigation() { return m_navigation; }
    const Project& project() const { return m_document.project(); }

    /// Empty for the list of all levels.
    const std::string& campaignName() const { return m_campaign; }
    /// The campaign's levels, or all.
    Names listedLevels() const;
    void showCampaign(const std::string& name);

    /// Empty if the project has no level.
    const std::string& levelName() const { return m_levelName; }
    /// With a blank grid for each layer that it lacks.
    const Level& level() const { return m_level; }
    /// Null if there is no level, or its mode is unknown.
    const ModeSchema* schema() const;
    const Scene& scene() const { return m_scene; }
    /// The level's. It takes a while, so only its scene is given if `names` is null.
    PlayArea playAreaFor(const Value& names) const;
    void showLevel(const std::string& name);
    /// One undo step. Any ready parts among `named` are copied into the project with it.
    void editLevel(const QString& name, const std::function<void(Level&)>& change,
                   const QString& mergeKey = {}, const Value& named = {});

    /// These three need a schema.
    const GridRef& gridRef() const { return m_grid; }
    const Grid& grid() const { return m_level.layers.at(m_grid.layer)[m_grid.index]; }
    void editGrid(const QString& name, const std::function<void(Grid&)>& change,
                  const QString& mergeKey = {});
    void selectGrid(const GridRef& ref);

    const tools::Toolbox& toolbox() const { return m_toolbox; }
    void changeToolbox(const std::function<void(tools::Toolbox&)>& change);
    /// Also takes up a painting tool, and goes to the layer that the brush belongs on.
    void setBrush(tools::Stamp brush);
    /// Makes the first kind among the selected cells the brush, so that the palette and the
    /// inspector show it. The tool stays, and so does a brush whose kind is among them.
    void followSelection(const tools::Stamp& selected);
    /// Several make a random brush.
    void chooseKinds(const Names& kinds);
    /// One undo step. The new kind becomes the brush.
    void addKind(const Kind& kind);
    /// The first in the brush, which the inspector shows; null if there is none.
    const Kind* kind() const;
    Names brushKinds() const;
    /// The layer that takes the brush's first kind; empty if none does.
    std::string brushLayer() const;
    Swatches& swatches() { return m_swatches; }

    /// While a part is chosen the inspector shows that, and the canvas edits it if it is a path.
    /// Taking up a tool or a kind lets go of it. Null if there is none.
    const Kind* part() const { return m_part.empty() ? nullptr : project().findKind(m_part); }
    /// Of a path's points, the one that is chosen; it may be past their end.
    int pathPoint() const { return m_pathPoint; }
    /// An empty name for none.
    void choosePart(const std::string& name, int point = 0);

    /// The middle of what the canvas shows.
    Point viewCentre() const { return m_viewCentre; }
    void noteViewCentre(Point centre) { m_viewCentre = centre; }

    /// What the canvas shows of play, over the level.
    struct Traces {
        /// Of the last playtest; at a tick after 0 the canvas shows that moment.
        std::shared_ptr<const Rewind> rewind;
        /// Where the bot died.
        std::vector<Point> deaths;
    };
    const Traces& traces() const { return m_traces; }
    void changeTraces(const std::function<void(Traces&)>& change);

signals:
    /// Another level is shown, or this one or the rest of the project has changed.
    void levelChanged();
    void gridChanged();
    void toolboxChanged();
    void partChanged();
    void tracesChanged();

private:
    void reset();
    void follow(const Names& changedLevels);
    void loadLevel();

    Document& m_document;
    Feedback m_feedback;
    Navigation m_navigation;
    std::string m_campaign;
    std::string m_levelName;
    Level m_level;
    Scene m_scene;
    GridRef m_grid;
    /// By layer: the grid that was last the current one.
    std::map<std::string, int> m_lastGrids;
    tools::Toolbox m_toolbox;
    Swatches m_swatches;
    std::string m_part;
    int m_pathPoint = 0;
    Point m_viewCentre;
    Traces m_traces;
};

} // namespace pr::editor
