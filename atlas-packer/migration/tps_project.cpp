#include "migration/tps_project.h"

#include "desktop/files.h"
#include "exporters/formats.h"
#include "migration/tps_value.h"
#include "packer/options.h"

#include <QVersionNumber>

#include <cmath>

namespace pr::packer {
namespace {

struct TpsFormat {
    const char* theirs;
    const char* ours;
};

constexpr std::array<TpsFormat, 7> tpsFormats{
    {{"json json-hash pixijs pixijs4 phaser-json-hash unity", "json-hash"},
     {"json-array phaser-json-array melonjs", "json-array"},
     {"phaser", "phaser"},
     {"libgdx spine", "gdx"},
     {"sparrow", "sparrow"},
     {"cocos2d cocos2d-x cocos2d-v2 cocos2d-js", "cocos"},
     {"css css-simple", "css"}}};

constexpr double farthestPivot = 100;

PivotFraction pivotOf(const TpsValue& value) {
    // Early versions choose among names such as BottomLeft.
    const QString text = io::qt(value.text("Center"));
    if (text.isEmpty() || !text.front().isLetter()) {
        const std::vector<double> axes = value.numbers(2, farthestPivot);
        return {axes[0], axes[1]};
    }
    return {text.contains("Left")    ? 0
            : text.contains("Right") ? 1
                                     : 0.5,
            text.contains("Top")      ? 0
            : text.contains("Bottom") ? 1
                                      : 0.5};
}

Rect rectOfTps(const TpsValue& value) {
    const std::vector<double> parts = value.numbers(4, limits::imageSide);
    const auto part = [&](int index) { return static_cast<int>(std::lround(parts[index])); };
    return {part(0), part(1), part(2), part(3)};
}

/// The path without its extension, of which ".pvr.ccz" counts as one.
std::string imageStemOf(const std::string& path) {
    const std::string stem = io::withoutExtension(path);
    return io::extensionOf(stem) == "pvr" ? io::withoutExtension(stem) : stem;
}

class TpsReader {
public:
    TpsReader(const TpsValue& root, const std::string& format)
        : m_root(root), m_sprites(root["globalSpriteSettings"]),
          m_layout(root["algorithmSettings"]), m_theirs(root["dataFormat"].text()),
          m_format(format.empty() ? formatForTps(m_theirs) : format) {}

    TpsProject read() {
        if (m_format.empty()) {
            m_root["dataFormat"].fail(
                "atlas-packer does not write the format " + inQuotes(m_theirs) +
                "; if the game can load another, give it with --format: " + joined(formatNames()));
        }
        readFormat();
        readInputs();
        readImageType();
        readLayout();
        readTrimming();
        readPictures();
        readSheets();
        return std::move(m_project);
    }

private:
    void set(const char* key, const Value& value) {
        if (std::ranges::find(allOptions(), key, &Option::key)->fallback != value) {
            setKey(m_project.options, key, value);
        }
    }

    void loseIf(bool isLost, const TpsValue& setting, const std::string& what) {
        if (isLost && hasRoom(m_project.losses, Severity::Warning)) {
            m_project.losses.push_back(setting.problem("does not carry over: " + what));
        }
    }

    bool holds(Format::Holds fact) const { return (formatNamed(m_format).holds & fact) != 0; }
    bool isJson() const { return std::string_view(formatNamed(m_format).extension) == ".json"; }

