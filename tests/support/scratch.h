#pragma once

#include "desktop/files.h"
#include "desktop/system.h"
#include "model/image.h"
#include "model/problem.h"
#include "model/random.h"
#include "model/value.h"
#include "player/saves/user_file.h"

#include <QTemporaryDir>
#include <QTest>

/// Fails, showing the text, unless it holds the part.
#define QVERIFY_CONTAINS(text, part)                                                               \
    QVERIFY2(pr::test::asText(text).contains(part), qPrintable(pr::test::asText(text)))

/// With patience for a busy machine, and for the sanitizers.
#define QVERIFY_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 90'000)
#define QCOMPARE_SOON(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 90'000)

/// For a test that needs Unix's tools, links, permissions or limits.
#define NEEDS_UNIX()                                                                               \
    if (pr::io::isWindows) {                                                                       \
        QSKIP("This needs Unix.");                                                                 \
    }

namespace pr::test {

struct Outcome {
    /// -1 for a crash.
    int status = -1;
    QString out;
    QString errors;

    Value json() const;
};

/// A folder for one test, with a space and Japanese in its path.
class Scratch {
public:
    Scratch();

    QString path(const QString& relative = {}) const;
    void write(const QString& relative, const std::string& bytes) const;
    void write(const QString& relative, const Image& image) const;
    /// A stereo Ogg Vorbis file, made by oggenc except on Windows: 440 Hz at the left, and silence
    /// at the right.
    void writeTone(const QString& relative, int seconds) const;
    std::string read(const QString& relative) const { return io::readFile(path(relative)); }
    Image image(const QString& relative) const;
    Value json(const QString& relative) const;
    bool has(const QString& relative) const;
    /// The file has the text.
    void replace(const QString& relative, const std::string& from, const std::string& to) const;
    /// One of the player's files, at this path.
    store::UserFile userFile(
        const QString& relative, store::UserFile::Notify notify = [](const std::string&) {}) const;
    /// A copy of the starter project.
    void newProject(const QString& relative) const;

    /// In this folder. Our own programs are found in the build.
    Outcome run(const QString& program, const QStringList& arguments) const;
    /// Arguments are parted by spaces.
    Outcome run(const QString& commandLine) const;

private:
    QTemporaryDir m_folder;
};

QString programPath(const QString& name);

/// Opaque, with no two pixels alike.
Image gradient(Size size, int seed = 0);
/// With transparent borders, holes and translucent pixels, or now and then nothing at all.
Image randomSprite(Random& random, int largestSide);
Image framed(const Image& image, Size canvas, Point at);

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

inline QString asText(const QString& text) {
    return text;
}
inline QString asText(const std::string& text) {
    return io::qt(text);
}

} // namespace pr::test
