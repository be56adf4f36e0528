#pragma once

#include "document/document.h"
#include "tiles/sheet.h"

namespace pr::tiles {

/// A project while tiles are added to it. Nothing else has changed until it is applied, so work on
/// it may throw.
class Draft {
public:
    /// `atlas` outlives it. `described` is what the project's sprites.json says.
    Draft(Project start, const Atlas& atlas, ByName<Sprite> described);
    /// Waits for the document's assets.
    static Draft of(editor::Document& document);

    /// Makes a sprite and a kind of each tile, and returns the name that the sheet has got. Tiles
    /// that the project has already are used again, and a different sheet gets another name.
    std::string addSheet(const Sheet& sheet, const std::string& role);

    const Atlas& atlas() const { return m_atlas; }
    bool hasSprite(const std::string& name) const;
    void addImage(const std::string& name, Image image) { m_images[name] = std::move(image); }
    void describe(const std::string& name, Sprite sprite);
    /// Throws unless the project has room for so many more.
    void requireRoomForKinds(std::size_t count, const std::string& file) const;

    editor::ArtPatch artPatch() const;
    /// As one undo step.
    void applyTo(editor::Document& document, const QString& step) const;

    Project project;

private:
    bool suits(const Sheet& sheet, const std::string& name, const std::string& role) const;

    const Atlas& m_atlas;
    ByName<Sprite> m_described;
    bool m_isDescribedTouched = false;
    ByName<Image> m_images;
};

} // namespace pr::tiles
