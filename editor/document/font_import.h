#pragma once

#include "document/document.h"

namespace pr::editor {

/// A font as a project holds it: a sprite of equal cells, and the letters of its rows.
struct FontSheet {
    Image image;
    Names rows;
};

/// How a TrueType or OpenType font is turned into pixels.
struct FontSize {
    int pixels = 0;
    bool isSmooth = false;
};

bool isFontFile(const QString& path);
/// A pixel font gets the size at which it was drawn. Both throw if the bytes are no font.
FontSize guessFontSize(const std::string& bytes, const std::string& file);
/// With its Latin, Greek and Cyrillic letters, and all others that the project's texts have.
FontSheet renderFont(const std::string& bytes, const std::string& file, FontSize size,
                     const Project& project);

/// The rows of letters that a picture is likely to show. None for the built-in font's cells.
Names guessLetters(const Image& picture);
/// The letters stand in equal cells, or else with empty columns between them. Throws if the picture
/// cannot hold these rows. Letters of one colour become white, so that the game can colour them.
FontSheet cutLetters(const Image& picture, const Names& rows, const std::string& file);

/// Adds it as a sprite, named after the file, and makes that the game's font.
void adoptFont(Document& document, const FontSheet& font, const std::string& file);

} // namespace pr::editor