    void readFormat() {
        setKey(m_project.options, "format", m_format);
        loseIf(m_format == "css", m_root["dataFormat"],
               "the classes get our names, which the preview page shows");
        // TexturePacker never gives these engines an extension.
        const bool isAlwaysTrimmed =
            m_format == "gdx" || m_format == "sparrow" || m_format == "css";
        set("keep_extension", !m_root["trimSpriteNames"].flag() && !isAlwaysTrimmed);
        set("prefix_folders", m_root["prependSmartFolderName"].flag());
        if (const std::string path = m_root["textureSubPath"].text(); !path.empty()) {
            set("image_path", path);
        }
        if (m_format == "gdx") {
            const TpsValue filtering = m_root["libGdx"]["filtering"];
            const std::string filter = filtering["x"].text("Linear");
            set("filter", filter.starts_with("Nearest") ? "nearest" : "linear");
            loseIf(filter != filtering["y"].text("Linear") ||
                       (filter != "Linear" && filter != "Nearest"),
                   filtering, "there is one filter, and it has no mipmaps");
        }
        if (m_root["packNormalMaps"].flag()) {
            const std::string suffix = m_root["normalMapSuffix"].text();
            set("maps", suffix.empty() ? "_n" : suffix);
            for (const char* key : {"normalMapFilter", "normalMapSheetFileName"}) {
                loseIf(!m_root[key].text().empty(), m_root[key],
                       "maps and their sheet are known only by their suffix");
            }
        }
        const TpsValue key = m_root["contentProtection"]["key"];
        loseIf(!key.text().empty(), key, "the image is not encrypted");
    }

    void readInputs() {
        std::vector<TpsValue> files = m_root["fileList"].items();
        const auto lists = m_root["fileLists"].members();
        int listsInUse = 0;
        for (const auto& [name, list] : lists) {
            const std::vector<TpsValue> own = list["files"].items();
            listsInUse += own.empty() ? 0 : 1;
            m_listName = own.empty() ? m_listName : name;
            files.insert(files.end(), own.begin(), own.end());
            if (std::ssize(files) > limits::sprites) {
                break;
            }
        }
        if (files.empty() || std::ssize(files) > limits::sprites) {
            m_root.fail(files.empty() ? "the project lists no sprites"
                                      : "the project lists more than " +
                                            theLimitOf(limits::sprites, "files"));
        }
        if (listsInUse > 1 || m_root["multiPackMode"].text() != "MultiPackManual") {
            m_listName.clear();
        }
        loseIf(
            listsInUse > 1, m_root["fileLists"],
            "sprites are not assigned to pages by hand; for that, split the atlas in atlases.json");
        for (const TpsValue& file : files) {
            m_project.inputs.push_back({io::withSlashes(file.text()), file.problem("")});
        }
        for (const TpsValue& pattern : m_root["ignoreFileList"].items()) {
            // Their star also crosses folders, and our globs match at any depth.
            QString glob = io::qt(io::withSlashes(pattern.text()));
            glob = glob.startsWith("*/") ? glob.mid(2) : glob;
            m_project.excludes.push_back(glob.replace("*", "**").toStdString());
        }
        loseIf(!m_root["replaceList"].items().empty(), m_root["replaceList"],
               "frames keep their files' names");
    }

    void readImageType() {
        const TpsValue type = m_root["textureFormat"];
        const TpsValue pixels = m_root["outputFormat"];
        const std::string name = type.text("png");
        const bool isWebp = name == "webp" && (formatNamed(m_format).fails & Format::OnWebp) == 0;
        const bool isIndexed = name == "png8" || pixels.text() == "INDEXED";
        set("image", isWebp ? "webp" : "png");
        loseIf(!isWebp && name != "png" && name != "png8", type,
               "the image is a .png, not " + inQuotes(name));
        loseIf(!isIndexed && pixels.text("RGBA8888") != "RGBA8888", pixels,
               "the pixels are RGBA8888, not " + inQuotes(pixels.text()));
        const std::string alpha = m_root["alphaHandling"].text();
        set("bleed", alpha == "ReduceBorderArtifacts" || m_root["reduceBorderArtifacts"].flag());
        const bool isPremultiplied =
            alpha == "PremultiplyAlpha" || m_root["premultiplyAlpha"].flag();
        set("premultiply", isPremultiplied);
        set("own_blending", isPremultiplied);
        if (isIndexed) {
            constexpr int paletteSize = 256;
            const std::string dither = m_root["ditherType"].text();
            set("colours", paletteSize);
            set("dither", dither == "PngQuantMedium" || dither == "PngQuantHigh" ||
                              dither.starts_with("Floyd") || dither.starts_with("Atkinson"));
        } else if (isWebp) {
            constexpr int lossless = 101;
            const int quality = m_root["webpQualityLevel"].integer(lossless, 0, limits::coordinate);
            loseIf(quality < lossless && isPremultiplied, m_root["webpQualityLevel"],
                   "a premultiplied WebP is lossless");
            set("quality",
                quality < lossless && !isPremultiplied ? Value(std::max(quality, 1)) : Value());
        }
    }

