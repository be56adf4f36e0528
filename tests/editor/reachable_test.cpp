#include "audio/voice.h"
#include "codecs/compression.h"
#include "codecs/sound_tags.h"
#include "codecs/zip_archive.h"
#include "disk/pack_files.h"
#include "export/project_folder.h"
#include "export/reachable.h"
#include "export/web_page.h"
#include "formats/plain_wave.h"
#include "model/bytes.h"
#include "modes/registry.h"
#include "sim/stage.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <cmath>

namespace reachable_test {

using namespace pr;
using namespace pr::test;

namespace {

std::vector<float> heard(const SoundFile& file, int seconds) {
    Problems none;
    audio::Voice voice(audio::decode({{"a", file}}, none).at("a"), false);
    std::vector<float> samples(std::size_t{1} * seconds * audio::sampleRate);
    for (std::size_t at = 0; at < samples.size(); at += 441) {
        voice.render(std::span(samples).subspan(at, 441));
    }
    return samples;
}

int crossingsIn(std::span<const float> samples) {
    int crossings = 0;
    for (std::size_t at = 1; at < samples.size(); ++at) {
        crossings += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
    }
    return crossings;
}

std::string toneWave(int seconds) {
    std::vector<float> samples(std::size_t{1} * seconds * audio::sampleRate);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        samples[at] = 0.3F * std::sin(static_cast<float>(at % 100) * 0.0628319F);
    }
    return io::writePlainWave(samples, audio::sampleRate);
}

} // namespace

/// An export holds what the game can reach, and nothing else of the designer's.
class ReachableTest : public QObject {
    Q_OBJECT

    Scratch m_in;

