#include "desktop/files.h"
#include "exporters/xml_file.h"

#include <QXmlStreamWriter>

#include <cmath>

// Format 3. The last page also holds the animations, as AnimationCache reads them: by then
// SpriteFrameCache has all their frames.

namespace pr::packer {
namespace {

void writePlistValue(QXmlStreamWriter& xml, const Value& value) {
    if (value.is<Object>()) {
        xml.writeStartElement("dict");
        for (const auto& [key, member] : value.as<Object>()) {
            xml.writeTextElement("key", io::qt(key));
            writePlistValue(xml, member);
        }
        xml.writeEndElement();
    } else if (value.is<List>()) {
        xml.writeStartElement("array");
        for (const Value& item : value.as<List>()) {
            writePlistValue(xml, item);
        }
        xml.writeEndElement();
    } else if (value.is<bool>()) {
        xml.writeEmptyElement(value.as<bool>() ? "true" : "false");
    } else if (value.is<double>()) {
        const double number = value.as<double>();
        xml.writeTextElement(number == std::floor(number) ? "integer" : "real",
                             io::qt(decimal(number)));
    } else {
        xml.writeTextElement("string", io::qt(value.as<std::string>()));
    }
}

std::string braces(double x, double y) {
    return "{" + decimal(x) + "," + decimal(y) + "}";
}

Object cocosFrameObject(const Frame& frame, const FrameDetails& details) {
    const Rect rect = frame.rect;
    const Size source = frame.sourceSize;
    Object object{
        {"aliases", List()},
        {"spriteOffset", braces(frame.offset.x + ((rect.w - source.w) / 2.0),
                                ((source.h - rect.h) / 2.0) - frame.offset.y)},
        {"spriteSize", braces(rect.w, rect.h)},
        {"spriteSourceSize", braces(source.w, source.h)},
        {"textureRect", "{" + braces(rect.x, rect.y) + "," + braces(rect.w, rect.h) + "}"},
        {"textureRotated", frame.rotated}};
    if (details.anchor) {
        object.emplace_back("anchor", braces(details.anchor->x, 1 - details.anchor->y));
    }
    return object;
}

Object cocosAnimations(const Atlas& atlas) {
    Object animations;
    for (const auto& [name, sprite] : atlas.allAnimations()) {
        List steps;
        const Playback playback = sprite.playback();
        for (const int index : playback.steps) {
            steps.emplace_back(Object{{"spriteframe", sprite.frames[index]},
                                      {"delayUnits", sprite.duration(index)}});
        }
        Object animation{{"delayPerUnit", 0.001}, {"frames", steps}};
        if (playback.plays > 0) {
            animation.emplace_back("loops", playback.plays);
        }
        animations.emplace_back(name, animation);
    }
    return animations;
}

Object cocosPage(const Export& sheet, int page, const std::string& next) {
    Object frames;
    for (const auto& [name, frame] : sheet.atlas.frames) {
        if (frame.page == page) {
            frames.emplace_back(name, cocosFrameObject(frame, sheet.detailsOf(name)));
        }
    }
    const Size size = sheet.atlas.pages[page].size();
    Object metadata{{"format", 3},
                    {"pixelFormat", "RGBA8888"},
                    {"premultiplyAlpha", sheet.style.isPremultiplied},
                    {"realTextureFileName", sheet.imageOf(page)},
                    {"size", braces(size.w, size.h)},
                    {"textureFileName", sheet.imageOf(page)}};
    if (!next.empty()) {
        metadata.emplace_back("nextPage", next);
    }
    Object root{{"frames", std::move(frames)}, {"metadata", metadata}};
    if (Object animations = next.empty() ? cocosAnimations(sheet.atlas) : Object();
        !animations.empty()) {
        List sheets;
        for (int each = 0; each <= page; ++each) {
            sheets.emplace_back(io::pageName(sheet.name, each) + ".plist");
        }
        root.emplace_back("animations", std::move(animations));
        root.emplace_back("properties", Object{{"format", 2}, {"spritesheets", sheets}});
    }
    return root;
}

} // namespace

NamedFiles writeCocos(const Export& sheet) {
    return xmlFilePerPage(
        sheet, ".plist", [&](QXmlStreamWriter& xml, int page, const std::string& next) {
            xml.writeDTD(
                R"(<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">)");
            xml.writeStartElement("plist");
            xml.writeAttribute("version", "1.0");
            writePlistValue(xml, cocosPage(sheet, page, next));
        });
}

} // namespace pr::packer
