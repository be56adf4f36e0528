#pragma once

#include "picture/pixel_font.h"
#include "player/view/system_font.h"

namespace pr::ui {

/// Sets a line in the pack's pixel font, or, if that lacks one of its characters, all of the line
/// in the system's font at the display's resolution, so that any script is shaped properly.
class Typesetter {
public:
    /// `system` outlives it.
    Typesetter(const Atlas& atlas, std::string_view font, const SystemFont& system)
        : m_font(atlas, font), m_system(system) {}

    /// In the font's pixels.
    int width(const std::string& line) const;
    int height() const { return m_font.height(); }
    /// Breaks at the text's own line ends, and wherever its language allows.
    Names wrap(const std::string& text, int maxWidth) const;
    /// Ends in an ellipsis if the line is too wide.
    std::string shortened(const std::string& line, int maxWidth) const;

    void draw(const std::string& line, const picture::Anchor& anchor, Point corner, Colour colour,
              picture::Picture& picture);

private:
    picture::Texture systemLine(const std::string& line, picture::Zoom zoom);

    picture::PixelFont m_font;
    const SystemFont& m_system;
    /// By line and zoom.
    std::map<std::tuple<std::string, int, int>, picture::Texture> m_systemLines;
};

} // namespace pr::ui
