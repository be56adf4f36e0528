#include "desktop/files.h"
#include "exporters/formats.h"

#include <QUrl>

#include <set>

namespace pr::packer {
namespace {

/// Something that the style sheet can show: a frame, or an animation.
struct Entry {
    std::string name;
    std::string className;
    Sprite sprite;
    bool isAnimation = false;
};

/// A class cannot hold white space, and reads better without slashes.
std::string asClass(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c <= ' ' || c == '/'; }, '-');
    return text;
}

std::vector<Entry> entriesOf(const Atlas& atlas, const std::string& prefix) {
    std::vector<Entry> entries;
    for (const auto& [name, frame] : atlas.frames) {
        entries.push_back({name, "", {.frames = {name}}});
    }
    for (const auto& [name, sprite] : atlas.allAnimations()) {
        entries.push_back({name, "", sprite, true});
    }
    std::set<std::string> taken;
    for (Entry& entry : entries) {
        const std::string wanted = asClass(prefix + "-" + entry.name);
        entry.className = wanted;
        for (int copy = 2; !taken.insert(entry.className).second; ++copy) {
            entry.className = wanted + "--" + std::to_string(copy);
        }
    }
    return entries;
}

std::string identifier(std::string_view text) {
    std::string out;
    for (const unsigned char c : text) {
        const bool isLetter = c >= 0x80 || c == '_' || std::isalpha(c) != 0;
        if (isLetter || (!out.empty() && (c == '-' || std::isdigit(c) != 0))) {
            out += static_cast<char>(c);
        } else {
            out += '\\' + QByteArray::number(c, 16).toStdString() + ' ';
        }
    }
    return out;
}

std::string html(const std::string& text) {
    return io::qt(text).toHtmlEscaped().toStdString();
}

std::string url(const std::string& file) {
    return QUrl::toPercentEncoding(io::qt(file)).toStdString();
}

std::string px(int length) {
    return length == 0 ? "0" : std::to_string(length) + "px";
}

/// The element has the source's size; padding puts the trimmed frame in its place within it.
std::string declarations(const Frame& frame, const Export& sheet) {
    const Rect placed = Rect::at(frame.offset, frame.rect.size());
    return "width: " + px(placed.w) + "; height: " + px(placed.h) + "; padding: " +
           joined({px(placed.y), px(frame.sourceSize.w - placed.right()),
                   px(frame.sourceSize.h - placed.bottom()), px(placed.x)},
                  " ") +
           "; background-image: url(\"" + url(sheet.imageOf(frame.page)) +
           "\"); background-position: " + px(-frame.rect.x) + " " + px(-frame.rect.y) + ";";
}

std::string rules(const Entry& entry, const Export& sheet) {
    const Sprite& sprite = entry.sprite;
    const auto [cycle, plays] = sprite.playback();
    const auto show = [&](int index) {
        return declarations(sheet.atlas.frames.at(sprite.frames[index]), sheet);
    };
    const std::string id = identifier(entry.className);
    if (!entry.isAnimation) {
        return "." + id + " { " + show(0) + " }\n";
    }

    std::int64_t total = 0;
    for (const int index : cycle) {
        total += sprite.duration(index);
    }
    std::string out = "\n." + id + " { " + show(cycle.front()) + " animation: " + id + " " +
                      std::to_string(total) + "ms step-end " +
                      (plays == 0 ? "infinite" : std::to_string(plays) + " forwards") +
                      "; }\n@keyframes " + id + " {\n";
    std::int64_t elapsed = 0;
    for (const int index : cycle) {
        const double percent = 100.0 * static_cast<double>(elapsed) / static_cast<double>(total);
        out += "  " + QByteArray::number(percent, 'g', 8).toStdString() + "% { " + show(index) +
               " }\n";
        elapsed += sprite.duration(index);
    }
    return out + (plays == 0 ? "" : "  100% { " + show(cycle.back()) + " }\n") + "}\n";
}

/// A class for each frame and each animation.
std::string writeCss(const Export& sheet) {
    const std::vector<Entry> entries = entriesOf(sheet.atlas, sheet.name);
    Names selectors;
    std::string body;
    for (const Entry& entry : entries) {
        selectors.push_back("." + identifier(entry.className));
        body += rules(entry, sheet);
    }
    return "@charset \"UTF-8\";\n\n" + joined(selectors, ",\n") + R"( {
  display: inline-block;
  box-sizing: content-box;
  background-origin: content-box;
  background-clip: content-box;
  background-repeat: no-repeat;
  image-rendering: pixelated;
}

)" + body;
}

/// A page that shows every class of NAME.css.
std::string writePreview(const Atlas& atlas, const std::string& name) {
    std::string animations;
    std::string frames;
    for (const Entry& entry : entriesOf(atlas, name)) {
        (entry.isAnimation ? animations : frames) +=
            "<figure><div><span class=\"" + html(entry.className) + "\"></span></div><figcaption>" +
            html(entry.name) + "<code>" + html(entry.className) + "</code></figcaption></figure>\n";
    }
    const auto section = [](const std::string& title, const std::string& figures) {
        return figures.empty() ? ""
                               : "<h2>" + title + "</h2>\n<section>\n" + figures + "</section>\n";
    };
    return "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>" + html(name) +
           "</title>\n<link rel=\"stylesheet\" href=\"" + url(name + ".css") + R"(">
<style>
body { margin: 24px; background: #14122b; color: #c2c9e0; font: 14px system-ui, sans-serif; }
section { display: flex; flex-wrap: wrap; gap: 12px; }
figure { display: flex; flex-direction: column; margin: 0; padding: 8px; background: #24214a; }
figure div { flex: 1; display: grid; place-items: center; padding: 4px; zoom: var(--zoom, 1);
  background: repeating-conic-gradient(#3a3a6e 0 25%, #45457c 0 50%) 0 0 / 16px 16px; }
figcaption { margin-top: 6px; }
code { display: block; color: #7fe7f2; font-size: 12px; user-select: all; }
</style>
<h1>)" + html(name) +
           R"html(</h1>
<label>Zoom <input type="range" min="0.5" max="6" step="0.05" value="1"
  oninput="document.body.style.setProperty('--zoom', this.nextSibling.value = this.value)"
  ><output>1</output></label>
)html" + section("Animations", animations) +
           section("Frames", frames) + "</html>\n";
}

} // namespace

NamedFiles writeCssFiles(const Export& sheet) {
    return {{sheet.name + ".html", writePreview(sheet.atlas, sheet.name)},
            {sheet.name + ".css", writeCss(sheet)}};
}

} // namespace pr::packer
