#include "desktop/image_file.h"
#include "document/music.h"
#include "document/project_edits.h"
#include "document/sprite_import.h"
#include "editor/support/editor_driver.h"
#include "model/limits.h"
#include "modes/registry.h"
#include "support/test_list.h"
#include "window/help/manual_view.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QStringListModel>
#include <QTextBlock>

#include "window/widgets/fields.h"

namespace first_steps_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

bool mayPress(const QDialog& dialog, QDialogButtonBox::StandardButton button) {
    return dialog.findChild<QDialogButtonBox*>()->button(button)->isEnabled();
}

/// Of every piece of the page that is shown.
std::vector<QTextCharFormat> formatsOf(const QTextBrowser& view) {
    std::vector<QTextCharFormat> formats;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            formats.push_back(range.format);
        }
    }
    return formats;
}

} // namespace

/// What a newcomer meets who brings art and sound of their own.
class FirstStepsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<EditorDriver> m_editor;

private slots:
    void init() {
        m_in.emplace();
        m_in->newProject("game");
    }
    void cleanup() { m_editor.reset(); }

    void aSpriteThatIsFarTooLargeGetsAWarning_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<int>("side");
        QTest::newRow("life icon") << "life_sprite" << 48;
        QTest::newRow("shot") << "shot_sprite" << 96;
        QTest::newRow("ship") << "cannon_sprite" << 128;
    }

    void aSpriteThatIsFarTooLargeGetsAWarning() {
        QFETCH(const QString, key);
        QFETCH(const int, side);
        m_in->replace("game/levels/first.json", "\"legend\"",
                      R"("settings": {")" + key.toStdString() + R"(": "mine"}, "legend")");
        m_in->write("game/sprites/mine.png", framed(gradient({8, side}), {500, 500}, {246, 200}));
        QCOMPARE(m_in->run("raiders-editor --check game").errors, "");
        m_in->write("game/sprites/mine.png", gradient({8, side + 1}));
        QVERIFY_CONTAINS(m_in->run("raiders-editor --check game").errors,
                         "settings." + key + ": warning: the sprite \"mine\" covers 8x");
    }

    void aLargeSpriteThatTheWholeGameUsesGetsOneWarning() {
        m_in->write("game/levels/second.json", m_in->read("game/levels/first.json"));
        m_in->write("game/sprites/mine.png", gradient({8, 49}));
        m_in->replace("game/project.json", "\"campaigns\"",
                      R"("settings": {"raiders": {"life_sprite": "mine"}}, "campaigns")");
        const QString errors = m_in->run("raiders-editor --check game").errors;
        QVERIFY_CONTAINS(errors, "project.json: settings.raiders.life_sprite: warning: the sprite");
        QCOMPARE(errors.count("covers 8x49"), 1);
    }

    void aFontFilePastTheLimitIsRefused() {
        m_in->write("huge.ttf", "font");
        QVERIFY(QFile::resize(m_in->path("huge.ttf"), limits::fontFileBytes + 1));
        m_editor.emplace(*m_in, "game");
        m_editor->key("ctrl+5");
        m_editor->showTab("Screens");
        m_editor->drop(*m_editor->shown("font"), {m_in->path("huge.ttf")});
        QVERIFY_SOON(m_editor->notice("error").contains("limit of 64"));
    }

    void aPaintedSpriteThatIsLargerThanTheScreenGetsAWarning() {
        m_in->write("game/sprites/mine.png", gradient({20, 400}));
        m_in->replace("game/kinds.json", "\"aliens/grub\"", "\"mine\"");
        QVERIFY_CONTAINS(m_in->run("raiders-editor --export game -o a.raiders").errors,
                         "kinds.grub: warning: the sprite \"mine\" covers 20x400 pixels");
    }

    void theFirstSaveTakesAnEmptyFolderAndNoOther() {
        QVERIFY(QDir().mkpath(m_in->path("empty/.git")));
        m_editor.emplace(*m_in, "");
        m_editor->onDialog([this](QDialog& dialog) {
            auto* path = dialog.findChild<QLineEdit*>();
            path->setText(m_in->path("game"));
            const bool takesAFullOne = mayPress(dialog, QDialogButtonBox::Save);
            path->setText('"' + m_in->path("empty/") + '"');
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(!takesAFullOne);
        });
        m_editor->key("ctrl+s");
        QVERIFY_SOON(m_in->has("empty/project.json"));
        QCOMPARE(m_editor->document().project().title, "empty");
    }

    void theMusicListHoldsOnlyMusic() {
        m_in->writeTone("game/sounds/tune.ogg", 5);
        for (const QString name : {"pew", "loop", "music/sting"}) {
            m_in->writeTone("game/sounds/" + name + ".ogg", 1);
        }
        m_in->replace("game/levels/first.json", "\"legend\"",
                      R"("settings": {"music": "loop"}, "legend")");
        m_editor.emplace(*m_in, "game");
        m_editor->key("ctrl+5");
        const auto* box = m_editor->shown<QComboBox>(musicKey);
        QVERIFY_SOON(box->count() > 5);
        const QStringList names = qobject_cast<QStringListModel*>(box->model())->stringList();
        QCOMPARE(names.mid(0, 4), (QStringList{"", "loop", "music/sting", "tune"}));
        QCOMPARE(names.filter("builtin:music/").size(), names.size() - 4);
        QCOMPARE(NameDelegate().displayText("builtin:music/foundry", {}),
                 "music/foundry  (built in)");
    }

    void theWallsGoWithTheFieldsWidth() {
        const ModeSchema& schema = *findSchema(sim::schemas(), "raiders");
        Project project;
        Level level = blankLevel(schema);
        const auto walls = [&] {
            const Object all = completeSettings(project, level, schema);
            return QList{findKey(all, "left_wall")->as<double>(),
                         findKey(all, "right_wall")->as<double>()};
        };
        for (int width = 639; width >= 301; --width) {
            setInLevel(level, project, schema, "field_width", width);
        }
        QCOMPARE(walls(), (QList{177.0, 462.0}));
        setInLevel(level, project, schema, "field_width", {});
        QVERIFY(level.settings == blankLevel(schema).settings);
        setShared(project, schema,
                  *std::ranges::find(schema.settings, "field_width", &Property::key), 440);
        QCOMPARE(walls(), (QList{108.0, 532.0}));
    }

    void aWallOutsideTheFieldGetsAWarning() {
        m_in->replace("game/levels/first.json", R"("legend")",
                      R"("settings": {"field_width": 440}, "legend")");
        QVERIFY_CONTAINS(m_in->run("raiders-editor --check game").errors, "march off the field");
        m_in->replace("game/levels/first.json", "440",
                      R"(440, "left_wall": 100, "right_wall": 540)");
        QCOMPARE(m_in->run("raiders-editor --check game").errors, "");
    }

    void theImportShowsAllOfAWidePicture() {
        ImportedArt art{.images = {{"a", gradient({900, 10})}}};
        QVERIFY(art.overview().picture == gradient({900, 10}));
        Image wide({2000, 10}, Colour::rgb(0));
        wide.fill({1990, 0, 10, 10}, Colour::rgb(0x12fe34));
        art.images["b"] = wide;
        const auto [both, parts] = art.overview();
        QVERIFY(parts == (std::vector<Rect>{{0, 0, 900, 10}, {1000, 0, 1000, 5}}));
        QVERIFY(std::ranges::count(both.pixels(), Colour::rgb(0x12fe34)) == 25);
    }

    void aPictureThatIsTooLargeIsRefusedAsItIsImported() {
        m_in->write("wide.png", gradient({2050, 7}));
        m_editor.emplace(*m_in, "game");
        m_editor->key("ctrl+5");
        m_editor->drop(*m_editor->shown("cannon_sprite"), {m_in->path("wide.png")});
        QVERIFY_SOON(m_editor->notice("error").contains("limit of 2048 pixels a side"));

        // As a sheet, it can still be cut.
        m_editor->key("ctrl+2");
        m_editor->onDialog([](QDialog& dialog) {
            const bool takesItWhole = mayPress(dialog, QDialogButtonBox::Ok);
            dialog.findChild<QSpinBox*>("Cell width")->setValue(1025);
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(!takesItWhole);
        });
        m_editor->drop(*m_editor->window().pixels().parentWidget(), {m_in->path("wide.png")});
        QVERIFY_SOON(m_editor->document().art().hasImage("wide_1"));
    }

    void theKindTabFollowsTheSelection() {
        m_editor.emplace(*m_in, "game");
        const auto* name = m_editor->window().findChild<QLineEdit*>("kindName");
        m_editor->key("r");
        const Level& level = m_editor->workspace().level();
        QStringList shown;
        for (const char* layer : {"barrier", "formation"}) {
            const Grid grid = level.layers.at(layer).front();
            const Cell cell{grid.columnCount() / 2, 0};
            m_editor->click(m_editor->cell(layer, cell));
            QCOMPARE(name->text(), io::qt(level.legend.at(grid.keyAt(cell)).kind));
            shown << name->text();
        }
        QVERIFY(shown[0] != shown[1] &&
                m_editor->workspace().toolbox().tool == tools::Tool::Select);
        QVERIFY(!m_editor->document().isModified());
    }

    void helpOpensTheManualAndAllItsLinksLeadSomewhere() {

        ManualView view;
        view.show();
        QList<QUrl> wanted{QUrl::fromLocalFile(SOURCE_DIR "/README.md")};
        QSet<QString> anchors;
        for (QList<QUrl> read; read.size() < wanted.size();) {
            const QUrl page = read.emplace_back(wanted[read.size()]).adjusted(QUrl::RemoveFragment);
            QVERIFY2(QFileInfo::exists(page.toLocalFile()), qPrintable(page.toString()));
            if (!page.path().endsWith(".md") || anchors.contains(page.toString())) {
                continue;
            }
            view.setSource(page);
            anchors << page.toString();
            for (const QTextCharFormat& format : formatsOf(view)) {
                for (const QString& anchor : format.anchorNames()) {
                    anchors << page.toString() + '#' + anchor;
                }
                const QString link =
                    format.isImageFormat() ? format.toImageFormat().name() : format.anchorHref();
                if (const QUrl target = page.resolved(link);
                    target.isLocalFile() && !link.isEmpty()) {
                    wanted << target;
                }
            }
        }
        QVERIFY(wanted.size() > 100);
        for (const QUrl& link : wanted) {
            QVERIFY2(!link.hasFragment() || anchors.contains(link.toString()),
                     qPrintable(link.toString()));
        }

        m_editor.emplace(*m_in, "game");
        m_editor->key("F1");
        const auto* opened = m_editor->window().findChild<QTextBrowser*>(ManualView::name);
        QVERIFY(opened && opened->isVisible() && opened->toPlainText().startsWith("The editor"));
    }
};

RAIDERS_DISPLAY_TEST(FirstStepsTest)

} // namespace first_steps_test

#include "first_steps_test.moc"
