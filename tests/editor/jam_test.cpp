#include "codecs/gif_encoder.h"
#include "document/project_edits.h"
#include "document/relink.h"
#include "document/sound_edits.h"
#include "document/sound_effect.h"
#include "editor/support/editor_driver.h"
#include "fuzz/aseprite_file.h"
#include "importers/clip.h"
#include "support/test_list.h"

#include <QDialog>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace jam_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

constexpr Colour shipColour = Colour::rgb(0x12fe34);

Image onBlack(Size size, Colour colour) {
    Image image({size.w + 4, size.h + 4}, Colour::rgb(0));
    image.fill(Rect::at({2, 2}, size), colour);
    return image;
}

void accept(QDialog& dialog) {
    dialog.accept();
}

} // namespace

class JamTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<EditorDriver> m_editor;

    Document& document() { return m_editor->document(); }
    const Project& project() { return document().project(); }
    Value shared(const std::string& key) {
        const Value* value = findKey(sharedSettings(project(), "raiders"), key);
        return value ? *value : Value();
    }
    void openNew(const QString& options = {}) {
        m_in->run(("raiders-editor --new game " + options).trimmed());
        m_editor.emplace(*m_in, "game");
    }
    void dropOnField(const QString& field, const QString& file) {
        m_editor->drop(*m_editor->shown(field), {m_in->path(file)});
    }
    void exportWithDialog(const QString& keys, const QString& file) {
        m_editor->onDialog([this, file](QDialog& dialog) {
            m_editor->onFileDialog(m_in->path(file));
            dialog.accept();
        });
        m_editor->key(keys);
        QVERIFY_SOON(m_in->has(file));
    }
    QListWidget& problems() { return *m_editor->window().findChild<QListWidget*>("problems"); }

