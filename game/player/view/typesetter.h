#pragma once

#include "picture/pixel_font.h"
#include "player/view/system_font.h"

#include <unordered_map>

namespace pr::ui {

/// Sets text in the pack's pixel font. Letters that this lacks come from the system's font, at the
/// display's resolution; those that stand together are set together, so any script is shaped.
class Typesetter {
public:
    /// `system` outlives it.
    Typesetter(picture::PixelFont font, const SystemFont& system);

    /// In the font's pixels.
    int width(const std::string& line) const { return setLine(line).width; }
    int height() const { return m_font.height(); }
    int capitalHeight() const { return m_font.capital().h; }
    /// Of the widest part that has no place for a line break.
    int widestWord(const std::string& text) const;
    /// Breaks at the text's own line ends, and wherever its language allows. A word that is too
    /// wide for any line is broken too, so nothing is ever left out.
    Names wrap(const std::string& text, int maxWidth) const;

    void draw(const std::string& line, const picture::Anchor& anchor, Point corner, Colour colour,
              picture::Picture& picture);

private:
    struct Run {
        std::string text;
        bool isOwn = true;
        int x = 0;
    };
    struct Line {
        std::vector<Run> runs;
        int width = 0;
    };

    /// Until the next call.
    const Line& setLine(const std::string& text) const;
    Names linesOf(const std::string& text, int maxWidth) const;
    std::vector<Run> runsOf(const std::string& text) const;
    /// Words, each with the space after it. Until the next call.
    const Names& wordsOf(const std::string& paragraph) const;
    double systemSize() const;
    int systemWidth(const std::string& text) const;
    picture::Texture systemRun(const std::string& text, picture::Zoom zoom);

    picture::PixelFont m_font;
    const SystemFont& m_system;
    bool m_hasOnlyCapitals;
    // These caches exist because screens are laid out for each frame, and on a web page each
    // question about Unicode is a slow call into the browser.
    mutable std::unordered_map<std::string, Line> m_lines;
    mutable std::unordered_map<std::string, Names> m_words;
    /// By width and text.
    mutable std::map<std::pair<int, std::string>, Names> m_wraps;
    /// By text and zoom.
    std::map<std::tuple<std::string, int, int>, picture::Texture> m_systemRuns;
};

} // namespace pr::ui
