#include "model/shell.h"

#include "model/colour_text.h"

namespace pr {
namespace {

/// Goes through a shell's fields once: it describes each, and reads it from the values.
class ShellReader {
public:
    explicit ShellReader(const Object& values) : m_values(values) {}

    const char* group = "";
    Properties properties;

    void flag(bool& field, const char* key, const char* help, bool usual = true) {
        field = add({key, Property::Type::Flag, usual, help}).as<bool>();
    }
    void sprite(std::string& field, const char* key, const char* help) {
        field = add({key, Property::Type::Sprite, "", help}).as<std::string>();
    }
    void colour(Colour& field, const char* key, const char* usual, const char* help) {
        field = colourNamed(add({key, Property::Type::Colour, usual, help}).as<std::string>())
                    .value_or(Colour{});
    }
    template <class Choice>
    void choice(Choice& field, const char* key, const Names& names, Choice usual,
                const char* help) {
        const Value value =
            add({key, Property::Type::Choice, names[static_cast<int>(usual)], help, 0, 0, names});
        field =
            static_cast<Choice>(std::ranges::find(names, value.as<std::string>()) - names.begin());
    }

private:
    Value add(Property property) {
        property.group = group;
        property.since = shellFormat;
        const Value* own = findKey(m_values, properties.emplace_back(std::move(property)).key);
        return own ? *own : properties.back().fallback;
    }