    QString allOf(const QString& pack) const {
        std::string text;
        for (const auto& [path, bytes] : io::readZip(m_in.read(pack), "")) {
            text += path + bytes;
        }
        return QString::fromLatin1(text);
    }

private slots:
    void initTestCase() {
        NEEDS_UNIX();
        m_in.newProject("p");
        m_in.write("p/levels/secret-level.json", m_in.read("p/levels/first.json"));
        m_in.write("p/library/secret-design.json", m_in.read("p/levels/first.json"));
        m_in.write("p/sprites/secret-sprite.png", gradient({5, 5}));
        m_in.write("p/sounds/secret-sound.wav", toneWave(1));
        m_in.write("p/sounds/hit.wav", toneWave(1) + "LIST" + asLittleEndian(10) + "secret-wav");
        m_in.write("p/sounds/pew.json", R"({"format": 1, "step": 9, "tracks": [
            {"wave": "sine", "notes": "A2", "idea": "secret-track"}]})");
        m_in.write("tone.wav", toneWave(2));
        QCOMPARE(
            m_in.run("oggenc --quiet --skeleton -a secret-artist tone.wav -o p/sounds/tune.ogg")
                .status,
            0);
        m_in.write("p/story/secret-story.json", R"({"format": 1, "scenes": {}})");
        m_in.write("p/story/tale.json",
                   R"({"format": 1, "scenes": {"opening": [{"text": "Go", "why": "secret-page"}],
            "before:secret-level": [{"text": "secret-scene", "picture": "secret-sprite"}]}})");
        m_in.replace("p/project.json", R"("levels")", R"("story": "tale", "levels")");
        m_in.replace("p/project.json", R"("title")",
                     R"("$schema": "/home/zoe/s.json", "todo": "secret-todo", "title")");
        m_in.replace("p/kinds.json", R"("grub": {)",
                     R"("secret-kind": {"role": "alien", "sprite": "secret-sprite"},
            "grub": {"hint": "secret-property", )");
        m_in.replace(
            "p/levels/first.json", R"("legend": {)",
            R"("settings": {"music": "tune", "fire_sound": "pew", "won_sound": "hit", "later": "secret-setting"},
                        "legend": {"?": "secret-kind", )");
    }

    void whatIsLeftOutIsSaidAndGone() {
        const Outcome lean = m_in.run("raiders-editor --export p -o lean.raiders");
        for (const char* line :
             {"levels in no campaign: \"secret-level\"", "kinds: \"secret-kind\"",
              "stories: \"secret-story\"", "\"secret-sprite\"", "sounds: \"secret-sound\"",
              "\"todo\"", "the tags of: \"hit\", \"tune\""}) {
            QVERIFY_CONTAINS(lean.out, line);
        }
        QCOMPARE(allOf("lean.raiders").count("secret"), 0);
        QCOMPARE(m_in.run("raiders-editor --export p --everything -o all.raiders").out.count('\n'),
                 1);
        for (const char* kept : {"level", "design", "sprite", "sound", "wav", "track", "artist",
                                 "story", "page", "scene", "todo", "kind", "property", "setting"}) {
            QVERIFY2(allOf("all.raiders").contains(QString("secret-") + kept), kept);
        }
        QVERIFY(!(allOf("all.raiders") + allOf("lean.raiders")).contains("/home/"));
    }

    void everyBundledLevelStaysAsItIs() {
        Pack lean = *bundledPack();
        editor::keepReachable(lean);
        QVERIFY(keysOf(lean.project.levels) == keysOf(bundledPack()->project.levels));
        for (const auto& [name, level] : lean.project.levels) {
            QVERIFY2(*sim::stageOf(lean, name) == *sim::stageOf(*bundledPack(), name),
                     name.c_str());
        }
    }

    void aSoundWithoutItsTagsSoundsTheSame() {
        NEEDS_UNIX();
        for (const auto& [file, type] :
             {std::pair("hit.wav", SoundFile::Type::Wave), {"tune.ogg", SoundFile::Type::Vorbis}}) {
            const SoundFile tagged{type, m_in.read(QString("p/sounds/") + file)};
            SoundFile bare = tagged;
            QVERIFY(io::dropTags(bare) && !io::dropTags(bare));
            QVERIFY(heard(bare, 3) == heard(tagged, 3) && crossingsIn(heard(bare, 1)) > 400);
            m_in.write(file, bare.bytes);
        }
        const Outcome checked = m_in.run("ogginfo tune.ogg");
        QVERIFY2(checked.status == 0 && !checked.out.contains("WARNING"), qPrintable(checked.out));
    }

    void eachPartOfAChainedOggKeepsItsPitch() {
        NEEDS_UNIX();
        m_in.run("oggenc --quiet --resample 22050 -t secret tone.wav -o slow.ogg");
        SoundFile chain{SoundFile::Type::Vorbis,
                        m_in.read("p/sounds/tune.ogg") + m_in.read("slow.ogg")};
        io::dropTags(chain);
        QCOMPARE(chain.bytes.find("secret"), std::string::npos);
        QVERIFY(std::abs(crossingsIn(heard(chain, 4)) - (4 * 441)) < 20);
    }

    void aLongRecordingGoesIntoAPageAsVorbis() {
        Pack pack = packOf({});
        pack.assets.sounds["long"] = {SoundFile::Type::Wave, toneWave(12)};
        pack.assets.sounds["short"] = {SoundFile::Type::Wave, toneWave(2)};
        editor::webPage(pack, "module");
        const SoundFile& tune = pack.assets.sounds.at("long");
        QVERIFY(tune.type == SoundFile::Type::Vorbis && tune.bytes.size() < toneWave(1).size());
        QCOMPARE(io::checkVorbis(tune), 12.0);
        QVERIFY(std::abs(crossingsIn(heard(tune, 12)) - (12 * 441)) < 5);
        QVERIFY(pack.assets.sounds.at("short").type == SoundFile::Type::Wave);
    }

    void aBadValueInAnyLevelOfAFormatOneProjectIsAnError() {
        editor::createProjectFolder(
            m_in.path("old"), editor::readFolder(SOURCE_DIR "/tests/fixtures/format-1/project"));
        m_in.write(
            "old/levels/unused.json",
            R"({"format": 1, "mode": "raiders", "settings": {"sky_colour": "navy"}, "layers": {}})");
        const Outcome outcome = m_in.run("raiders-editor --export old -o old.raiders");
        QVERIFY_CONTAINS(outcome.errors, "unused.json: settings.sky_colour: ");
        QVERIFY(outcome.status == 1 && outcome.errors.contains("navy"));
    }
};

RAIDERS_TEST(ReachableTest)

} // namespace reachable_test

#include "reachable_test.moc"
