#include "editor/support/editor_driver.h"
#include "importers/clip.h"
#include "support/test_list.h"

#include <QCheckBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>

#include <numeric>

namespace gif_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

Image speckles() {
    Random random(1);
    Image image({64, 64});
    for (Colour& pixel : image.pixels()) {
        pixel = Colour::rgb(0x101830 + (0x0a0a08 * random.below(12)));
    }
    return image;
}

} // namespace

class GifTest : public QObject {
    Q_OBJECT

    Scratch m_in;

    Outcome film(const QString& options) {
        return m_in.run(("raiders game.raiders --gif a.gif --ticks 60 " + options).trimmed());
    }
    packer::Clip clip(const QString& file = "a.gif") {
        Problems warnings;
        return packer::readClip(m_in.read(file), "a.gif", warnings);
    }
    /// The limit that the last GIF just fails to meet.
    QString justTooLittle() {
        return "--max-mb " + QString::number(double(m_in.read("a.gif").size() - 1) / 1e6, 'f', 6);
    }

private slots:
    void initTestCase() {
        m_in.run("raiders-editor --new game --mode racer");
        m_in.write("game/sprites/speckles.png", speckles());
        Document document;
        document.open(m_in.path("game"));
        document.edit("", [](Project& project) {
            project.kinds.push_back(
                {"drift", "backdrop", {{"sprite", "speckles"}, {"speed_y", 90}}});
            Object& settings = project.levels.begin()->second.settings;
            setKey(settings, "backdrops", List{"drift"});
        });
        QVERIFY(document.save());
        QCOMPARE(m_in.run("raiders-editor --export game -o game.raiders").errors, "");
    }

    void aLimitThatIsMetChangesNoPixel() {
        QCOMPARE(film("").out, "");
        const std::size_t plainBytes = m_in.read("a.gif").size();
        const packer::Clip plain = clip();
        QVERIFY(film("--max-mb 1000").out.endsWith(" MB.\n"));
        QVERIFY(clip().frames == plain.frames && clip().durations == plain.durations);
        QVERIFY(m_in.read("a.gif").size() <= plainBytes);
        film("--max-mb 1000 --from 1");
        QVERIFY(clip().frames != plain.frames);
    }

    void theZoomGoesFirstThenTheRateThenTheLength() {
        film("--no-hud");
        const std::vector<Image> small = clip().frames;
        const QString large = "--no-hud --size 1280x720 ";
        film(large + "--max-mb 1000");
        QString said = film(large + justTooLittle()).out;
        QVERIFY_CONTAINS(said, "it has 640x360 pixels instead of 1280x720.");
        QCOMPARE(clip().frames.size(), small.size());
        QVERIFY(clip().frames == small);
        for (const int rate : {20, 15, 10}) {
            said = film(large + justTooLittle()).out;
            QVERIFY_CONTAINS(said, QString("and %1 pictures a second instead of 30.").arg(rate));
            const std::vector<int> durations = clip().durations;
            QCOMPARE(std::ssize(durations), rate);
            QCOMPARE(std::reduce(durations.begin(), durations.end()), 1000);
        }
        const std::size_t before = m_in.read("a.gif").size();
        said = film(large + justTooLittle()).out;
        QVERIFY_CONTAINS(said, "and 0.9 s instead of 1.0 s.");
        QVERIFY(clip().frames.size() == 9 && m_in.read("a.gif").size() < before);
    }

    void aWrongLimitIsRefused() {
        for (const char* limit : {"0", "3MB", "nan", "1001"}) {
            const Outcome outcome = film(QString("--max-mb ") + limit);
            QVERIFY_CONTAINS(outcome.errors, "--max-mb takes a number");
            QCOMPARE(outcome.status, 2);
        }
        QVERIFY_CONTAINS(m_in.run("raiders game.raiders --headless --max-mb 3").errors,
                         "goes with --gif");
    }

    void theEditorShowsTheSizeAndFitsALimit() {
        EditorDriver editor(m_in, "game");
        double usualLimit = 0;
        QString shown;
        editor.onDialog([&](QDialog& dialog) {
            auto* limit = dialog.findChild<QDoubleSpinBox*>("limit");
            usualLimit = dialog.findChild<QCheckBox*>("fitLimit")->isChecked() ? limit->value() : 0;
            limit->setValue(0.5);
            dialog.findChild<QDoubleSpinBox*>("seconds")->setValue(2);
            const auto* size = dialog.findChild<QLabel*>("fileSize");
            QVERIFY_SOON(size->text().contains("MB"));
            shown = size->text();
            editor.onFileDialog(m_in.path("fitted.gif"));
            dialog.accept();
        });
        editor.key("alt+f i");
        QVERIFY_SOON(m_in.has("fitted.gif"));
        QCOMPARE(usualLimit, 3.0);
        const std::size_t bytes = m_in.read("fitted.gif").size();
        QVERIFY(bytes <= 500'000 && clip("fitted.gif").frames.size() > 1);
        QVERIFY_CONTAINS(shown, QString::number(double(bytes) / 1e6, 'g', 3) + " MB. It would be");
    }
};

RAIDERS_DISPLAY_TEST(GifTest)

} // namespace gif_test

#include "gif_test.moc"
