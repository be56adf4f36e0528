#include "exporters/formats.h"

namespace pr::packer {
namespace {

std::string luaText(const std::string& text) {
    return stringLiteral(text, "\"\\", 10, false);
}

std::string luaFields(std::initializer_list<std::pair<const char*, double>> fields) {
    Names texts;
    for (const auto& [key, number] : fields) {
        texts.push_back(key + (" = " + decimal(number)));
    }
    return joined(texts);
}

std::string luaFrame(const Frame& frame, const FrameDetails& details) {
    std::string out = luaFields({{"page", frame.page + 1},
                                 {"x", frame.rect.x},
                                 {"y", frame.rect.y},
                                 {"w", frame.rect.w},
                                 {"h", frame.rect.h}}) +
                      ", rotated = " + (frame.rotated ? "true, " : "false, ") +
                      luaFields({{"ox", frame.offset.x},
                                 {"oy", frame.offset.y},
                                 {"sw", frame.sourceSize.w},
                                 {"sh", frame.sourceSize.h}});
    if (const auto& anchor = details.anchor) {
        out += ", anchor = {" + luaFields({{"x", anchor->x}, {"y", anchor->y}}) + "}";
    }
    if (const auto& sides = details.borders) {
        out += ", borders = {" +
               luaFields({{"left", sides->left},
                          {"top", sides->top},
                          {"right", sides->right},
                          {"bottom", sides->bottom}}) +
               "}";
    }
    return out;
}

std::string luaAnimation(const Sprite& sprite) {
    Names frames;
    Names durations;
    const Playback playback = sprite.playback();
    for (const int index : playback.steps) {
        frames.push_back(luaText(sprite.frames[index]));
        durations.push_back(std::to_string(sprite.duration(index)));
    }
    return "frames = {" + joined(frames) + "}, durations = {" + joined(durations) +
           "}, plays = " + std::to_string(playback.plays);
}

} // namespace

NamedFiles writeLua(const Export& sheet) {
    const Atlas& atlas = sheet.atlas;
    std::string out = R"(-- Written by atlas-packer.
-- A frame is w by h at x, y on its page. If it is rotated it lies there turned clockwise, h by w.
-- It stands at ox, oy in a source image of sw by sh, of which its anchor is a fraction.
-- Durations are milliseconds. An animation of 0 plays goes on for ever.
return {
  scale = )" + decimal(atlas.scale) +
                      ",\n  premultiplied = " + (sheet.style.isPremultiplied ? "true" : "false") +
                      ",\n  pages = {\n";
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
        out += "    {image = " + luaText(sheet.imageOf(page)) + ", " +
               luaFields({{"w", atlas.pages[page].width()}, {"h", atlas.pages[page].height()}}) +
               "},\n";
    }
    out += "  },\n  frames = {\n";
    for (const auto& [name, frame] : atlas.frames) {
        out += "    [" + luaText(name) + "] = {" + luaFrame(frame, sheet.detailsOf(name)) + "},\n";
    }
    out += "  },\n  animations = {\n";
    for (const auto& [name, sprite] : atlas.allAnimations()) {
        out += "    [" + luaText(name) + "] = {" + luaAnimation(sprite) + "},\n";
    }
    return {{sheet.name + ".lua", out + "  },\n}\n"}};
}

} // namespace pr::packer
