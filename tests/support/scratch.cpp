#include "support/scratch.h"

#include "codecs/png_codec.h"
#include "codecs/vorbis_encoder.h"
#include "desktop/image_file.h"
#include "desktop/saving.h"
#include "disk/folder_storage.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "formats/json.h"
#include "formats/plain_wave.h"

#include <QProcess>
#include <cmath>
#include <numbers>

namespace pr::test {

Value Outcome::json() const {
    return io::parseJson(out.toStdString(), "output");
}

Scratch::Scratch() {
    QDir().mkpath(path());
}

QString Scratch::path(const QString& relative) const {
    return QDir::cleanPath(m_folder.filePath("my 作品/" + relative));
}

void Scratch::write(const QString& relative, const std::string& bytes) const {
    io::saveFile(path(relative), bytes);
}

void Scratch::write(const QString& relative, const Image& image) const {
    write(relative, io::encodePng(image, io::Effort::Fast, 1));
}

void Scratch::writeTone(const QString& relative, int seconds) const {
    constexpr int rate = 48'000;
    std::vector<float> samples;
    for (int frame = 0; frame < seconds * rate; ++frame) {
        samples.insert(
            samples.end(),
            {static_cast<float>(0.3 * std::sin(2 * std::numbers::pi * 440 * frame / rate)), 0});
    }
    const SoundFile wave{.bytes = io::writePlainWave(samples, rate, 2)};
    if (double allowed = seconds; io::isWindows) {
        write(relative, io::encodeVorbis(io::WaveFile(wave, allowed), rate, 2));
        return;
    }
    write("tone.tmp", wave.bytes);
    if (run("oggenc", {"--quiet", "tone.tmp", "-o", relative}).status != 0) {
        qFatal("oggenc has failed.");
    }
    QFile::remove(path("tone.tmp"));
}

Image Scratch::image(const QString& relative) const {
    return io::loadImage(path(relative));
}

Value Scratch::json(const QString& relative) const {
    return io::parseJson(read(relative), relative.toStdString());
}

bool Scratch::has(const QString& relative) const {
    return QFile::exists(path(relative));
}

void Scratch::replace(const QString& relative, const std::string& from,
                      const std::string& to) const {
    std::string text = read(relative);
    write(relative, text.replace(text.find(from), from.size(), to));
}

store::UserFile Scratch::userFile(const QString& relative, store::UserFile::Notify notify) const {
    const QFileInfo file(path(relative));
    return {std::make_shared<store::FolderStorage>(file.path()), file.fileName().toStdString(),
            std::move(notify)};
}

void Scratch::newProject(const QString& relative) const {
    editor::createProjectFolder(path(relative), editor::starterFiles("raiders", "Test"));
}

Outcome Scratch::run(const QString& program, const QStringList& arguments) const {
    constexpr int patienceMilliseconds = 900'000;
    QProcess process;
    process.setWorkingDirectory(path());
    process.start(programPath(program), arguments);
    const bool ended = process.waitForFinished(patienceMilliseconds) &&
                       process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Outcome Scratch::run(const QString& commandLine) const {
    const QStringList words = commandLine.split(' ');
    return run(words.front(), words.mid(1));
}

QString programPath(const QString& name) {
    // On Windows, the tests are put into the unzipped download.
    const QString ours = io::isWindows
                             ? QCoreApplication::applicationDirPath() + '/' + name + ".exe"
                             : BIN_DIR "/" + name;
    return QFile::exists(ours) ? ours : name;
}

Image gradient(Size size, int seed) {
    Image image(size);
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            image.at(x, y) = {std::uint8_t(x * 7), std::uint8_t(40 + (y * 5)),
                              std::uint8_t(seed * 13), 255};
        }
    }
    return image;
}

Image randomSprite(Random& random, int largestSide) {
    Image image({random.between(1, largestSide), random.between(1, largestSide)});
    const Point corner{random.below((image.width() + 1) / 2),
                       random.below((image.height() + 1) / 2)};
    const Rect body = Rect::between(corner.x, corner.y, random.between(corner.x, image.width()),
                                    random.between(corner.y + 1, image.height()));
    for (int y = body.y; y < body.bottom(); ++y) {
        for (int x = body.x; x < body.right(); ++x) {
            image.at(x, y) =
                Colour::rgb(random.below(1 << 24), random.oneIn(3) ? random.below(4) * 60 : 255);
        }
    }
    image.clearHiddenColour();
    return image;
}

Image framed(const Image& image, Size canvas, Point at) {
    Image result(canvas);
    result.paste(image, at);
    return result;
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace pr::test
