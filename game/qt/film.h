#pragma once

#include "codecs/gif_encoder.h"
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

    Film(const Pack& pack, Size size, Placing place, bool hud);

    /// For each tick of the stretch, before it is played.
    void add(RunView& view);
    /// If the run ended before the stretch began, it shows that end.
    std::string finish(RunView& view);

private:
    StillCamera m_camera;
    io::GifEncoder m_gif;
    sim::Ticks m_ticks = 0;
};

} // namespace pr::ui
