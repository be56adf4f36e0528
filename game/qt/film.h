#pragma once

#include "player/view/run_view.h"
#include "qt/desktop_font.h"

namespace pr::ui {

/// Where a scene of this size goes in a picture.
using Placing = std::function<picture::Anchor(Size scene)>;

/// Takes pictures of a run without OpenGL. Text in the system's font needs a QGuiApplication.
class StillCamera {
public:
    /// `pack` outlives it.
    StillCamera(const Pack& pack, Size size, Placing place, bool hud);

    /// `onTop` may draw more, in the pixels of the level's scene.
    picture::Picture compose(RunView& view, const std::function<void(Pen&)>& onTop = {});
    Image shoot(RunView& view, const std::function<void(Pen&)>& onTop = {});

private:
    DesktopFont m_font;
    Look m_look;
    Size m_size;
    Placing m_place;
    bool m_hud;
};

/// A stretch of a run as a looping GIF, at 30 pictures a second.
class Film {
public:
    /// A minute.
    static constexpr sim::Ticks longest = 60 * sim::ticksPerSecond;
    /// As sites count it, or less.
    static constexpr int megabyte = 1'000'000;
    /// What a limit may be.
    static constexpr double leastMegabytes = 0.1;
    static constexpr double mostMegabytes = 1000;

    struct Gif {
        std::string bytes;
        /// Its size, and what was given up to fit the limit, as one or two sentences.
        std::string summary;
    };

    /// To stay within `mostBytes` it takes a smaller whole zoom, then fewer pictures a second, and
    /// then ends sooner. `pack` outlives it.
    Film(const Pack& pack, Size size, Placing place, bool hud,
         std::optional<std::size_t> mostBytes = {});
    ~Film();

    /// For each tick of the stretch, before it is played.
    void add(RunView& view);
    /// If the run ended before the stretch began, it shows that end. Throws if not even one
    /// picture fits.
    Gif finish(RunView& view);

private:
    struct Take;

    void planTakes(Size scene);
    std::string whatWasGivenUp(const Take& kept) const;

    const Pack& m_pack;
    Size m_size;
    Placing m_place;
    bool m_hud;
    std::optional<std::size_t> m_mostBytes;
    /// The best first. All are made side by side, since a run cannot always be played again.
    std::vector<std::unique_ptr<Take>> m_takes;
    sim::Ticks m_ticks = 0;
};

} // namespace pr::ui
