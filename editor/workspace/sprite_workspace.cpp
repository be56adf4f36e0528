#include "workspace/sprite_workspace.h"

#include "document/sprite_edits.h"

namespace pr::editor {

SpriteWorkspace::SpriteWorkspace(Workspace& workspace)
    : m_workspace(workspace), m_brush(tools::Stamp::of(paintOf(Colour::rgb(0xf4f4fb)))) {
    connect(&document(), &Document::assetsChanged, this, [this] { open(m_name, m_frame); });
    // Undo and redo bring the frame that they change into view.
    connect(&document(), &Document::artEdited, this, [this](const std::string& drawnOn) {
        if (!drawnOn.empty() && !m_name.empty() && drawnOn != frame() && document().assets()) {
            openFrame(drawnOn);
        }
    });
    connect(&document(), &Document::opened, this, [this] { open({}); });
}

void SpriteWorkspace::open(const std::string& name, int frame) {
    const auto& assets = document().assets();
    m_name = assets ? name : "";
    if (assets && !assets->atlas.findSprite(m_name)) {
        const Names own = ownSprites(assets->atlas);
        m_name = own.empty() ? "" : own.front();
    }
    std::erase_if(m_selected, [&, isKept = std::ranges::count(m_selected, m_name) >
                                           0](const std::string& other) {
        return !isKept || !assets->atlas.hasSprite(other);
    });
    m_sprite = m_name.empty() ? Sprite{} : assets->atlas.findSprite(m_name).value();
    m_frame = std::max(0, std::min(frame, static_cast<int>(m_sprite.frames.size()) - 1));
    emit changed();
}

void SpriteWorkspace::openFrame(const std::string& frame) {
    const Atlas& atlas = document().assets()->atlas;
    const std::string name = spriteOfFrame(atlas, frame);
    const Names frames = atlas.findSprite(name).value_or(Sprite{}).frames;
    open(name, static_cast<int>(std::ranges::find(frames, frame) - frames.begin()));
    emit m_workspace.navigation().spriteWanted();
}

Names SpriteWorkspace::selected() const {
    return std::ranges::count(m_selected, m_name) > 0 ? m_selected : Names{m_name};
}

Colour SpriteWorkspace::colour() const {
    return colourOf(*std::ranges::find_if(
        m_brush.paints, [](tools::Paint paint) { return paint != tools::noPaint; }));
}

void SpriteWorkspace::setBrush(tools::Stamp brush) {
    const bool erases = brush.isBlank();
    if (!erases) {
        m_brush = std::move(brush);
    }
    m_workspace.changeToolbox([erases](tools::Toolbox& toolbox) {
        if (erases || toolbox.tool == tools::Tool::Eraser || toolbox.tool == tools::Tool::Select) {
            toolbox.tool = erases ? tools::Tool::Eraser : tools::Tool::Brush;
        }
    });
    emit brushChanged();
}

void SpriteWorkspace::setColour(Colour colour) {
    // No paint would leave pixels as they are, so this one has a colour under its alpha of 0.
    const auto clear = std::bit_cast<tools::Paint>(Colour::rgb(0xffffff, 0));
    setBrush(tools::Stamp::of(colour.a == 0 ? clear : paintOf(colour)));
}

void SpriteWorkspace::guard(const std::function<void()>& work) const {
    if (Problems problems; document().assets() && !attempt(problems, work)) {
        emit m_workspace.feedback().reported(problems);
    }
}

tools::Paint paintOf(Colour colour) {
    return colour.a == 0 ? tools::noPaint : std::bit_cast<tools::Paint>(colour);
}

Colour colourOf(tools::Paint paint) {
    const auto colour = std::bit_cast<Colour>(paint);
    return colour.a == 0 ? Colour{} : colour;
}

} // namespace pr::editor
