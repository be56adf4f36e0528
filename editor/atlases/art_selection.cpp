#include "atlases/art_selection.h"

#include "document/sprite_edits.h"

namespace pr::editor {

ArtSelection::ArtSelection(ArtDocument& document) : m_document(document) {
    for (const auto signal : {&ArtDocument::artChanged, &ArtDocument::changed}) {
        connect(&document, signal, this, [this] { select(m_names); });
    }
}

void ArtSelection::select(Names names) {
    std::erase_if(
        names, [this](const std::string& name) { return !m_document.sprites().hasSprite(name); });
    if (names.empty()) {
        names = ownSprites(m_document.sprites());
        names.resize(std::min<std::size_t>(names.size(), 1));
    }
    m_names = std::move(names);
    emit changed();
}

std::string ArtSelection::frameOf(const std::string& name) const {
    return m_document.sprites().findSprite(name).value_or(Sprite()).frames.at(0);
}

void ArtSelection::setTool(Tool tool) {
    m_tool = tool;
    emit changed();
}

} // namespace pr::editor
