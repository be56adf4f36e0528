#include "desktop/files.h"
#include "importers/sheet_readers.h"

#include <QRegularExpression>

namespace pr::packer {
namespace {

/// A page or a region: a line with its name, and then lines of "key: value, value".
struct GdxBlock {
    Problem where;
    std::string name;
    bool isPage = false;
    /// With their lines.
    std::map<QString, std::pair<QString, int>> fields;

    QString text(const QString& key) const {
        return fields.contains(key) ? fields.at(key).first : QString();
    }

    /// Empty if the field is missing.
    std::vector<int> numbers(const QString& key, int count) const {
        std::vector<int> values;
        for (const QString& part : text(key).split(',', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            values.push_back(part.toInt(&isNumber));
            if (!isNumber || values.back() < -limits::coordinate ||
                values.back() > limits::coordinate) {
                values.clear();
                break;
            }
        }
        if (fields.contains(key) && std::ssize(values) != count) {
            throw Error(where.file, "line " + std::to_string(fields.at(key).second),
                        inQuotes(key.toStdString()) + " takes " + counted(count, "whole number") +
                            ", not " + inQuotes(text(key).toStdString()));
        }
        return values;
    }

    /// From the newer syntax's one field, or the older one's two.
    std::optional<Rect> rect(const QString& both, const QString& corner,
                             const QString& size) const {
        if (const std::vector<int> all = numbers(both, 4); !all.empty()) {
            return Rect{all[0], all[1], all[2], all[3]};
        }
        std::vector<int> at = numbers(corner, 2);
        at.resize(2);
        const std::vector<int> sides = numbers(size, 2);
        return sides.empty() ? std::nullopt : std::optional(Rect{at[0], at[1], sides[0], sides[1]});
    }

    /// libGDX's order is left, right, top, bottom, and -1 is for the side that `usual` has.
    std::optional<Borders> borders(const QString& key, Borders usual = {}) const {
        const std::vector<int> sides = numbers(key, 4);
        const auto side = [&](int index, int other) {
            return sides[index] == -1 ? other : sides[index];
        };
        return sides.empty() ? std::nullopt
                             : std::optional(Borders{side(0, usual.left), side(2, usual.top),
                                                     side(1, usual.right), side(3, usual.bottom)});
    }
};

const QStringList& gdxKeys() {
    static const QStringList keys = QString("size format filter repeat pma scale rotate xy orig "
                                            "offset index bounds offsets split pad")
                                        .split(' ');
    return keys;
}

std::vector<GdxBlock> gdxBlocks(const SheetText& file) {
    // The older syntax allows a colon in a name, and the newer one fields of the user's own.
    static const QRegularExpression wholeNumbers("^[-0-9, ]+$");
    std::vector<GdxBlock> blocks;
    bool startsPage = true;
    int number = 0;
    const QString all = io::qt(file.bytes).remove(QChar::ByteOrderMark);
    for (const QStringView view : QStringTokenizer(all, u'\n')) {
        const QString line = view.trimmed().toString();
        const QString key = line.section(':', 0, 0).trimmed();
        const QString value = line.section(':', 1).trimmed();
        ++number;
        if (line.isEmpty()) {
            startsPage = true;
        } else if (!startsPage && line.contains(':') &&
                   (gdxKeys().contains(key) || value.contains(wholeNumbers))) {
            blocks.back().fields[key] = {value, number};
        } else {
            blocks.push_back({{file.path, "line " + std::to_string(number)},
                              line.toStdString(),
                              std::exchange(startsPage, false)});
        }
        if (blocks.size() > limits::sprites + limits::pages) {
            throw Error(file.path, blocks.back().where.place,
                        "the atlas has more than " + theLimitOf(limits::sprites, "frames"));
        }
    }
    return blocks;
}

void addGdxPage(const GdxBlock& block, io::AtlasBuilder& builder) {
    const std::vector<int> size = block.numbers("size", 2);
    builder.addPage({block.where, block.name,
                     size.empty() ? std::nullopt : std::optional(Size{size[0], size[1]})});
    builder.loaded().isPremultiplied = block.text("pma") == "true";
    for (const char* key : {"format", "filter", "repeat"}) {
        const std::string value = block.text(key).remove(' ').replace(',', ", ").toStdString();
        if (!value.empty() &&
            builder.loaded().sampling.try_emplace(key, value).first->second != value) {
            builder.warn(block.where, "this page's " + std::string(key) +
                                          " is left out: an earlier page has another");
        }
    }
    if (block.fields.contains("scale")) {
        builder.setScale(block.text("scale").toStdString(), block.where);
    }
}

/// libGDX lets two regions have one name. Unless they are the same picture, the second needs
/// another.
std::string freeFrameName(const std::string& listed, Frame frame, const GdxBlock& block,
                          io::AtlasBuilder& builder) {
    const ByName<Frame>& frames = builder.loaded().atlas.frames;
    const auto first = frames.find(builder.frameName(listed));
    frame.page = static_cast<int>(builder.loaded().imageFiles.size()) - 1;
    const auto& extensions = builder.loaded().extensions;
    if (first == frames.end() || first->second == frame ||
        (extensions.contains(first->first) && !listed.ends_with(extensions.at(first->first)))) {
        return listed;
    }
    std::string name = first->first + " (" + block.where.place + ")";
    builder.warn(block.where, "a second region is named " + inQuotes(listed) +
                                  ", so outside libGDX it becomes " + inQuotes(name));
    return name;
}

void addGdxRegion(const GdxBlock& block, io::AtlasBuilder& builder) {
    const auto fail = [&](const std::string& cause) {
        return Error(block.where.file, block.where.place, inQuotes(block.name) + cause);
    };
    const auto bounds = block.rect("bounds", "xy", "size");
    if (!bounds || !(block.fields.contains("bounds") || block.fields.contains("xy"))) {
        throw fail(R"( has neither "bounds" nor "xy" and "size")");
    }
    const QString turn = block.text("rotate");
    if (!QStringList{"", "false", "0", "true", "90", "180", "270"}.contains(turn)) {
        throw fail(" is turned by " + inQuotes(turn.toStdString()) +
                   ", and only quarter turns are read");
    }
    Frame frame{.rect = *bounds,
                .sourceSize = bounds->size(),
                .isAnticlockwise = turn == "true" || turn == "90",
                .flip = {turn == "180", turn == "180"}};
    frame.rotated = frame.isAnticlockwise || turn == "270";
    if (const auto source = block.rect("offsets", "offset", "orig"); source && !source->empty()) {
        frame.sourceSize = source->size();
        frame.offset = {source->x, source->h - source->y - bounds->h};
    }
    const std::string index = block.text("index").toStdString();
    block.numbers("index", 1);
    const bool hasIndex = !index.empty() && index != "-1";
    const auto split = block.borders("split");
    const std::string name = builder.addFrame(
        {block.where.place,
         freeFrameName(hasIndex ? builder.frameName(block.name) + "_" + index : block.name, frame,
                       block, builder),
         frame,
         {.borders = split, .padding = block.borders("pad", split.value_or(Borders{}))}});
    builder.loaded().regions[name] = {block.name, hasIndex ? index : "-1"};
    for (const auto& [key, value] : block.fields) {
        if (!gdxKeys().contains(key)) {
            builder.warn(block.where, "the field " + inQuotes(key.toStdString()) + " is left out");
        }
    }
}

/// Whether a region only gives the one before it a place in its animation, as we list walk1.
bool isSecondName(const GdxBlock& block, const GdxBlock& before) {
    static const QRegularExpression number(R"(^[ _/(\[-]*\d+[\])]?(\.\w*)?$)");
    return block.text("index") != "-1" && before.text("index") == "-1" &&
           before.name.starts_with(block.name) &&
           io::qt(before.name.substr(block.name.size())).contains(number) &&
           std::ranges::all_of(gdxKeys(), [&](const QString& key) {
               return key == "index" || block.text(key) == before.text(key);
           });
}

} // namespace

std::string readGdx(const SheetText& file, io::AtlasBuilder& builder) {
    const std::vector<GdxBlock> blocks = gdxBlocks(file);
    if (blocks.size() < 2) {
        throw Error(file.path, "line 1",
                    "a libGDX atlas lists an image and then its frames, and this has none");
    }
    const GdxBlock* before = nullptr;
    for (const GdxBlock& block : blocks) {
        if (before && isSecondName(block, *before)) {
            builder.loaded().regions.erase(builder.frameName(before->name));
        } else {
            (block.isPage ? addGdxPage : addGdxRegion)(block, builder);
        }
        before = &block;
    }
    return {};
}

} // namespace pr::packer