    void readLayout() {
        const bool canTurn = formatNamed(m_format).turn != Format::Turn::Never &&
                             !m_theirs.starts_with("phaser") && !m_root["packNormalMaps"].flag();
        const bool isGrid = m_layout["algorithm"].text() == "Grid";
        set("rotate", m_root["allowRotation"].flag() && canTurn && !isGrid);
        set("grid", isGrid);
        const int padding = m_root["shapePadding"].integer(0, 0, widestMargin);
        // Frames that touch would bleed, and a lossy WebP needs even more to keep them apart. A
        // grid keeps its spacing, since its users count cells.
        const int leastExtrude = findKey(m_project.options, "quality") ? 2
                                 : padding == 0 && !isGrid             ? 1
                                                                       : 0;
        set("extrude", std::max(leastExtrude, m_sprites["extrude"].integer(0, 0, widestMargin)));
        set("padding", padding);
        const TpsValue constraints = m_layout["sizeConstraints"];
        set("pot", constraints.text() == "POT");
        const int align =
            std::max(1, m_layout["polygon"]["alignToGrid"].integer(1, 0, widestMargin));
        set("align", align);
        loseIf(constraints.text("POT") != "POT" && constraints.text() != "AnySize" &&
                   constraints.text() != "NPOT",
               constraints, "a page may be of any size");
        loseIf(m_layout["forceSquared"].flag(), m_layout["forceSquared"],
               "a page need not be square");
        loseIf(longestSide(m_root["fixedTextureSize"]) > 0, m_root["fixedTextureSize"],
               "a page is only as large as it has to be");
        loseIf(m_root["borderPadding"].integer(0, 0, limits::imageSide) > 0,
               m_root["borderPadding"], "frames may lie at the page's edge");
        loseIf(m_root["forceIdenticalLayout"].flag() && m_root["autoSDSettings"].items().size() > 1,
               m_root["forceIdenticalLayout"], "each scale has its own layout");
        const TpsValue mode = m_root["multiPackMode"];
        m_project.isMultipack =
            m_root["multiPack"].flag() || mode.text("MultiPackOff") != "MultiPackOff";
    }

    void readTrimming() {
        const TpsValue mode = m_sprites["trimMode"];
        set("trim", mode.text("Trim") != "None");
        loseIf(mode.text().starts_with("Crop"), mode,
               "a frame keeps the size of its source, and is only trimmed");
        loseIf(mode.text() == "Polygon", mode, "frames are rectangles");
        loseIf(mode.text() != "None" && m_sprites["trimThreshold"].integer(1, 0, 256) > 1,
               m_sprites["trimThreshold"], "faint pixels are not trimmed off");
        loseIf(m_sprites["heuristicMask"].flag(), m_sprites["heuristicMask"],
               "no background is guessed; give its colour as \"key\"");
        for (const auto& [setting, usual] : {std::pair(m_root["commonDivisorX"], 1),
                                             {m_root["commonDivisorY"], 1},
                                             {m_sprites["innerPadding"], 0}}) {
            loseIf(setting.integer(usual, 0, limits::imageSide) > usual, setting,
                   "sprites are not enlarged");
        }
    }

