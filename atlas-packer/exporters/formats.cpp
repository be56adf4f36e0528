#include "exporters/formats.h"

#include <QByteArray>
#include <QLocale>

namespace pr::packer {
namespace {

template <io::AtlasShape Shape>
NamedFiles writeJsonFiles(const Export& sheet) {
    return io::writeAtlasJson(sheet.atlas, sheet.name, Shape, sheet.style);
}

} // namespace

std::span<const Format> allFormats() {
    using enum Format::Turn;
    using enum Format::Holds;
    using enum Format::Fails;
    using enum io::AtlasShape;
    static const std::vector<Format> formats{
        {"json-hash", "JSON hash", ".json", Clockwise, All, OnPremultiplied, writeJsonFiles<Hash>},
        {"json-array", "JSON array", ".json", Clockwise, All, OnPremultiplied,
         writeJsonFiles<Array>},
        {"phaser", "Phaser multiatlas", ".json", Never, All, OnPremultiplied,
         writeJsonFiles<Phaser>},
        {"css", "CSS with a preview page", ".css", Never, Durations | Tags | Repeats,
         OnPremultiplied, writeCssFiles, false},
        {"gdx", "libGDX", ".atlas", Anticlockwise, NineSlices | Padding | Premultiplied,
         OnPremultiplied | OnWebp | OnTurnedNineSlices, writeGdx},
        {"sparrow", "Sparrow XML", ".xml", Clockwise, Pivots | Scale | Premultiplied,
         OnPremultiplied, writeSparrow, true, findWrongSparrowAnimation},
        {"starling", "Starling", ".xml", Clockwise, Pivots | Scale | Premultiplied, OnPremultiplied,
         writeStarling},
        {"cocos", "cocos2d", ".plist", Clockwise,
         Pivots | Durations | Tags | Repeats | Premultiplied, OnPremultiplied, writeCocos},
        {"godot", "Godot 3 or 4", "", Never, All & ~(Scale | Premultiplied),
         OnPremultiplied | OnCountedRepeats, writeGodot3, false},
        {"godot4", "Godot 4", "", Never, All & ~(Scale | Premultiplied),
         OnPremultiplied | OnCountedRepeats, writeGodot4, false},
        {"lua", "Lua table", ".lua", Clockwise, All & ~Padding, OnWebp, writeLua, false},
        {"c", "C header", ".h", Clockwise, All & ~Padding, OnNothing, writeCHeader, false},
        {"flixel", "HaxeFlixel", ".atlas", Never, 0, OnPremultiplied | OnWebp, writeFlixel}};
    return formats;
}

bool Format::hasFilePerPage() const {
    const std::string_view ending = extension;
    return ending == ".xml" || ending == ".plist" || std::string_view(name).starts_with("json-");
}

Names formatNames() {
    Names names;
    std::ranges::transform(allFormats(), std::back_inserter(names), &Format::name);
    return names;
}

const Format& formatNamed(const std::string& name) {
    return *std::ranges::find(allFormats(), name, &Format::name);
}

FrameDetails Export::detailsOf(const std::string& frame) const {
    const auto found = details.find(frame);
    return found == details.end() ? FrameDetails{} : found->second;
}

void Export::requireNames(const std::string& file,
                          const std::function<std::string(const std::string&)>& whyNot) const {
    Problems problems;
    for (const Names& names : {Names{name}, keysOf(atlas.frames)}) {
        for (const std::string& each : names) {
            if (const std::string why = whyNot(each); !why.empty() && hasRoom(problems)) {
                problems.push_back({file, inQuotes(each),
                                    "this format cannot hold the name: " + why + "; rename it"});
            }
        }
    }
    throwIfErrors(problems);
}

Problems findLosses(const Export& sheet, const Format& format, const std::string& file) {
    const Atlas& atlas = sheet.atlas;
    Names lost;
    const auto check = [&](Format::Holds fact, const std::string& what, const auto& has) {
        const auto found = std::ranges::find_if(
            atlas.described, [&](const auto& entry) { return has(entry.first, entry.second); });
        if ((format.holds & fact) == 0 && found != atlas.described.end()) {
            lost.push_back(what + " (such as those of " + inQuotes(found->first) + ")");
        }
    };
    using Name = const std::string&;
    check(Format::Pivots, "pivots",
          [](Name, const Sprite& sprite) { return sprite.pivot || sprite.anchor; });
    check(Format::Durations, "durations",
          [](Name, const Sprite& sprite) { return !sprite.durations.empty(); });
    check(Format::Tags, "tags", [&](Name name, const Sprite& sprite) {
        const auto formed = atlas.animations.find(name);
        return sprite.direction != Direction::Forward ||
               (!sprite.frames.empty() &&
                (formed == atlas.animations.end() || formed->second != sprite.frames));
    });
    check(Format::NineSlices, "nine-slices",
          [](Name, const Sprite& sprite) { return sprite.borders.has_value(); });
    check(Format::Padding, "a nine-slice's padding",
          [](Name, const Sprite& sprite) { return sprite.padding.has_value(); });
    check(Format::Repeats, "repeat counts",
          [](Name, const Sprite& sprite) { return sprite.hasEnd(); });
    if ((format.holds & Format::Scale) == 0 && atlas.scale != 1) {
        lost.push_back("the scale of " + decimal(atlas.scale));
    }
    if ((format.holds & Format::Premultiplied) == 0 && sheet.style.isPremultiplied) {
        lost.emplace_back("saying that the colours are premultiplied");
    }
    std::int64_t steps = 0;
    for (const auto& [name, sprite] : atlas.described) {
        const std::int64_t frames = std::ssize(atlas.findSprite(name).value_or(Sprite{}).frames);
        const bool isListed = (format.holds & Format::Repeats) != 0 && sprite.hasEnd() &&
                              (sprite.direction >= Direction::PingPong ||
                               (format.fails & Format::OnCountedRepeats) != 0);
        steps += isListed ? frames * sprite.repeat : 0;
        if (steps > limits::listedSteps) {
            throw Error(file, inQuotes(name),
                        "with its repeats the animations have more than " +
                            theLimitOf(limits::listedSteps, "steps"));
        }
    }
    Problems warnings;
    if (!lost.empty()) {
        warnings.push_back(
            {file, "", std::string("--format ") + format.name + " has no place for " + joined(lost),
             Severity::Warning});
    }
    if (const std::string why = format.findWrongAnimation ? format.findWrongAnimation(sheet) : "";
        !why.empty()) {
        warnings.push_back({file, "", why, Severity::Warning});
    }
    return warnings;
}

std::string decimal(double number) {
    return QByteArray::number(number == 0 ? 0 : number, 'f', QLocale::FloatingPointShortest)
        .toStdString();
}

std::string stringLiteral(std::string_view text, std::string_view special, int base,
                          bool onlyAscii) {
    std::string out = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || code == 0x7f || (onlyAscii && code > 0x7f)) {
            out += '\\' + QByteArray::number(code, base).rightJustified(3, '0').toStdString();
        } else {
            out.append(special.find(letter) == std::string_view::npos ? "" : "\\")
                .push_back(letter);
        }
    }
    return out + '"';
}

} // namespace pr::packer
