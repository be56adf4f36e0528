#include "document/sprite_import.h"

#include "document/scaling.h"
#include "importers/sheet_file.h"
#include "packer/collect.h"

#include <QDir>
#include <cmath>

namespace pr::editor {
namespace {

/// How the cells lie along one side of a sheet.
struct Ruler {
    int cell = 0;
    int margin = 0;
    int spacing = 0;
};

/// `isUsed` says of each column, or each row, whether it has a visible pixel.
Ruler guessRuler(const std::vector<bool>& isUsed) {
    const int length = static_cast<int>(isUsed.size());
    std::vector<Rect> runs;
    for (int at = 0; at < length; ++at) {
        if (isUsed[at] && at > 0 && isUsed[at - 1]) {
            ++runs.back().w;
        } else if (isUsed[at]) {
            runs.push_back({at, 0, 1, 1});
        }
    }
    if (runs.size() > 1) {
        const Ruler even{runs[0].w, runs[0].x, runs[1].x - runs[0].right()};
        const auto breaksStep = [&](Rect a, Rect b) {
            return b.w != even.cell || b.x - a.right() != even.spacing;
        };
        // With twice the margin between them, they are sprites centred in plain cells.
        if (std::ranges::adjacent_find(runs, breaksStep) == runs.end() &&
            even.spacing != 2 * even.margin && length - runs.back().right() == even.margin) {
            return even;
        }
    }
    for (int count = static_cast<int>(runs.size()); count > 1; --count) {
        const int cell = length / count;
        const auto isCut = [&](Rect run) { return run.x / cell != (run.right() - 1) / cell; };
        if (length % count == 0 && std::ranges::none_of(runs, isCut)) {
            return {cell};
        }
    }
    return {length};
}

/// "a" to "z", then "za" and so on: a final number would make the sprites one animation.
std::string letters(std::size_t index) {
    constexpr std::size_t alphabet = 26;
    return std::string(index / alphabet, 'z') + static_cast<char>('a' + (index % alphabet));
}

} // namespace

ImportedArt ImportedArt::read(const QStringList& paths, Problems& warnings) {
    ByName<Image> images;
    ByName<Sprite> described;
    Problems problems;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        const bool hasOwnFolder = info.isDir() || packer::hasSheetExtension(path.toStdString());
        const std::string prefix =
            hasOwnFolder
                ? io::toName(info.isDir() ? QDir(path).dirName() : info.completeBaseName()) + "/"
                : "";
        packer::Sources sources = packer::collect({path}, {.trim = false}, problems);
        ImportedArt part{.described = std::move(sources.described)};
        for (const auto& [name, source] : sources.images) {
            part.images[name] = source.picture.copy();
            if (images.contains(prefix + name)) {
                problems.push_back(
                    {source.origin, "", "two of the files would be " + inQuotes(prefix + name)});
            }
        }
        part.addPrefix(prefix);
        images.merge(part.images);
        described.merge(part.described);
    }
    throwIfErrors(problems);
    if (images.empty()) {
        throw Error(paths.value(0).toStdString(), "", "there is no picture in it");
    }
    append(warnings, problems);
    return {std::move(images), std::move(described)};
}

void ImportedArt::addPrefix(const std::string& prefix) {
    ImportedArt renamed;
    for (auto& [name, image] : images) {
        renamed.images[prefix + name] = std::move(image);
    }
    for (auto& [name, sprite] : described) {
        for (Names* names : {&sprite.frames, &sprite.damage}) {
            std::ranges::for_each(*names, [&](std::string& each) { each.insert(0, prefix); });
        }
        renamed.described[prefix + name] = std::move(sprite);
    }
    *this = std::move(renamed);
}

bool ImportedArt::mayHaveBackground() const {
    return std::ranges::any_of(images,
                               [](const auto& image) { return image.second.at(0, 0).a == 255; });
}

