#include "codecs/unicode.h"
#include "exporters/formats.h"

#include <set>

namespace pr::packer {
namespace {

constexpr const char* cTypes = R"(#ifndef ATLAS_PACKER_TYPES
#define ATLAS_PACKER_TYPES
typedef struct {
    const char *image;
    int w, h;
} AtlasPage;

typedef struct {
    const char *name;
    int page;
    int x, y, w, h; /* On the page. */
    int rotated;    /* If so, it lies there turned clockwise, h by w. */
    int ox, oy;     /* Where it stands in its source image, */
    int sw, sh;     /* and that image's size. */
    double anchor_x, anchor_y;    /* The pivot, as fractions of sw and sh; by default the centre. */
    int left, top, right, bottom; /* A nine-slice's borders, or else 0. */
} AtlasFrame;

typedef struct {
    int frame;
    int milliseconds;
} AtlasStep;

typedef struct {
    const char *name;
    int first_step, step_count;
    int plays; /* 0 is for ever. */
} AtlasAnimation;
#endif
)";

/// A question mark may start a trigraph.
std::string cText(const std::string& text) {
    return stringLiteral(text, "\"\\?", 8, true);
}

std::string cWord(const std::string& text) {
    std::string word;
    for (const unsigned char letter : text) {
        if (letter < 0x80 && std::isalnum(letter) != 0) {
            word += static_cast<char>(std::tolower(letter));
        } else if (!word.empty() && word.back() != '_') {
            word += '_';
        }
    }
    return word.ends_with('_') ? word.substr(0, word.size() - 1) : word;
}

std::string cRow(const std::string& name, std::initializer_list<double> numbers) {
    Names fields{cText(name)};
    std::ranges::transform(numbers, std::back_inserter(fields), decimal);
    return "    {" + joined(fields) + "},\n";
}

class CWriter {
public:
    explicit CWriter(const Export& sheet) : m_sheet(sheet), m_prefix(cWord(sheet.name)) {
        if (m_prefix.empty() || std::isdigit(m_prefix.front()) != 0) {
            m_prefix = cWord("atlas_" + m_prefix);
        }
        m_upper = io::upperCase(m_prefix);
    }

    std::string header() const {
        const Atlas& atlas = m_sheet.atlas;
        std::string pageRows;
        for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
            pageRows += cRow(m_sheet.imageOf(page),
                             {1.0 * atlas.pages[page].width(), 1.0 * atlas.pages[page].height()});
        }
        return "/* Written by atlas-packer. */\n#ifndef " + m_upper + "_ATLAS_H\n#define " +
               m_upper + "_ATLAS_H\n\n" + cTypes + "\n#define " + m_upper + "_SCALE " +
               decimal(atlas.scale) + "\n#define " + m_upper + "_PREMULTIPLIED " +
               (m_sheet.style.isPremultiplied ? "1" : "0") + "\n#define " + m_upper +
               "_PAGE_COUNT " + std::to_string(atlas.pages.size()) + "\n" +
               table("AtlasPage", "pages", pageRows) + frames() + animations() + "\n#endif\n";
    }

private:
    /// C has no empty arrays.
    std::string table(const std::string& type, const std::string& name,
                      const std::string& rows) const {
        return rows.empty() ? ""
                            : "\nstatic const " + type + " " + m_prefix + "_" + name + "[] = {\n" +
                                  rows + "};\n";
    }

    std::string indices(const std::string& kind, const Names& names) const {
        const std::string start = m_upper + "_" + kind + "_";
        std::set<std::string> taken{"COUNT"};
        std::map<std::string, int> copies;
        std::string out = "\nenum {\n";
        for (const std::string& name : names) {
            const std::string wanted = cWord(name).empty() ? "UNNAMED" : io::upperCase(cWord(name));
            std::string word = wanted;
            while (!taken.insert(word).second) {
                word = wanted + "_ALT" + std::to_string(++copies[wanted]);
            }
            out.append("    ").append(start).append(word).append(",\n");
        }
        return out + "    " + start + "COUNT\n};\n";
    }

    std::string frames() const {
        std::string rows;
        for (const auto& [name, frame] : m_sheet.atlas.frames) {
            const FrameDetails details = m_sheet.detailsOf(name);
            const PivotFraction anchor = details.anchor.value_or(PivotFraction{0.5, 0.5});
            const Borders sides = details.borders.value_or(Borders{});
            rows +=
                cRow(name, {1.0 * frame.page, 1.0 * frame.rect.x, 1.0 * frame.rect.y,
                            1.0 * frame.rect.w, 1.0 * frame.rect.h, frame.rotated ? 1.0 : 0.0,
                            1.0 * frame.offset.x, 1.0 * frame.offset.y, 1.0 * frame.sourceSize.w,
                            1.0 * frame.sourceSize.h, anchor.x, anchor.y, 1.0 * sides.left,
                            1.0 * sides.top, 1.0 * sides.right, 1.0 * sides.bottom});
        }
        return indices("FRAME", keysOf(m_sheet.atlas.frames)) + table("AtlasFrame", "frames", rows);
    }

    std::string animations() const {
        ByName<std::size_t> indexOf;
        for (const auto& [name, frame] : m_sheet.atlas.frames) {
            indexOf.emplace_hint(indexOf.end(), name, indexOf.size());
        }
        const ByName<Sprite> all = m_sheet.atlas.allAnimations();
        std::string steps;
        std::string rows;
        double count = 0;
        for (const auto& [name, sprite] : all) {
            const double first = count;
            const Playback playback = sprite.playback();
            for (const int index : playback.steps) {
                steps += "    {" + std::to_string(indexOf.at(sprite.frames[index])) + ", " +
                         std::to_string(sprite.duration(index)) + "},\n";
                ++count;
            }
            rows += cRow(name, {first, count - first, 1.0 * playback.plays});
        }
        return indices("ANIMATION", keysOf(all)) + table("AtlasStep", "steps", steps) +
               table("AtlasAnimation", "animations", rows);
    }

    const Export& m_sheet;
    std::string m_prefix;
    std::string m_upper;
};

} // namespace

NamedFiles writeCHeader(const Export& sheet) {
    sheet.requireNames(sheet.name + ".h", [](const std::string& name) {
        return name.find('\0') == std::string::npos ? "" : "it has a null character";
    });
    return {{sheet.name + ".h", CWriter(sheet).header()}};
}

} // namespace pr::packer