    const Object& m_values;
};

void readLayout(ShellReader& reader, Shell& shell) {
    reader.group = "Title screen";
    reader.choice(shell.titleStyle, "title_style", {"levels", "press start"},
                  Shell::TitleStyle::Levels,
                  "Whether the title screen shows the grid of levels, or one button that starts.");
    reader.sprite(
        shell.titlePicture, "title_picture",
        "A picture that fills the title screen. Without one, the chosen level's scenery is shown.");
    reader.sprite(shell.uprightPicture, "upright_picture",
                  "The title picture for a screen that is taller than wide.");
    reader.flag(shell.cropsPicture, "crop_picture",
                "The title picture covers the whole screen, and may lose its edges. Otherwise all "
                "of it shows.");
    reader.flag(shell.showsTitle, "show_title",
                "Shows the logo, or the title in letters. Turn it off if the picture has its own.");
    reader.flag(shell.hasParade, "parade",
                "Without a title picture, the level's kinds drift beside the logo.");

    reader.group = "Panels and buttons";
    reader.choice(shell.menuPlace, "menu_place", {"centre", "left", "right", "bottom"},
                  Shell::MenuPlace::Centre, "Where menus stand on a wide screen.");
    reader.flag(shell.hasLargeText, "large_text", "Makes menus and the HUD larger on a desktop.",
                false);
    reader.sprite(
        shell.panelSprite, "panel_picture",
        "A picture behind menus, as a nine-slice: its corners keep their size, and the rest "
        "stretches. Each border is a third of it, unless sprites.json gives its borders.");
    reader.sprite(shell.buttonSprite, "button_picture",
                  "A picture behind each button, as a nine-slice: its corners keep their size, and "
                  "the rest stretches.");
    reader.sprite(shell.chosenSprite, "chosen_picture",
                  "A picture behind the chosen button, as a nine-slice: its corners keep their "
                  "size, and the rest stretches.");
}

void readPalette(ShellReader& reader, Palette& palette) {
    reader.group = "Colours";
    reader.colour(palette.background, "background", "#000000",
                  "The colour around the level, behind the story, and over whatever a menu dims.");
    reader.colour(palette.panel, "panel", "#14122b", "The colour of the panels behind menus.");
    reader.colour(palette.border, "border", "#3a3a6e",
                  "The colour of the borders around panels and pictures of levels.");
    reader.colour(palette.corners, "corners", "#ffb347", "The marks at a panel's corners.");
    reader.colour(palette.button, "button", "#24214a", "The background colour of a button.");
    reader.colour(palette.buttonText, "button_text", "",
                  "The colour of all text on a button. With none, the text has the same colours as "
                  "on a panel.");
    reader.colour(palette.chosenButton, "chosen_button", "#7330a3",
                  "The background colour of the chosen button.");
    reader.colour(palette.chosenText, "chosen_text", "#ffe98a",
                  "The colour of the text on the chosen button.");
    reader.colour(palette.text, "text", "#c2c9e0", "The colour of most text.");
    reader.colour(palette.bright, "bright_text", "#f4f4fb",
                  "The colour of the story's text, and of the figures in a level's results.");
    reader.colour(palette.faint, "faint_text", "#8b92b8", "Labels and lesser text.");
    reader.colour(palette.heading, "heading", "#ffb347", "Headings, and the multiplier.");
    reader.colour(palette.accent, "accent", "#7fe7f2",
                  "The colour of values in menus, of hints, and of the ghost in a race.");
    reader.colour(palette.success, "success", "#ffe98a",
                  "The colour that marks a win, a record, and points that float up in play.");
    reader.colour(palette.danger, "danger", "#d93a46",
                  "The colour that marks a loss, a boss's health, and the ribbons of medals.");
    reader.colour(palette.hudLabel, "hud_label", "#8b92b8", "The HUD's labels.");
    reader.colour(palette.hudNumber, "hud_number", "#f4f4fb", "The HUD's numbers.");
    reader.colour(palette.shadow, "shadow", "#000000",
                  "The colour of shadows under letters and panels, and of the backing behind the "
                  "HUD where it needs one.");
    reader.colour(palette.bronze, "first_medal", "#d98a4b", "The medal for a win.");
    reader.colour(palette.silver, "second_medal", "#c2c9e0", "The medal for a score.");
    reader.colour(palette.gold, "third_medal", "#ffd24a", "The medal for a win without a hit.");
}

void readEntries(ShellReader& reader, Shell& shell) {
    const auto entry = [&](Shell::Entry which, const char* key, const char* help) {
        reader.flag(shell.entries[static_cast<int>(which)], key, help);
    };
    using enum Shell::Entry;
    reader.group = "Menu entries";
    entry(Levels, "choose_level",
          "Offers a button that opens the grid of levels, if the title style is \"press start\".");
    entry(DailyRun, "daily_run",
          "Offers the daily run: one level each day, with the same random seed for everyone.");
    entry(Scoreboard, "scoreboard", "Offers the scoreboard, and lets players sign it.");
    entry(Difficulty, "difficulty", "Offers the choice of easy, normal or hard.");
    entry(Options, "options",
          "Offers the options on the title screen. The pause menu always has them.");
    entry(Credits, "show_credits", "Offers the credits on the title screen and in the pause menu.");
    entry(Challenges, "challenges",
          "Lets players make and enter challenges, and race their own best run.");
    entry(Replays, "replay_files", "Lets players save and open replay files, on a web page.");
    entry(Packs, "other_packs", "Lets players open another pack, on the desktop.");
}

void readHud(ShellReader& reader, Shell& shell) {
    const auto item = [&](Shell::HudItem which, const char* key, Shell::HudPlace usual,
                          const char* help) {
        reader.choice(shell.hud[static_cast<int>(which)], key,
                      {"top left", "top centre", "top right", "bottom left", "bottom centre",
                       "bottom right", "hidden"},
                      usual, help);
    };
    using enum Shell::HudItem;
    using enum Shell::HudPlace;
    reader.group = "HUD";
    item(Score, "score_place", TopLeft, "Where the HUD shows the score of the run.");
    item(Best, "best_place", TopLeft,
         "Where the HUD shows the best score, or in a race the ghost's score.");
    item(Level, "level_place", TopCentre, "Where the HUD shows the level's number.");
    item(Tally, "tally_place", TopRight,
         "Where the HUD shows what the mode counts, such as waves or metres.");
    item(Time, "time_place", TopRight, "Where the HUD shows the time spent in this level.");
    item(Lives, "lives_place", BottomLeft,
         "Where the HUD shows the lives, or in volley the balls.");
    item(Boss, "boss_place", BottomCentre, "Where the HUD shows a boss's health.");
    item(Chain, "chain_place", BottomLeft,
         "Where the HUD shows the score multiplier, and the progress to its next step.");
    item(
        Medal, "medal_place", TopCentre,
        "Where the HUD shows the points scored in this level, and the points that earn its medal.");
    item(Pickups, "pickups_place", BottomRight,
         "Where the HUD shows the pickups that the player holds, or in volley the stars.");
}

Shell readShell(ShellReader& reader) {
    Shell shell;
    readLayout(reader, shell);
    readPalette(reader, shell.palette);
    readEntries(reader, shell);
    readHud(reader, shell);
    return shell;
}

} // namespace

Shell Shell::of(const Object& values) {
    ShellReader reader(values);
    return readShell(reader);
}

const Properties& shellProperties() {
    static const Properties properties = [] {
        const Object none;
        ShellReader reader(none);
        readShell(reader);
        return reader.properties;
    }();
    return properties;
}

Object completeShell(const Object& values) {
    Object all;
    for (const Property& property : shellProperties()) {
        all.emplace_back(property.key, property.fallback);
    }
    return overlaid(all, values);
}

} // namespace pr