ImportedArt::Overview ImportedArt::overview() const {
    constexpr int mostShown = 64;
    const int count = std::min<int>(mostShown, std::ssize(images));
    if (count == 1) {
        return {images.begin()->second};
    }
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int side = limits::spriteSideInLevel / columns;
    std::vector<Image> shown;
    Size cell;
    for (auto image = images.begin(); std::ssize(shown) < count; ++image) {
        const Image& whole = image->second;
        const int parts = (std::max(whole.width(), whole.height()) + side - 1) / side;
        const Size size = shown.emplace_back(scaledBy(1, parts, whole)).size();
        cell = {std::max(cell.w, size.w), std::max(cell.h, size.h)};
    }
    Overview all{Image({columns * cell.w, (count + columns - 1) / columns * cell.h},
                       shown.front().at(0, 0))};
    for (int index = 0; index < count; ++index) {
        const Point corner{index % columns * cell.w, index / columns * cell.h};
        all.picture.paste(shown[index], corner);
        all.parts.push_back(shown[index].rect().moved(corner));
    }
    return all;
}

void requireSpriteSize(Size size, const std::string& file) {
    if (std::max(size.w, size.h) > limits::spriteSideInLevel) {
        throw Error(file, "",
                    "a picture of " + toText(size) + " is larger than " +
                        theLimitOf(limits::spriteSideInLevel, "pixels a side"));
    }
}

std::optional<Colour> guessBackground(const Image& image) {
    const auto count = std::ranges::count(image.pixels(), image.at(0, 0));
    return std::ranges::all_of(image.pixels(), [](Colour colour) { return colour.a == 255; }) &&
                   count > image.size().area() / 8 && count < image.size().area()
               ? std::optional(image.at(0, 0))
               : std::nullopt;
}

SheetCut guessCut(const Image& sheet) {
    SheetCut cut{.transparent = guessBackground(sheet)};
    const Image shown = withoutColour(sheet, cut.transparent);
    std::vector<bool> columns(sheet.width());
    std::vector<bool> rows(sheet.height());
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (shown.at(x, y).a != 0) {
                columns[x] = true;
                rows[y] = true;
            }
        }
    }
    const Ruler across = guessRuler(columns);
    const Ruler down = guessRuler(rows);
    const int margin = std::max(across.margin, down.margin);
    const auto side = [&](Ruler ruler, int length) {
        return ruler.cell == length ? std::max(1, length - (2 * margin)) : ruler.cell;
    };
    cut.grid = {{side(across, sheet.width()), side(down, sheet.height())},
                margin,
                std::max(across.spacing, down.spacing)};
    // Such long pieces of one row are rather the words of a logo.
    constexpr int flattestFrame = 4;
    if (down.cell == sheet.height() && across.cell < sheet.width() &&
        across.cell > flattestFrame * sheet.height()) {
        cut.grid = {sheet.size()};
        return cut;
    }
    // Anything thinner is rather a shot or a bar.
    constexpr int leastSquare = 8;
    if (cut.grid.cell == sheet.size() && sheet.height() >= leastSquare &&
        sheet.width() % sheet.height() == 0) {
        cut.grid.cell.w = sheet.height();
    }
    return cut;
}

Image withoutColour(Image image, std::optional<Colour> colour) {
    if (colour) {
        std::ranges::replace(image.pixels(), *colour, Colour{});
    }
    return image;
}

ByName<Image> cutSheet(const Image& sheet, const SheetCut& cut, const std::string& stem,
                       const std::string& file) {
    const Image shown = withoutColour(sheet, cut.transparent);
    std::map<int, std::vector<Image>> sprites;
    for (const Rect cell : packer::gridCells(shown, cut.grid, file)) {
        if (Image image = shown.cropped(cell); !image.opaqueBounds().empty()) {
            sprites[cut.byRows ? cell.y : static_cast<int>(sprites.size())].push_back(
                std::move(image));
        }
    }
    if (sprites.empty()) {
        throw Error(file, "", "the sheet has no visible pixel");
    }
    ByName<Image> images;
    std::size_t count = 0;
    for (const auto& [row, frames] : sprites) {
        const std::string name = sprites.size() == 1 ? stem : stem + "-" + letters(count++);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            images[frames.size() == 1 ? name : name + "_" + std::to_string(frame)] = frames[frame];
        }
    }
    return images;
}

} // namespace pr::editor
