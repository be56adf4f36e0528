#pragma once

#include "model/level.h"
#include "model/text.h"

#include <array>

namespace pr {

/// Scores are kept under a campaign's name, or under this and a level's.
inline constexpr std::string_view levelBoardPrefix = "level:";

/// Something that can be painted; or a *part* of such things, as a path or a shot pattern is.
struct Kind {
    std::string name;
    std::string role;
    /// "sprite", and whatever else its role describes.
    Object properties;

    bool operator==(const Kind&) const = default;
};

struct Campaign {
    std::string name;
    std::string title;
    Names levels;
    /// The level at which a second lap starts; empty for the first.
    std::string repeatFrom;
    /// A file in story/, or empty.
    std::string story;
    Object unknown;

    const std::string& shownTitle() const { return title.empty() ? name : title; }
    bool operator==(const Campaign&) const = default;
};

struct StoryPage {
    /// A sprite, or empty.
    std::string picture;
    std::string text;
    Object unknown;

    bool operator==(const StoryPage&) const = default;
};

struct Story {
    /// By the cue that shows them: "opening", "help", "before:LEVEL", "victory", or one of a
    /// mode's.
    ByName<std::vector<StoryPage>> scenes;
    Object unknown;

    bool operator==(const Story&) const = default;
};

/// The JSON files of a project folder or a pack.
struct Project {
    std::string title;
    std::string id;
    int rules = 1;
    std::vector<Campaign> campaigns;
    /// Sprites for the menus and text. Empty for none, and for the built-in font.
    std::string logo;
    std::string font;
    /// By sprite, for those that are fonts: their rows of cells, as text. Any other font has the
    /// cells of the built-in one.
    ByName<Names> fontLetters;
    /// A sprite for its window and its page. Empty for one of the first level's.
    std::string icon;
    Names credits;
    /// Whether recorded music plays in stereo and at its own speed. Otherwise it is mono, and
    /// quickens as synthesised music does.
    bool musicAsRecorded = false;
    /// How its screens look; see shell.h.
    Object shell;
    /// What it says in place of the usual words, by their keys.
    Object words;
    /// Of the page where it is published, for challenges. May be empty.
    std::string address;
    /// Settings for every level of a mode, by the mode's name.
    Object settings;
    Object atlasOptions;
    Object unknown;

    /// In the order of kinds.json.
    std::vector<Kind> kinds;
    Object unknownInKinds;
    ByName<Level> levels;
    ByName<Story> stories;
    /// Saved formations and barriers, each a level with one layer. They are not played.
    ByName<Level> library;

    const Kind* findKind(std::string_view name) const;
    Names kindNames() const;
    const Campaign* findCampaign(std::string_view name) const;
    Names campaignNames() const;
    /// Each level once: in the order of the campaigns, then those that are in none.
    Names levelOrder() const;
    /// The level exists. One without a title goes by its name.
    const std::string& titleOfLevel(std::string_view name) const;
    /// What scores are kept under.
    const std::string& identity() const { return id.empty() ? title : id; }

    bool operator==(const Project&) const = default;
};

inline constexpr const char* projectFile = "project.json";
inline constexpr const char* kindsFile = "kinds.json";
/// Those that its content is read from.
inline constexpr std::array projectFolders{"levels", "story", "library", "sprites", "sounds"};
std::string levelFile(std::string_view name);
std::string storyFile(std::string_view name);
std::string libraryFile(std::string_view name);

} // namespace pr
