#include "importers/sheet_readers.h"

#include <cmath>

namespace pr::packer {
namespace {

/// Sparrow gives the size as it is stored, and the source's corner from the picture's.
Frame sparrowFrame(const XmlElement& element) {
    const Size stored{element.rounded(element.has("w") ? "w" : "width"),
                      element.rounded(element.has("h") ? "h" : "height")};
    const bool rotated = element.textOf("rotated") == "true" || element.textOf("r") == "y";
    Frame frame{.rect = Rect::at({element.rounded("x"), element.rounded("y")},
                                 rotated ? stored.transposed() : stored),
                .rotated = rotated};
    // TexturePacker's "generic XML" has the same facts under shorter names.
    frame.offset = {element.rounded("oX", -element.number("frameX", 0)),
                    element.rounded("oY", -element.number("frameY", 0))};
    frame.sourceSize = {element.rounded("oW", element.number("frameWidth", 0)),
                        element.rounded("oH", element.number("frameHeight", 0))};
    if (frame.sourceSize.area() == 0) {
        frame.offset = {};
        frame.sourceSize = {std::max(frame.rect.w, 1), std::max(frame.rect.h, 1)};
    }
    // HaxeFlixel mirrors the whole source.
    frame.flip = {element.textOf("flipX") == "true", element.textOf("flipY") == "true"};
    frame.offset = frame.rect.empty() ? Point{}
                                      : flipped(Rect::at(frame.offset, frame.rect.size()),
                                                frame.sourceSize, frame.flip)
                                            .corner();
    return frame;
}

/// Starling takes 0,0 for no pivot, so a pivot there is written as a tiny number. That reads as 0.
double pivotOf(const XmlElement& element, const char* attribute) {
    constexpr double tiny = 0.001;
    const double pivot = element.number(attribute, 0);
    return std::abs(pivot) < tiny ? 0 : pivot;
}

} // namespace

std::string readSparrow(const SheetText& file, io::AtlasBuilder& builder) {
    const XmlElement root = parseXml(file.bytes, file.path);
    if (root.name != "TextureAtlas") {
        root.fail("<" + root.name.toStdString() +
                  "> is no sheet that is read: Sparrow's starts with <TextureAtlas>");
    }
    builder.addPage({root.where, root.textOf("imagePath")});
    builder.loaded().isPremultiplied = root.textOf("premultiplied") == "true";
    if (root.has("scale")) {
        builder.setScale(root.textOf("scale"), root.where);
    }
    // In Starling a pivot also holds for the later frames of its animation.
    std::map<std::string, PivotFraction> pivotsInPixels;
    for (const XmlElement& element : root.children) {
        if (element.name != "SubTexture" && element.name != "sprite") {
            builder.warn(element.where,
                         "<" + element.name.toStdString() + "> is left out: it is no frame");
            continue;
        }
        // We keep the name without the zeros that Starling needs as "source".
        const char* name = element.has("source") ? "source" : element.has("n") ? "n" : "name";
        io::ListedFrame listed{element.where.place, element.textOf(name), sparrowFrame(element)};
        if (listed.name.empty()) {
            element.fail("this frame has no name");
        }
        const Size size = listed.frame.sourceSize;
        const std::string stem =
            listed.name.substr(0, listed.name.find_last_not_of("0123456789") + 1);
        if (element.has("pivotX") || element.has("pivotY")) {
            pivotsInPixels[stem] = {pivotOf(element, "pivotX"), pivotOf(element, "pivotY")};
        }
        if (element.has("pX")) {
            listed.details.anchor = {element.number("pX"), element.number("pY", 0)};
        } else if (const auto pivot = pivotsInPixels.find(stem); pivot != pivotsInPixels.end()) {
            listed.details.anchor = {pivot->second.x / size.w, pivot->second.y / size.h};
        }
        builder.addFrame(listed);
    }
    return root.textOf("nextPage");
}

} // namespace pr::packer
