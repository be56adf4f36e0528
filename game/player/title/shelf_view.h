#pragma once

#include "player/context.h"
#include "player/title/shelf.h"
#include "player/title/title_scene.h"

namespace pr::player {

/// A pack's games and the chosen game's levels, as tiles with their pictures.
class ShelfView {
public:
    /// Opens on `chosen`, or else on a level that has a saved game. `cursor` is its screen's.
    ShelfView(Context& context, ui::Cursor& cursor, const std::optional<PlayRequest>& chosen);

    const ShelvedLevel& level() const { return m_shelf[m_game].levels[m_level]; }
    const TitleScene& scene() const { return *m_scene; }
    bool hasSeveralGames() const { return m_shelf.size() > 1; }
    bool hasChoice() const { return hasSeveralGames() || m_shelf.front().levels.size() > 1; }
    /// Puts the cursor on the chosen level.
    void focus();
    /// Plays the chosen level, or says why not.
    void start();

    ui::Box tiles(const ui::Kit& kit, int width);
    /// The chosen level's title, and what there is to say of it.
    ui::Box facts(const ui::Kit& kit) const;

    bool wantsPictures() const { return !m_wanted.empty(); }
    /// One at a time, so that the screen is up at once.
    void makePicture();

private:
    /// A level and a width.
    using PictureKey = std::pair<std::string, int>;

    void chooseGame(int game);
    void chooseLevel(int index);
    std::string whyLocked() const;
    ui::Box games(const ui::Kit& kit, int width);
    ui::Box levels(const ui::Kit& kit, int width);
    /// `frame` is its colour unless it is chosen. `over` draws on the picture.
    ui::Box pictureTile(const std::string& level, Colour frame, const ui::Box::Paint& over);

    Context& m_context;
    ui::Cursor& m_cursor;
    std::shared_ptr<const Pack> m_pack;
    std::vector<ShelvedGame> m_shelf;
    int m_game = 0;
    int m_level = -1;
    std::optional<TitleScene> m_scene;
    std::map<PictureKey, picture::Texture> m_pictures;
    std::vector<PictureKey> m_wanted;
};

} // namespace pr::player
