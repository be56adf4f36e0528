#pragma once

#include "model/pack.h"
#include "modes/registry.h"
#include "picture/stage_art.h"
#include "sim/stage.h"

namespace pr::editor {

/// A level as the game will show it at its start, whatever is wrong with it or its project: wrong
/// values give way to their defaults, and what cannot be resolved shows as a placeholder.
class Preview {
public:
    Preview(const Project& project, const Level& level, std::shared_ptr<const Assets> assets);

    /// With `light`, the sky is lit as by a flash. `age` drives the animations.
    void draw(const picture::Anchor& scene, sim::Ticks age, bool light,
              picture::Picture& picture) const;
    /// The whole scene, at one pixel for each of its own.
    Image snapshot() const;
    /// Null if the level's mode is unknown.
    const sim::Stage* stage() const { return m_stage.get(); }

    /// As a Camera has it.
    Rect field() const { return m_game ? m_game->presentation().camera.field : Rect(); }
    /// Whether every painted cell is in the stage.
    bool isWhole() const { return m_placeholders.empty(); }

private:
    std::shared_ptr<const Assets> m_assets;
    std::shared_ptr<const sim::Stage> m_stage;
    std::unique_ptr<sim::Game> m_game;
    std::optional<picture::StageArt> m_art;
    std::vector<Rect> m_placeholders;
};

} // namespace pr::editor
