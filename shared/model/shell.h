#pragma once

#include "model/colour.h"
#include "model/schema.h"

#include <array>

namespace pr {

/// All colours of the screens around a game. One that the designer has set to none is transparent.
struct Palette {
    Colour background;
    Colour panel;
    Colour border;
    Colour corners;
    Colour button;
    Colour buttonText;
    Colour chosenButton;
    Colour chosenText;
    Colour text;
    Colour bright;
    Colour faint;
    Colour heading;
    Colour accent;
    Colour success;
    Colour danger;
    Colour hudLabel;
    Colour hudNumber;
    Colour shadow;
    Colour bronze;
    Colour silver;
    Colour gold;
};

/// The screens around a game, as its designer wants them: the "shell" of project.json.
struct Shell {
    enum class TitleStyle { Levels, PressStart };
    enum class MenuPlace { Centre, Left, Right, Bottom };
    enum class Entry {
        Levels,
        DailyRun,
        Scoreboard,
        Difficulty,
        Options,
        Credits,
        Challenges,
        Replays,
        Packs,
        Count
    };
    enum class HudItem {
        Score,
        Best,
        Level,
        Tally,
        Time,
        Lives,
        Boss,
        Pickups,
        Chain,
        Medal,
        Count
    };
    enum class HudPlace {
        TopLeft,
        TopCentre,
        TopRight,
        BottomLeft,
        BottomCentre,
        BottomRight,
        Hidden
    };

    TitleStyle titleStyle{};
    /// Sprites, or empty.
    std::string titlePicture;
    std::string uprightPicture;
    bool cropsPicture = true;
    bool showsTitle = true;
    bool hasParade = true;
    MenuPlace menuPlace{};
    bool hasLargeText = false;
    /// Nine-slices, or empty.
    std::string panelSprite;
    std::string buttonSprite;
    std::string chosenSprite;
    Palette palette;
    std::array<bool, static_cast<int>(Entry::Count)> entries{};
    std::array<HudPlace, static_cast<int>(HudItem::Count)> hud{};

    /// `values` have passed validate().
    static Shell of(const Object& values);

    bool has(Entry entry) const { return entries[static_cast<int>(entry)]; }
    HudPlace placeOf(HudItem item) const { return hud[static_cast<int>(item)]; }
};

const Properties& shellProperties();
/// With the default of each key that `values` lack.
Object completeShell(const Object& values);

} // namespace pr
