#include "audio/mixer.h"
#include "formats/pack_file.h"
#include "importers/clip.h"
#include "model/scene.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <cmath>

namespace recordings_test {

using namespace pr;
using namespace pr::test;

namespace {

struct Heard {
    int hertz = 0;
    float left = 0;
    float right = 0;
};

/// The third second of a tune of two, so that it has looped.
Heard listen(const Scratch& in, bool asRecorded, int tempo) {
    Problems problems;
    audio::Mixer mixer;
    mixer.setBank(
        audio::decode({{"t", {SoundFile::Type::Vorbis, in.read("t.ogg")}}}, problems, asRecorded),
        asRecorded);
    mixer.setLoops({"t", tempo});
    std::vector<float> samples(std::size_t{2} * audio::sampleRate);
    for (int second = 0; second < 3; ++second) {
        mixer.render(samples);
    }
    Heard heard;
    for (std::size_t at = 2; at < samples.size(); at += 2) {
        heard.hertz += samples[at - 2] < 0 && samples[at] >= 0 ? 1 : 0;
        heard.left = std::max(heard.left, samples[at]);
        heard.right = std::max(heard.right, samples[at + 1]);
    }
    return heard;
}

} // namespace

class RecordingsTest : public QObject {
    Q_OBJECT

private slots:
    void recordedMusicKeepsItsPitchAndItsSides() {
        const Scratch in;
        in.writeTone("t.ogg", 2);
        const Heard kept = listen(in, true, 150);
        QVERIFY(std::abs(kept.hertz - 440) <= 3 && kept.left > 0.1 && kept.right < 0.01);
        const Heard quickened = listen(in, false, 150);
        QVERIFY(std::abs(quickened.hertz - 660) <= 4 && quickened.right > 0.05);
    }

    void anOggStaysCompressedInAPackAndAPage() {
        const Scratch in;
        in.newProject("p");
        in.run("raiders-editor --export p -o bare.raiders");
        in.run("raiders-editor --export p --web -o bare.html");
        in.writeTone("p/sounds/t.ogg", 30);
        in.replace("p/levels/first.json", "\"legend\"",
                   "\"settings\": {\"music\": \"t\"}, \"legend\"");
        QCOMPARE(in.run("raiders-editor --export p -o p.raiders").errors, "");
        QCOMPARE(in.run("raiders-editor --export p --web -o p.html").errors, "");
        const std::size_t tune = in.read("p/sounds/t.ogg").size();
        QVERIFY(in.read("p.raiders").size() < in.read("bare.raiders").size() + tune + 1000);
        QVERIFY(in.read("p.html").size() < in.read("bare.html").size() + (tune * 3 / 2));
        in.run("raiders-editor --new again --from p.raiders");
        QVERIFY(in.read("again/sounds/t.ogg") == in.read("p/sounds/t.ogg"));
    }

    void aGifShowsTheTicksThatWereAskedFor() {
        const Scratch in;
        const auto film = [&](const QString& options) {
            QFile::remove(in.path("a.gif"));
            in.run("raiders --level wave-1 --bot --gif a.gif " + options);
            Problems warnings;
            return packer::readClip(in.read("a.gif"), "a.gif", warnings);
        };
        const packer::Clip whole = film("--ticks 120");
        QCOMPARE(whole.frames.size(), 60U);
        QCOMPARE(std::reduce(whole.durations.begin(), whole.durations.end()), 2000);
        const packer::Clip end = film("--from 100 --ticks 20");
        QVERIFY(end.frames.size() == 10 && end.frames.front() == whole.frames[50] &&
                end.frames.front() != whole.frames[49]);

        // A few stars have the letters' colour.
        const Rect figures{0, 0, usualSceneSize.w, 14};
        const Image bare = film("--from 100 --ticks 20 --no-hud").frames.front();
        const auto lettersIn = [&](const Image& frame) {
            const Image line = frame.cropped(figures);
            return std::ranges::count_if(line.pixels(), [](Colour pixel) { return pixel.r > 220; });
        };
        QVERIFY(lettersIn(bare) < 10 && lettersIn(end.frames.front()) > 50);
    }
};

RAIDERS_TEST(RecordingsTest)

} // namespace recordings_test

#include "recordings_test.moc"
