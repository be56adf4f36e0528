#include "export/web_page.h"

#include "audio/sound.h"
#include "codecs/compression.h"
#include "codecs/png_codec.h"
#include "codecs/sound_tags.h"
#include "codecs/vorbis_encoder.h"
#include "codecs/wave_file.h"
#include "codecs/zip_archive.h"
#include "desktop/files.h"
#include "export/exporter.h"
#include "formats/base64.h"
#include "formats/bundle.h"
#include "formats/pack_file.h"
#include "formats/plain_wave.h"
#include "model/bytes.h"
#include "model/limits.h"
#include "model/shell.h"
#include "modes/registry.h"
#include "picture/picture.h"
#include "run/challenge.h"
#include "run/replay_file.h"
#include "sim/stage.h"
#include "words/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace pr::editor {
namespace {

constexpr const char* pageFolder = ":/page/";

std::string pageScript() {
    QStringList files = QDir(pageFolder).entryList({"*.js"});
    files.move(files.indexOf("main.js"), files.size() - 1);
    QString script;
    for (const QString& file : files) {
        script += io::qt(io::readFile(pageFolder + file));
    }
    return script
        .remove(QRegularExpression("^(import .*\n|export )", QRegularExpression::MultilineOption))
        .toStdString();
}

/// A short recording stays exact. A long one would make the page too large to load.
void convertForPage(SoundFile& sound, bool keepsStereo) {
    constexpr double longestPlainSeconds = 10;
    if (sound.type != SoundFile::Type::Wave) {
        io::dropTags(sound);
        return;
    }
    double secondsLeft = limits::waveSeconds;
    const io::WaveFile wave(sound, secondsLeft);
    const int channels = keepsStereo && wave.isStereo() ? 2 : 1;
    if (limits::waveSeconds - secondsLeft > longestPlainSeconds) {
        sound = {SoundFile::Type::Vorbis, io::encodeVorbis(wave, audio::sampleRate, channels),
                 sound.origin};
    } else {
        sound.bytes = io::writePlainWave(wave.samples(audio::sampleRate, channels),
                                         audio::sampleRate, channels);
    }
}

std::string payloadOf(Pack& pack, const std::string& webPlayer) {
    constexpr int compressionLevel = 9;
    for (auto& [name, sound] : pack.assets.sounds) {
        convertForPage(sound, pack.project.musicAsRecorded);
    }
    io::FileSet files = io::readZip(packBytes(pack), "");
    // A replay holds its level again, and a challenge only names it. One that is too long stays.
    for (const auto& demo : pack.demos) {
        Problems tooLong;
        attempt(tooLong, [&] {
            files.at(io::demoPath(demo.first)) =
                store::writeChallenge({"", store::readReplay(demo.second, "").segments.front()});
        });
    }
    return io::toBase64(io::compress(
        asLittleEndian(webPlayer.size()) + webPlayer + io::writeBundle(files), compressionLevel));
}

/// The first thing in the first level that is animated, or else anything there.
std::string mascotOf(const Pack& pack) {
    const auto stage = sim::stageOf(pack, pack.project.levelOrder().front());
    const auto rank = [](const sim::Shape& shape) {
        return std::pair(shape.mask.empty(), shape.timeline.size() == 1);
    };
    return std::ranges::min_element(stage->shapes, {}, rank)->name;
}

/// Square, with the sprite at a whole zoom.
Image iconOf(const Pack& pack) {
    constexpr int usualSide = 64;
    const Atlas& atlas = pack.assets.atlas;
    const Image sprite = atlas.cutOut(
        picture::cutsOf(atlas, pack.project.icon.empty() ? mascotOf(pack) : pack.project.icon)
            .front()
            .frame);
    const int longer = std::max(sprite.width(), sprite.height());
    const int zoom = std::max(1, usualSide / longer);
    Image icon({longer * zoom, longer * zoom});
    const Point corner{(longer - sprite.width()) * zoom / 2, (longer - sprite.height()) * zoom / 2};
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            icon.fill(Rect{x * zoom, y * zoom, zoom, zoom}.moved(corner), sprite.at(x, y));
        }
    }
    return icon;
}

/// The game's title, colours and words, as HTML.
ByName<std::string> pageWordsOf(const Project& project) {
    ByName<std::string> texts;
    for (const Saying& word : allWords()) {
        const Value* own = findKey(project.words, word.key);
        texts[word.key] = own ? own->as<std::string>() : word.text;
    }
    const Object shell = completeShell(project.shell);
    for (const char* key : {"background", "panel", "button", "text"}) {
        const std::string& colour = findKey(shell, key)->as<std::string>();
        texts[key] = colour.empty() ? "#000000" : colour;
    }
    texts["title"] = project.title;
    for (auto& [key, text] : texts) {
        text = io::qt(text).toHtmlEscaped().toStdString();
    }
    return texts;
}

bool isOurPage(std::string_view bytes) {
    constexpr std::size_t headBytes = 2000;
    return bytes.substr(0, headBytes).find(R"(<meta name="generator" content="Pixel Raiders">)") !=
           std::string_view::npos;
}

bool isWebExport(std::string_view bytes) {
    if (!bytes.starts_with("PK")) {
        return isOurPage(bytes);
    }
    const io::FileSet files = io::readZip(bytes, "");
    return files.size() == 1 && isOurPage(files.begin()->second);
}

} // namespace

io::OutputKind pageOutput() {
    return io::OutputKind::byBytes("a web page", isWebExport);
}

std::string loadWebPlayer() {
    const QString path = io::sharedFile("player.wasm");
    if (!QFileInfo::exists(path)) {
        throw Error(path.toStdString(), "",
                    "this build has no web player; ./run build makes it, and CMake names the "
                    "packages that it needs");
    }
    return io::readFile(path);
}

std::string webPage(Pack& pack, const std::string& webPlayer) {
    const std::string payload = payloadOf(pack, webPlayer);
    ByName<std::string> fillings = pageWordsOf(pack.project);
    fillings.insert({{"script", pageScript()},
                     {"icon", io::toBase64(io::encodePng(iconOf(pack)))},
                     {"length", std::to_string(payload.size())},
                     {"payload", payload}});
    // In one pass, so that a title that holds "{{script}}" stays as it is.
    const std::string frame = io::readFile(QString(pageFolder) + "page.html");
    std::string page;
    std::size_t done = 0;
    for (std::size_t open = 0; (open = frame.find("{{", done)) != std::string::npos;) {
        const std::size_t close = frame.find("}}", open);
        page +=
            frame.substr(done, open - done) + fillings.at(frame.substr(open + 2, close - open - 2));
        done = close + 2;
    }
    return page + frame.substr(done);
}

std::string webExportFor(const QString& path, std::string page) {
    if (io::extensionOf(path.toStdString()) == "zip") {
        return io::writeZip({{"index.html", std::move(page)}});
    }
    return page;
}

} // namespace pr::editor
