#pragma once

#include "formats/atlas_json.h"

#include <span>

namespace pr::packer {

/// What an exporter is given.
struct Export {
    const Atlas& atlas;
    /// The NAME of its files.
    std::string name;
    io::SheetStyle style;
    ByName<FrameDetails> details = atlas.frameDetails();

    std::string imageOf(std::size_t page) const {
        return style.imageStem(name, page) + style.imageExtension;
    }
    FrameDetails detailsOf(const std::string& frame) const;
    /// Throws unless `whyNot` is empty for the atlas's name and every frame's.
    void requireNames(const std::string& file,
                      const std::function<std::string(const std::string&)>& whyNot) const;
};

using NamedFiles = std::vector<io::NamedFile>;

struct Format {
    enum class Turn { Never, Clockwise, Anticlockwise };
    /// What it can say. Tags are animations that the frames' names do not form.
    enum Holds {
        Pivots = 1,
        Durations = 2,
        Tags = 4,
        NineSlices = 8,
        Padding = 16,
        Repeats = 32,
        Scale = 64,
        Premultiplied = 128,
        All = 255
    };
    /// What its engine gets wrong.
    enum Fails {
        OnNothing = 0,
        OnWebp = 1,
        OnTurnedNineSlices = 2,
        OnPremultiplied = 4,
        OnCountedRepeats = 8
    };

    const char* name;
    const char* title;
    /// Of its main file; empty if it writes a folder.
    const char* extension;
    Turn turn;
    int holds;
    int fails;
    /// The main file comes last.
    NamedFiles (*write)(const Export&);
    /// Whether we have a reader for it. If not, its pages carry their layout, for --keep-layout.
    bool isRead = true;
    /// For a format that several engines read: which of them needs another for these animations.
    std::string (*findWrongAnimation)(const Export&) = nullptr;

    /// Whether each page's frames are listed in a file of its own.
    bool hasFilePerPage() const;
};

std::span<const Format> allFormats();
Names formatNames();
const Format& formatNamed(const std::string& name);

/// A warning of what the atlas holds and the format cannot say, if there is any such thing. Throws
/// if its animations are too long to be listed.
Problems findLosses(const Export& sheet, const Format& format, const std::string& file);

/// The shortest text that reads as this number again.
std::string decimal(double number);
/// In double quotes, with a backslash before each of `special`. Control characters, and with
/// `onlyAscii` all other bytes too, become a backslash and three digits in this base.
std::string stringLiteral(std::string_view text, std::string_view special, int base,
                          bool onlyAscii);

NamedFiles writeCssFiles(const Export& sheet);
NamedFiles writeGdx(const Export& sheet);
NamedFiles writeFlixel(const Export& sheet);
NamedFiles writeSparrow(const Export& sheet);
NamedFiles writeStarling(const Export& sheet);
NamedFiles writeCocos(const Export& sheet);
NamedFiles writeGodot3(const Export& sheet);
NamedFiles writeGodot4(const Export& sheet);
NamedFiles writeLua(const Export& sheet);
NamedFiles writeCHeader(const Export& sheet);
std::string findWrongSparrowAnimation(const Export& sheet);

} // namespace pr::packer
