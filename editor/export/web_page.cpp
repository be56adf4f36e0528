#include "export/web_page.h"

#include "audio/sound.h"
#include "codecs/compression.h"
#include "codecs/png_codec.h"
#include "codecs/wave_file.h"
#include "codecs/zip_archive.h"
#include "desktop/files.h"
#include "formats/base64.h"
#include "formats/bundle.h"
#include "formats/pack_file.h"
#include "formats/plain_wave.h"
#include "model/bytes.h"
#include "model/limits.h"
#include "modes/registry.h"
#include "picture/picture.h"
#include "run/challenge.h"
#include "run/replay_file.h"
#include "sim/stage.h"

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

std::string payloadOf(const Pack& pack, const std::string& packBytes,
                      const std::string& webPlayer) {
    constexpr int compressionLevel = 9;
    io::FileSet files = io::readZip(packBytes, "");
    double secondsLeft = limits::waveSeconds;
    std::int64_t soundBytes = 0;
    for (const auto& [name, sound] : pack.assets.sounds) {
        std::string& bytes = files.at(io::soundPath(name, sound));
        if (sound.type == SoundFile::Type::Wave) {
            const io::WaveFile wave(sound, secondsLeft);
            const int channels = pack.project.musicAsRecorded && wave.isStereo() ? 2 : 1;
            bytes = io::writePlainWave(wave.samples(audio::sampleRate, channels), audio::sampleRate,
                                       channels);
        }
        if ((soundBytes += std::ssize(bytes)) > limits::soundBytes) {
            throw Error(sound.origin, "",
                        "with this file the sounds of a page take more than " +
                            theLimitOfBytes(limits::soundBytes));
        }
    }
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
    const QString path = QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                         "/../share/pixel-raiders/player.wasm");
    if (!QFileInfo::exists(path)) {
        throw Error(path.toStdString(), "",
                    "this build has no web player; ./run build makes it, and CMake names the "
                    "packages that it needs");
    }
    return io::readFile(path);
}

std::string webPage(const Pack& pack, const std::string& packBytes, const std::string& webPlayer) {
    const std::string payload = payloadOf(pack, packBytes, webPlayer);
    // In one step, so that a title that holds "%2" stays as it is.
    return io::qt(io::readFile(QString(pageFolder) + "page.html"))
        .arg(io::qt(pack.project.title).toHtmlEscaped(), io::qt(pageScript()),
             io::qt(io::toBase64(io::encodePng(iconOf(pack)))), QString::number(payload.size()),
             io::qt(payload))
        .toStdString();
}

std::string webExportFor(const QString& path, std::string page) {
    if (io::extensionOf(path.toStdString()) == "zip") {
        return io::writeZip({{"index.html", std::move(page)}});
    }
    return page;
}

} // namespace pr::editor
