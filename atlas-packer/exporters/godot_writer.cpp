#include "codecs/unicode.h"
#include "exporters/formats.h"
#include "model/file_set.h"

#include <numeric>
#include <set>

namespace pr::packer {
namespace {

std::string godotText(const std::string& text) {
    std::string out = "\"";
    for (const char letter : text) {
        out.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
    }
    return out + '"';
}

std::string godotRect(Rect rect) {
    return "Rect2( " +
           joined({decimal(rect.x), decimal(rect.y), decimal(rect.w), decimal(rect.h)}) + " )";
}

class GodotWriter {
public:
    GodotWriter(const Export& sheet, int version) : m_sheet(sheet), m_isFour(version == 4) {}

    NamedFiles files() const {
        ByName<std::set<std::string>> spellings;
        for (const auto& [name, frame] : m_sheet.atlas.frames) {
            spellings[io::upperCase(name)].insert(name);
        }
        m_sheet.requireNames(m_sheet.name, [&](const std::string& name) {
            return spellings[io::upperCase(name)].size() > 1
                       ? "on Windows and macOS its file would be that of a name which differs only "
                         "in letter case"
                   : !io::staysInside(name) ? "as a path it leads out of the folder"
                   : name.find_first_of(":\\") != std::string::npos
                       ? "it has a colon or a backslash"
                   : onOneLine(name) != name ? "it has a control character"
                                             : "";
        });
        NamedFiles files;
        for (const auto& [name, frame] : m_sheet.atlas.frames) {
            const std::string path = m_sheet.name + "/" + name;
            const std::string image = imageLink(frame.page, std::ranges::count(path, '/'));
            files.push_back({path + ".tres", resource("AtlasTexture", image, 2, texture(name))});
            if (const FrameDetails details = m_sheet.detailsOf(name); details.borders) {
                files.push_back({path + ".stylebox.tres",
                                 resource("StyleBoxTexture", image, 2,
                                          styleBox(frame, *details.borders, details.padding))});
            }
        }
        if (const ByName<Sprite> animations = m_sheet.atlas.allAnimations(); !animations.empty()) {
            files.push_back(
                {m_sheet.name + "/" + m_sheet.name + ".frames.tres", spriteFrames(animations)});
        }
        return files;
    }

private:
    std::string id(std::size_t index) const {
        return m_isFour ? godotText(std::to_string(index + 1)) : std::to_string(index + 1);
    }

    std::string resource(const std::string& type, const std::string& parts, std::size_t steps,
                         const std::string& body) const {
        return "[gd_resource type=" + godotText(type) + " load_steps=" + std::to_string(steps) +
               " format=" + (m_isFour ? "3" : "2") + "]\n; Written by atlas-packer.\n\n" + parts +
               "\n[resource]\n" + body;
    }

    std::string imageLink(std::size_t page, std::ptrdiff_t foldersUp) const {
        return "[ext_resource path=" +
               godotText(joined(Names(foldersUp, "../"), "") + m_sheet.imageOf(page)) +
               " type=" + (m_isFour ? R"("Texture2D")" : R"("Texture")") + " id=" + id(page) +
               "]\n";
    }

    std::string texture(const std::string& name) const {
        const Frame& frame = m_sheet.atlas.frames.at(name);
        std::string out = "resource_name = " + godotText(name) + "\natlas = ExtResource( " +
                          id(frame.page) + " )\nregion = " + godotRect(frame.rect) + "\nmargin = " +
                          godotRect(Rect::at(frame.offset, {frame.sourceSize.w - frame.rect.w,
                                                            frame.sourceSize.h - frame.rect.h})) +
                          "\n";
        if (const auto anchor = m_sheet.detailsOf(name).anchor) {
            const std::string point =
                "Vector2( " + decimal(anchor->x) + ", " + decimal(anchor->y) + " )";
            out += m_isFour ? "metadata/anchor = " + point + "\n"
                            : "__meta__ = {\n\"anchor\": " + point + "\n}\n";
        }
        return out;
    }

    std::string styleBox(const Frame& frame, Borders borders,
                         std::optional<Borders> padding) const {
        const auto sides = [](const std::string& key, Borders each) {
            return key + "left = " + decimal(each.left) + "\n" + key +
                   "top = " + decimal(each.top) + "\n" + key + "right = " + decimal(each.right) +
                   "\n" + key + "bottom = " + decimal(each.bottom) + "\n";
        };
        // Godot 4 has renamed the margins, and each version passes over the other's.
        return "texture = ExtResource( " + id(frame.page) +
               " )\nregion_rect = " + godotRect(frame.rect) + "\n" +
               (m_isFour ? "" : sides("margin_", borders)) + sides("texture_margin_", borders) +
               (padding ? sides("content_margin_", *padding) : "");
    }

    /// Godot 3 has one speed for an animation, so a longer frame is listed several times.
    static int beatOf(const Sprite& sprite) {
        constexpr int shortestBeat = 10;
        constexpr int mostBeatsInFrame = 100;
        int beat = 0;
        int longest = 0;
        for (std::size_t index = 0; index < sprite.frames.size(); ++index) {
            beat = std::gcd(beat, sprite.duration(index));
            longest = std::max(longest, sprite.duration(index));
        }
        return beat == longest ? beat : std::max({beat, shortestBeat, longest / mostBeatsInFrame});
    }

    std::string animation(const std::string& name, const Sprite& sprite,
                          const ByName<std::size_t>& textures) const {
        const Playback playback = sprite.playback();
        const bool loops = playback.plays == 0;
        const int beat = m_isFour ? sprite.duration(0) : beatOf(sprite);
        Names steps;
        for (int play = 0; play < (loops ? 1 : playback.plays); ++play) {
            for (const int index : playback.steps) {
                const std::string link =
                    "SubResource( " + id(textures.at(sprite.frames[index])) + " )";
                if (m_isFour) {
                    steps.push_back(
                        "{\"duration\": " + decimal(1.0 * sprite.duration(index) / beat) +
                        ", \"texture\": " + link + "}");
                } else {
                    steps.insert(steps.end(),
                                 std::max(1, (sprite.duration(index) + (beat / 2)) / beat), link);
                }
            }
        }
        return "{\n\"frames\": [ " + joined(steps) +
               " ],\n\"loop\": " + (loops ? "true" : "false") +
               ",\n\"name\": " + (m_isFour ? "&" : "") + godotText(name) +
               ",\n\"speed\": " + decimal(1000.0 / beat) + "\n}";
    }

    std::string spriteFrames(const ByName<Sprite>& animations) const {
        std::string parts;
        for (std::size_t page = 0; page < m_sheet.atlas.pages.size(); ++page) {
            parts += imageLink(page, 1);
        }
        ByName<std::size_t> textures;
        Names listed;
        for (const auto& [name, sprite] : animations) {
            for (const std::string& frame : sprite.frames) {
                if (const auto [entry, isNew] = textures.emplace(frame, textures.size()); isNew) {
                    parts += "\n[sub_resource type=\"AtlasTexture\" id=" + id(entry->second) +
                             "]\n" + texture(frame);
                }
            }
            listed.push_back(animation(name, sprite, textures));
        }
        return resource("SpriteFrames", parts, m_sheet.atlas.pages.size() + textures.size() + 1,
                        "animations = [ " + joined(listed) + " ]\n");
    }

    const Export& m_sheet;
    bool m_isFour;
};

} // namespace

NamedFiles writeGodot3(const Export& sheet) {
    return GodotWriter(sheet, 3).files();
}

NamedFiles writeGodot4(const Export& sheet) {
    return GodotWriter(sheet, 4).files();
}

} // namespace pr::packer