    bool hasPivots() const {
        // Before version 4.7, TexturePacker puts a pivot into its general JSON whatever the project
        // says.
        const auto version =
            QVersionNumber::fromString(io::qt(m_root["texturePackerVersion"].text()));
        const bool isForced =
            m_theirs.starts_with("json") && version < QVersionNumber(4, 7) &&
            (m_sprites["pivotPoint"].exists() || m_sprites["defaultPivotPoint"].exists());
        return holds(Format::Pivots) && (m_sprites["writePivotPoints"].flag() || isForced);
    }

    void readPictures() {
        const bool wantsPivots = hasPivots();
        const PivotFraction usual =
            pivotOf(m_sprites[m_sprites["defaultPivotPoint"].exists() ? "defaultPivotPoint"
                                                                      : "pivotPoint"]);
        if (wantsPivots) {
            set("pivot", List{usual.x, usual.y});
            // A PixiJS game that was given the general JSON has never seen these pivots.
            set("anchors", !isJson() || m_theirs.starts_with("pixijs") || m_theirs == "phaser" ||
                               m_format != formatForTps(m_theirs));
        }
        std::optional<TpsValue> last;
        TpsProject::Picture picture;
        for (const auto& [path, settings] : m_root["individualSpriteSettings"].members()) {
            if (std::exchange(last, settings) != settings) {
                picture = readPicture(settings, wantsPivots ? std::optional(usual) : std::nullopt);
            }
            picture.path = io::withSlashes(path);
            if (picture.pivot || picture.centre) {
                m_project.pictures.push_back(picture);
            }
        }
    }

    TpsProject::Picture readPicture(const TpsValue& settings, std::optional<PivotFraction> usual) {
        TpsProject::Picture picture{.where = settings.problem("")};
        if (usual && settings["pivotPoint"].exists() && pivotOf(settings["pivotPoint"]) != *usual) {
            picture.pivot = pivotOf(settings["pivotPoint"]);
        }
        if (settings["scale9Enabled"].flag() && !settings["scale9FromFile"].flag() &&
            holds(Format::NineSlices)) {
            picture.centre = rectOfTps(settings["scale9Borders"]);
            if (m_format == "gdx" && settings["scale9Paddings"].exists()) {
                picture.content = rectOfTps(settings["scale9Paddings"]);
            }
        }
        loseIf(settings["spriteScale"].number(1, 0, limits::coordinate) != 1,
               settings["spriteScale"], "a sprite has no scale of its own");
        return picture;
    }

    static int longestSide(const TpsValue& size) {
        return std::max(size["width"].integer(-1, -1, limits::coordinate),
                        size["height"].integer(-1, -1, limits::coordinate));
    }

    int maxSizeOf(const TpsValue& variant) {
        const TpsValue size =
            longestSide(m_root["fixedTextureSize"]) > 0  ? m_root["fixedTextureSize"]
            : longestSide(variant["maxTextureSize"]) > 0 ? variant["maxTextureSize"]
                                                         : m_root["maxTextureSize"];
        const int side = longestSide(size) > 0 ? std::min(longestSide(size), limits::imageSide)
                                               : Options().maxSize;
        loseIf(size["width"].text() != size["height"].text(), size,
               "either side may be " + std::to_string(side) + " long");
        return side;
    }

    std::string dataFile() {
        TpsValue main = m_root["dataFileName"];
        for (const auto& [kind, entry] : m_root["dataFileNames"].members()) {
            const TpsValue name = entry["name"];
            if (main.text().empty() || kind == "data") {
                loseIf(!main.text().empty(), main, inQuotes(main.text()) + " is not written");
                main = name;
            } else {
                loseIf(!name.text().empty(), name, inQuotes(name.text()) + " is not written");
            }
        }
        const std::string path = outputPath(main);
        if (path.empty()) {
            main.fail("the project names no data file; publish it once, and save it");
        }
        return m_format == formatForTps(m_theirs)
                   ? path
                   : io::withoutExtension(path) + formatNamed(m_format).extension;
    }

    std::string outputPath(const TpsValue& value) {
        const std::string path = io::withSlashes(value.text());
        loseIf(io::isAbsolute(path), value,
               "this path is of one machine, so the file goes beside the project");
        return io::isAbsolute(path) ? io::fileNameOf(path) : path;
    }

