#pragma once

#include "document/document.h"

/// Changes to a project's sprites, each one undo step. One that throws has changed nothing.
/// The document's assets have been loaded.
namespace pr::editor {

/// The project's animations, and its images that are part of none.
Names ownSprites(const Atlas& atlas);
/// The sprite that shows a frame.
std::string spriteOfFrame(const Atlas& atlas, const std::string& frame);
bool isSpriteNameTaken(const Atlas& atlas, const std::string& name);

/// Throws if a name is taken.
void addSprites(Document& document, const ByName<Image>& images,
                const ByName<Sprite>& described = {});
/// Returns the copy's name. It can be drawn on, wherever the original comes from.
std::string duplicateSprite(Document& document, const std::string& name);
/// Its users follow.
void renameSprite(Document& document, const std::string& from, const std::string& to);
/// Throws, naming them, if it has users.
void removeSprite(Document& document, const std::string& name);

/// Changes what sprites.json says of it.
void describeSprite(Document& document, const std::string& name,
                    const std::function<void(Sprite&)>& change, const QString& mergeKey = {});
/// `change` gets the sprite with a duration for each frame, and may add images for new frames.
/// Images that no sprite shows any longer are removed.
void editFrames(Document& document, const QString& step, const std::string& name,
                const std::function<void(Sprite&, ArtPatch&)>& change);
/// Replaces each image of these sprites. `follow` says where a part of an image of some size ends
/// up, for the pivot and the hit box.
void transformFrames(Document& document, const QString& step, const Names& names,
                     const std::function<Image(const Image&)>& transform,
                     const std::function<Rect(Rect, Size)>& follow);

} // namespace pr::editor