private slots:
    void init() { m_in.emplace(); }
    void cleanup() { m_editor.reset(); }

    void aWholeGameIsMadeWithoutTouchingAFile() {
        m_in->write("art/ship.png", onBlack({20, 12}, shipColour));
        m_in->write("art/logo.aseprite",
                    AsepriteFile({48, 20}).layer({}).cel({0, {1, 1}}, gradient({46, 18})).bytes());
        io::GifEncoder gif({12, 12});
        gif.add(onBlack({8, 8}, Colour::rgb(0xff00aa)), 10);
        gif.add(onBlack({8, 8}, Colour::rgb(0xaa00ff)), 20);
        m_in->write("art/blob.gif", gif.finish());
        m_in->writeTone("art/tune.ogg", 3);
        m_editor.emplace(*m_in, "");

        m_editor->key("ctrl+5");
        m_editor->type("gameTitle", "Blobs");
        m_editor->type("credits", "Music:Tone");
        m_editor->showTab("Screens");
        dropOnField("logo", "art/logo.aseprite");
        m_editor->showTab("The game");
        m_editor->onDialog(accept);
        dropOnField("cannon_sprite", "art/ship.png");
        QVERIFY_SOON(shared("cannon_sprite") == Value("ship"));
        dropOnField("music", "art/tune.ogg");

        m_editor->key("ctrl+2");
        m_editor->onDialog(accept);
        m_editor->drop(*m_editor->window().pixels().parentWidget(), {m_in->path("art/blob.gif")});
        QVERIFY_SOON(m_editor->window().spriteWorkspace().sprite().durations ==
                     (std::vector{100, 200}));
        m_editor->answer("Paint it as a new alien");
        for (int level = 0; level < 3; ++level) {
            m_editor->key(level == 0 ? "b" : "ctrl+n");
            m_editor->drag(m_editor->cell("formation", {2, 1}),
                           m_editor->cell("formation", {8, 1}));
        }
        QCOMPARE(levelsUsing(project(), "blob").size(), 3U);

        m_editor->onFileDialog(m_in->path("jam"));
        m_editor->key("ctrl+s");
        QVERIFY_SOON(m_in->has("jam/sounds/tune.ogg"));
        m_editor->onFileDialog(m_in->path("jam.html"));
        m_editor->key("alt+f w");
        QVERIFY_SOON(m_in->has("jam.html"));
        exportWithDialog("alt+f c", "cover.png");
        exportWithDialog("alt+f i", "jam.gif");

        QCOMPARE(m_in->run("raiders-editor --check jam").errors, "");
        QVERIFY(project().title == "Blobs" && project().logo == "logo" &&
                project().credits.front() == "Music:Tone");
        QVERIFY(shared("music") == Value("tune") && project().musicAsRecorded);
        QVERIFY(document().art().image("ship").at(0, 0).a == 0);
        const Image cover = m_in->image("cover.png");
        QVERIFY(cover.size() == (Size{1260, 1000}) &&
                std::ranges::count(cover.pixels(), gradient({46, 18}).at(9, 9)) > 0);
        Problems warnings;
        const packer::Clip film = packer::readClip(m_in->read("jam.gif"), "jam.gif", warnings);
        QVERIFY(film.frames.size() > 30 &&
                std::ranges::count(film.frames.front().pixels(), shipColour) == 240);
        // For the test that opens it in a browser.
        if (const QString copy = qEnvironmentVariable("RAIDERS_JAM_PAGE"); !copy.isEmpty()) {
            QVERIFY(QFile::copy(m_in->path("jam.html"), copy));
        }
    }

    void aLevelsValueIsResetOrMadeTheGames() {
        openNew();
        const auto useMenu = [&](const QString& keys) {
            const QWidget* button = m_editor->shown("speed menu");
            m_editor->click(button->mapToGlobal(button->rect().center()));
            m_editor->key(keys);
            m_editor->window().activateWindow();
        };
        m_editor->type("speed", "70");
        useMenu("a");
        QVERIFY(shared("speed") == Value(70) && m_editor->workspace().level().settings.empty());
        m_editor->type("speed", "56");
        QVERIFY(m_editor->workspace().level().settings == (Object{{"speed", 56}}));
        useMenu("r");
        QVERIFY(m_editor->workspace().level().settings.empty());
        m_editor->key("ctrl+5");
        m_editor->choose("cross_sprite", "swift");
        QVERIFY(shared("cross_sprite") == Value("aliens/swift"));
    }

    void movedArtIsRelinkedInTwoActions() {
        m_in->newProject("game");
        m_in->writeTone("game/sounds/old/t.ogg", 1);
        m_in->replace("game/levels/first.json", "\"legend\"",
                      "\"settings\": {\"music\": \"old/t\"}, \"legend\"");
        m_editor.emplace(*m_in, "game");
        const Project before = project();
        QDir folder(m_in->path("game"));
        folder.mkpath("sprites/new");
        QVERIFY(folder.rename("sprites/aliens", "sprites/new/foes") &&
                folder.rename("sounds/old", "sounds/music"));
        for (const QString name : {"brick", "brick_arch", "steel"}) {
            QVERIFY(
                folder.rename("sprites/blocks/" + name + ".png", "sprites/new/" + name + ".png"));
        }
        document().catchUp();
        QVERIFY_SOON(problems().count() > 8);

        m_editor->onDialog([&](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        m_editor->answer("Relink moved files…");
        QCOMPARE_SOON(problems().item(0)->text(), "No problems found.");
        m_editor->xdotool(
            QString("windowfocus --sync %1 key ctrl+z").arg(m_editor->window().winId()));
        QVERIFY(project() == before && !document().isModified());
        m_editor->key("ctrl+y ctrl+s");
        QCOMPARE(m_in->run("raiders-editor --check game").errors, "");
    }

    void aWhollyNewNameIsRelinkedIfNothingElseIsUnused() {
        m_in->newProject("game");
        QVERIFY(QDir(m_in->path("game/sprites")).rename("blocks/steel.png", "iron.png"));
        m_editor.emplace(*m_in, "game");
        const auto found = [&] {
            return findRelinks(project(), *document().assets(), document().art().described());
        };
        QVERIFY(found() == (std::vector<Relink>{{false, "blocks/steel", "iron"}}));
        m_in->write("game/sprites/tin.png", gradient({4, 4}));
        document().catchUp();
        QVERIFY(found().empty());
    }

    void aProblemLeadsToItsField() {
        openNew();
        const auto fieldOfProblem = [&](const std::function<void(Project&)>& spoil) {
            document().edit("", spoil);
            std::ignore = QTest::qWaitFor(
                [&] {
                    return problems().count() > 0 && problems().item(0)->text().contains("nothing");
                },
                60'000);
            m_editor->click(problems().viewport()->mapToGlobal(QPoint(30, 10)));
            QTest::qWait(200);
            const QWidget* field = QApplication::focusWidget();
            QString name = field && !field->visibleRegion().isEmpty() ? field->objectName() : "";
            document().history().undo();
            std::ignore = QTest::qWaitFor(
                [&] { return !problems().item(0)->text().contains("nothing"); }, 60'000);
            return name;
        };
        QCOMPARE(fieldOfProblem([](Project& all) {
                     all.levels.at("first").settings = {{"won_sound", "nothing"}};
                 }),
                 "won_sound");
        QCOMPARE(fieldOfProblem(
                     [](Project& all) { setKey(all.kinds[1].properties, "sprite", "nothing"); }),
                 "sprite");
        QCOMPARE(fieldOfProblem([](Project& all) { all.logo = "nothing"; }), "logo");
        QCOMPARE(fieldOfProblem([](Project& all) {
                     all.settings = {{"raiders", Object{{"music", "nothing"}}}};
                 }),
                 "music");
    }

    void aBrokenOrMislabelledFileChangesNothing() {
        openNew();
        m_in->writeTone("good.ogg", 1);
        m_in->write("ogg.wav", m_in->read("good.ogg"));
        m_in->write("cut.ogg", m_in->read("good.ogg").substr(0, 2000));
        m_in->write("cut.wav",
                    io::readFile(SOURCE_DIR "/tests/cases/short-wavs/blip8000.wav").substr(0, 300));
        m_in->write("tune.mp3", "ID3");
        m_in->write("text.png", "no picture");
        m_in->write(
            "cut.aseprite",
            AsepriteFile({8, 8}).layer({}).cel({}, gradient({8, 8})).bytes().substr(0, 170));
        m_editor->key("ctrl+5");
        for (const auto& [field, file] : {std::pair("music", "ogg.wav"),
                                          {"music", "cut.ogg"},
                                          {"music", "cut.wav"},
                                          {"music", "tune.mp3"},
                                          {"music", "text.png"},
                                          {"icon", "text.png"},
                                          {"icon", "cut.aseprite"},
                                          {"icon", "good.ogg"}}) {
            dropOnField(field, file);
            QVERIFY_CONTAINS(m_editor->notice("error"), file);
            QVERIFY(!document().isModified());
        }
    }

    void anEffectIsMadeFromAPresetAndSliders() {
        openNew();
        m_editor->key("ctrl+4");
        m_editor->answer("Coin");
        const QSlider* slide = m_editor->shown<QSlider>("Slide");
        m_editor->click(slide->mapToGlobal(QPoint(slide->width() - 20, slide->height() / 2)));
        const SoundEffect made = SoundEffect::of(document().assets()->sounds.at("coin")).value();
        QVERIFY(made.jump == 5 && made.slide > 0);

        QCOMPARE(replaceSound(document(), "builtin:kill", made.file()), "kill");
        renameSound(document(), "kill", "pop");
        QVERIFY(shared("kill_sound") == Value("pop"));
        QVERIFY_CONTAINS(errorOf([&] { removeSound(document(), "pop"); }), "it is used by");
        m_editor->key("ctrl+s");
        QVERIFY(io::listFiles(m_in->path("game/sounds")) == (QStringList{"coin.json", "pop.json"}));
        document().history().setIndex(0);
        m_editor->key("ctrl+s");
        QVERIFY(io::listFiles(m_in->path("game/sounds")).isEmpty());
    }

    void everyVariationOfAPresetCanBeEditedAgain() {
        Random random(4);
        for (int round = 0; round < 200; ++round) {
            const SoundEffect effect =
                effectPresets()[round % effectPresets().size()].variation(random);
            QVERIFY(SoundEffect::of(effect.file()) == effect);
        }
    }

    void barriersShapeThemselves() {
        openNew();
        const QStringList drawnByHand = m_editor->picture("barrier");
        m_editor->pick("brick");
        m_editor->key("p");
        m_editor->drag(m_editor->cell("barrier", {0, 0}), m_editor->cell("barrier", {5, 3}));
        QCOMPARE(m_editor->picture("barrier"),
                 (QStringList{"sbbbbS", "bbbbbb", "bbbbbb", "bbbbbb"}));
        m_editor->key("e");
        m_editor->drag(m_editor->cell("barrier", {2, 3}), m_editor->cell("barrier", {3, 3}));
        QCOMPARE(m_editor->picture("barrier"), drawnByHand);

        const auto centre = [&] {
            return m_editor->workspace().grid().bounds(m_editor->workspace().grid().at[1]).centre();
        };
        const Point before = centre();
        m_editor->type("cell width", "13");
        QVERIFY(m_editor->workspace().grid().cell.w == 13 && centre() == before);
    }

    void aSecondStartMovesTheFirst() {
        openNew("--mode snake");
        m_editor->pick("start");
        m_editor->drag(m_editor->cell("board", {1, 1}), m_editor->cell("board", {4, 1}));
        const Level& level = m_editor->workspace().level();
        const char32_t start = level.layers.at("board").front().keyAt({4, 1});
        QVERIFY(level.legend.at(start).kind == "start" &&
                m_editor->rows("board").join("").count(QChar(start)) == 1);
    }

    void aLevelIsPaintedWithTheKeyboardAlone() {
        openNew();
        m_editor->key("2 Down Down Down Down Return Right");
        m_editor->xdotool("keydown Return key Right key Right keyup Return");
        const char kind = project().kinds[1].name.front();
        QCOMPARE(m_editor->picture("formation")[3], QString(4, kind) + ".......");
    }
};

RAIDERS_DISPLAY_TEST(JamTest)

} // namespace jam_test

#include "jam_test.moc"