    void readSheets() {
        constexpr std::size_t mostVariants = 16;
        const std::string data = dataFile();
        const std::string named = outputPath(m_root["textureFileName"]);
        const std::string image = imageStemOf(named.empty() ? data : named);
        const bool needsNumber = m_project.isMultipack && image.find("{n") == std::string::npos;
        const std::string pageSuffix = '-' + (m_listName.empty() ? "{n}" : m_listName);
        const TpsValue variants = m_root["autoSDSettings"];
        std::vector<TpsValue> all = variants.items();
        if (all.size() > mostVariants) {
            variants.fail("there are more than " + theLimitOf(mostVariants, "variants"));
        }
        // The first versions list only the further variants, whose names replace a part of the main
        // one's.
        const TpsValue mainName = m_root["mainExtension"];
        if (all.empty() || mainName.exists()) {
            all.insert(all.begin(), m_root["mainVariant"]);
        }
        for (const TpsValue& variant : all) {
            const auto pathOf = [&](const std::string& path, const char* end) {
                const QString mark = io::qt(mainName.text().empty() ? "{v}" : mainName.text());
                QString whole = io::qt(path) + end;
                whole.replace(mark, io::qt(variant["extension"].text(mainName.text())));
                return io::cleanPath(
                    "./" + whole.chopped(whole.endsWith(end) ? qstrlen(end) : 0).toStdString());
            };
            addSheet({pathOf(image + (needsNumber ? pageSuffix : ""), ".png"), pathOf(data, "")},
                     variant);
        }
    }

    void addSheet(TpsProject::Sheet sheet, const TpsValue& variant) {
        sheet.scale = m_sprites["scale"].number(1, limits::leastScale, limits::mostScale) *
                      variant["scale"].number(1, limits::leastScale, limits::mostScale);
        sheet.maxSize = maxSizeOf(variant);
        const bool isSmooth = m_sprites["scaleMode"].text("Smooth") == "Smooth";
        loseIf(sheet.scale != 1 && isSmooth == (sheet.scale > 1), m_sprites["scaleMode"],
               "a scaled pixel is the mean of those that it covers, so enlarging repeats pixels");
        loseIf(!variant["spriteFilter"].text().empty(), variant["spriteFilter"],
               "a variant has all sprites; give it an \"exclude\"");
        const bool isRepeated =
            std::ranges::count(m_project.sheets, sheet.image, &TpsProject::Sheet::image) > 0;
        loseIf(isRepeated, variant, "this variant has an earlier one's files, so it is left out");
        if (!isRepeated) {
            m_project.sheets.push_back(std::move(sheet));
        }
    }

    TpsValue m_root;
    TpsValue m_sprites;
    TpsValue m_layout;
    std::string m_theirs;
    std::string m_format;
    /// Of the only sheet of a multipack that is assigned by hand. Its image is named after it.
    std::string m_listName;
    TpsProject m_project;
};

} // namespace

std::string formatForTps(const std::string& name) {
    const auto* found = std::ranges::find_if(tpsFormats, [&](const TpsFormat& format) {
        return std::ranges::count(split(format.theirs, ' '), name) > 0;
    });
    return found == tpsFormats.end() ? "" : found->ours;
}

TpsProject readTpsProject(const std::string& bytes, const std::string& file,
                          const std::string& format) {
    if (bytes.starts_with(std::string_view("\0\0\0\x1a\0T", 6))) {
        throw Error(
            file, "",
            "this is the binary project of TexturePacker 2; save it again with version 3 or later");
    }
    const XmlElement root = parseXml(bytes, file);
    if (root.name != "data" || root.children.empty() ||
        root.children.front().textOf("type") != "Settings") {
        root.fail("this is no TexturePacker project: expected <data> with its Settings");
    }
    return TpsReader(TpsValue(root.children.front()), format).read();
}

} // namespace pr::packer
