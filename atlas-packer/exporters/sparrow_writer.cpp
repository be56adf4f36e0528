#include "desktop/files.h"
#include "exporters/xml_file.h"

#include <QXmlStreamWriter>

#include <set>

namespace pr::packer {
namespace {

void writeSubTexture(QXmlStreamWriter& xml, const std::string& name, const std::string& source,
                     const Frame& frame, const FrameDetails& details) {
    const auto number = [&](const char* key, double value) {
        xml.writeAttribute(key, io::qt(decimal(value)));
    };
    xml.writeEmptyElement("SubTexture");
    xml.writeAttribute("name", io::qt(name));
    if (source != name) {
        xml.writeAttribute("source", io::qt(source));
    }
    number("x", frame.rect.x);
    number("y", frame.rect.y);
    number("width", frame.onSheet().w);
    number("height", frame.onSheet().h);
    if (frame.rect.size() != frame.sourceSize) {
        number("frameX", -frame.offset.x);
        number("frameY", -frame.offset.y);
        number("frameWidth", frame.sourceSize.w);
        number("frameHeight", frame.sourceSize.h);
    }
    if (frame.rotated) {
        xml.writeAttribute("rotated", "true");
    }
    if (details.anchor) {
        // A float is as exact as engines are, and keeps 7/25 of 25 from being 7.000000000000001.
        const auto pixels = [](double length) { return QString::number(length, 'g', 12); };
        // Starling takes 0,0 for no pivot, and then uses that of another frame.
        constexpr double nearlyZero = 0.0001;
        xml.writeAttribute("pivotX", *details.anchor == PivotFraction{}
                                         ? pixels(nearlyZero)
                                         : pixels(details.anchor->x * frame.sourceSize.w));
        xml.writeAttribute("pivotY", pixels(details.anchor->y * frame.sourceSize.h));
    }
}

/// Starling gives the pivot of a numbered frame to every frame without one whose name begins alike.
/// So those get a pivot of their own, at the corner, where Starling would otherwise have it.
ByName<FrameDetails> withOwnPivots(const Export& sheet) {
    std::set<std::string, std::less<>> stems;
    for (const auto& [name, details] : sheet.details) {
        const std::size_t length =
            std::max<std::size_t>(1, name.find_last_not_of("0123456789") + 1);
        if (details.anchor && length < name.size()) {
            stems.insert(name.substr(0, length));
        }
    }
    ByName<FrameDetails> all = sheet.details;
    for (const auto& [name, frame] : sheet.atlas.frames) {
        for (std::size_t length = 1; !stems.empty() && length <= name.size(); ++length) {
            if (stems.contains(std::string_view(name).substr(0, length)) && !all[name].anchor) {
                all[name].anchor = PivotFraction{};
            }
        }
    }
    return all;
}

/// Starling sorts an animation's frames as text. Where that would mix them up, their numbers get
/// leading zeros.
ByName<std::string> paddedNames(const Export& sheet) {
    const auto numberIn = [](const std::string& name) {
        const std::size_t last = name.find_last_of("0123456789");
        const std::size_t first = name.find_last_not_of("0123456789", last) + 1;
        return std::pair(first, last + 1 - first);
    };
    ByName<std::string> renamed;
    std::set<std::string> taken;
    for (const auto& [name, frames] : sheet.atlas.animations) {
        if (std::ranges::is_sorted(frames)) {
            continue;
        }
        std::size_t width = 0;
        for (const std::string& frame : frames) {
            width = std::max(width, numberIn(frame).second);
        }
        for (const std::string& frame : frames) {
            const auto [first, digits] = numberIn(frame);
            renamed[frame] = std::string(frame).insert(first, width - digits, '0');
            if (!taken.insert(renamed[frame]).second) {
                throw Error(sheet.name + ".xml", inQuotes(frame),
                            "another frame of " + inQuotes(name) +
                                " has its number; rename one of them");
            }
        }
    }
    return renamed;
}

NamedFiles writeTextureAtlas(const Export& sheet, const ByName<std::string>& renamed) {
    ByName<FrameDetails> details = withOwnPivots(sheet);
    return xmlFilePerPage(
        sheet, ".xml", [&](QXmlStreamWriter& xml, int page, const std::string& next) {
            xml.writeStartElement("TextureAtlas");
            xml.writeAttribute("imagePath", io::qt(sheet.imageOf(page)));
            if (sheet.atlas.scale != 1) {
                xml.writeAttribute("scale", io::qt(decimal(sheet.atlas.scale)));
            }
            if (sheet.style.isPremultiplied) {
                xml.writeAttribute("premultiplied", "true");
            }
            if (!next.empty()) {
                xml.writeAttribute("nextPage", io::qt(next));
            }
            for (const auto& [name, frame] : sheet.atlas.frames) {
                if (frame.page == page) {
                    writeSubTexture(xml, renamed.contains(name) ? renamed.at(name) : name, name,
                                    frame, details[name]);
                }
            }
        });
}

} // namespace

std::string findWrongSparrowAnimation(const Export& sheet) {
    for (const auto& [name, frames] : sheet.atlas.animations) {
        if (const auto early = std::ranges::is_sorted_until(frames); early != frames.end()) {
            return "Starling sorts an animation's frames as text, and so plays " +
                   inQuotes(*early) + " before " + inQuotes(*(early - 1)) +
                   "; for Starling, use --format starling";
        }
    }
    return {};
}

NamedFiles writeSparrow(const Export& sheet) {
    return writeTextureAtlas(sheet, {});
}

NamedFiles writeStarling(const Export& sheet) {
    return writeTextureAtlas(sheet, paddedNames(sheet));
}

} // namespace pr::packer
