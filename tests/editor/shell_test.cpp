#include "desktop/image_file.h"
#include "document/font_import.h"
#include "editor/support/editor_driver.h"
#include "export/exporter.h"
#include "export/web_page.h"
#include "formats/project_json.h"
#include "loader/pack_loader.h"
#include "player/view/look.h"
#include "portable/test_host.h"
#include "support/arena.h"
#include "support/test_list.h"
#include "window/shell/shell_panes.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace shell_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

const QString trueType = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf";

/// Black bars of these widths on white, with a column between them.
Image stripOf(const std::vector<int>& widths) {
    Image strip({std::accumulate(widths.begin(), widths.end(), int(widths.size()) + 1), 9},
                Colour::rgb(0xffffff));
    for (int x = 1; const int width : widths) {
        strip.fill({std::exchange(x, x + width + 1), 1, width, 6}, Colour::rgb(0));
    }
    return strip;
}

ui::Typesetter typeOf(const FontSheet& sheet, const ui::SystemFont& system) {
    Atlas atlas{.pages = {sheet.image}};
    atlas.frames["font"] = {.rect = sheet.image.rect(), .sourceSize = sheet.image.size()};
    return {
        {atlas, "font", store::fontRowsOf({.font = "font", .fontLetters = {{"font", sheet.rows}}})},
        system};
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void aStripOfLettersIsAFontAndOnlyAMissingLetterFallsBack() {
        const BarFont system;
        ui::Typesetter type = typeOf(cutLetters(stripOf({3, 5, 2, 4}), {"A H I 1"}, ""), system);
        QVERIFY(type.width("H") == 5 && type.width("hi") == 8 && type.capitalHeight() == 6);
        picture::Picture picture;
        picture.reset({0, -20, 500, 60});
        type.draw("HAZ 1 שלום 1 עולם", {}, {}, Colour::rgb(0xff0000), picture);
        QCOMPARE(joined(system.drawn, "|"), "Z 1 שלום 1 עולם");
        type.draw("HÄHÖH", {}, {}, Colour::rgb(0xff0000), picture);
        QCOMPARE(joined(system.drawn, "|"), "Z 1 שלום 1 עולם|Ä|Ö");
        QVERIFY(picture.textures().front()->at(0, 1) == Colour::rgb(0xffffff));
        QVERIFY_CONTAINS(
            errorOf([] { cutLetters(stripOf({3, 5, 2, 4}), {"AHI"}, "strip.png"); }),
            "strip.png: its width of 19 pixels cannot be 3 equal cells; row 1 has 4 shapes");
        QCOMPARE(joined(guessLetters(stripOf(std::vector(26, 3)))), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    }

    void wrappingLosesNoLetterAndFitsAnyWidth() {
        const BarFont system;
        const ui::Look look(*bundledPack(), system);
        Random random(27);
        for (int trial = 0; trial < 300; ++trial) {
            std::u32string letters;
            for (int count = random.below(60); count > 0; --count) {
                letters += U"Wil m-é宇 \n"[random.below(9)];
            }
            const int width = random.between(12, 120);
            QString text = io::qt(toUtf8(letters));
            const Names lines = look.type.wrap(text.toStdString(), width);
            QCOMPARE(io::qt(joined(lines, "")).remove(' '), text.remove(' ').remove('\n'));
            QVERIFY(std::ranges::all_of(
                lines, [&](const std::string& line) { return look.type.width(line) <= width; }));
        }
    }

    void aNineSliceKeepsItsCorners() {
        const Image source = gradient({9, 6});
        Atlas atlas{.pages = {source}};
        atlas.frames["panel"] = {.rect = source.rect(), .sourceSize = source.size()};
        const ui::NineSlice slice(atlas, "panel");
        QVERIFY(*slice.stretched({9, 6}) == source);
        const Image large = *slice.stretched({40, 31});
        QVERIFY(large.cropped({0, 0, 3, 2}) == source.cropped({0, 0, 3, 2}) &&
                large.cropped({37, 29, 3, 2}) == source.cropped({6, 4, 3, 2}) &&
                large.at(20, 15) == source.at(4, 2));
        QVERIFY(slice.stretched({2, 2})->at(1, 1) == source.at(8, 5));
    }

    void wrongShellsAndWordsAreNamed() {
        const auto problemsWith = [](const std::string& members, int format = formatVersion) {
            Pack pack = packOf({});
            io::FileSet files = io::writeProject(pack.project);
            files[projectFile] =
                R"({"title": "T", "format": )" + std::to_string(format) + ", " + members + "}";
            Problems problems;
            attempt(problems, [&] {
                append(problems, findProblems(io::readProject(files, problems), pack.assets));
            });
            return problems.empty() ? "" : problems.front().text();
        };
        QVERIFY_CONTAINS(problemsWith(R"("shell": {"panel": "blue"})"),
                         "shell.panel: expected a colour");
        QVERIFY_CONTAINS(problemsWith(R"("shell": {"title_picture": "gone"})"),
                         "there is no sprite");
        QVERIFY_CONTAINS(problemsWith(R"("words": {"gameover": "X"})"),
                         "did you mean \"game_over\"");
        QVERIFY_CONTAINS(problemsWith(R"("words": {"points": "{2}"})"),
                         "words.points: nothing is filled in for {2}");
        QVERIFY_CONTAINS(problemsWith(R"("words": {"points": 3})"), "words.points");
        QVERIFY_CONTAINS(problemsWith(R"("address": "javascript:go")"), "https://");
        QVERIFY_CONTAINS(
            problemsWith(
                R"("font": "builtin:cannon", "font_letters": {"builtin:cannon": ["ABCDEFGHIJKLMNOPQ"]})"),
            "17x1 equal cells");
        QCOMPARE(
            problemsWith(
                R"("shell": {"title_picture": "", "corners": ""}, "words": {"points": "{1}"})"),
            "");
        // In a file that 1.1.0 wrote, these keys meant nothing.
        QVERIFY_CONTAINS(problemsWith(R"("words": 3)", partsFormat), "warning");
    }

    void aDesignersWordsStayTextOnThePage() {
        Pack pack = packOf({});
        pack.project.words = {{"close", "</button><script>{{payload}}"},
                              {"copy", "\" onclick=\"x"}};
        pack.project.shell = {{"background", "#123456"}};
        const std::string page = webPage(pack, "module");
        QVERIFY_CONTAINS(page, "<button>&lt;/button&gt;&lt;script&gt;{{payload}}</button>");
        QVERIFY_CONTAINS(page, "data-copy=\"&quot; onclick=&quot;x\"");
        QVERIFY_CONTAINS(page, "background: #123456;");
    }

    void aShellIsMadeOnTheGameTabAndItsPreviewFollows() {
        const Scratch scratch;
        scratch.run("raiders-editor --new game");
        scratch.write("cover.png", Image({32, 18}, Colour::rgb(0x12fe34)));
        scratch.write("strip.png", stripOf({3, 5, 2, 4}));
        EditorDriver editor(scratch, "game");
        const auto project = [&] { return editor.document().project(); };
        editor.key("ctrl+5");
        editor.showTab("Screens");
        const auto& pictures =
            static_cast<ShellPreview*>(editor.window().findChild<QWidget*>("shellPreview"))
                ->pictures();
        QVERIFY_SOON(pictures.size() == 3);
        editor.choose("title_style", "press start");
        editor.onDialog([](QDialog& dialog) { dialog.accept(); });
        editor.drop(*editor.shown("title_picture"), {scratch.path("cover.png")});
        QVERIFY_SOON(pictures.size() == 3 && pictures[2].pixel(3, 800) == 0xff12fe34);
        editor.onDialog([](QDialog& dialog) { dialog.accept(); });
        editor.drop(*editor.shown("logo"), {scratch.path("cover.png")});
        QVERIFY_SOON(project().logo == "new-cover");

        editor.onDialog([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>("letters")->setPlainText("AHI1");
            dialog.accept();
        });
        editor.drop(*editor.shown("font"), {scratch.path("strip.png")});
        QVERIFY_SOON(project().font == "strip-font" &&
                     project().fontLetters.at("strip-font") == Names{"AHI1"});

        const auto* table = editor.window().findChild<QTableWidget*>("words");
        const auto opensFirstCell = [&] {
            if (!table->viewport()->isAncestorOf(QApplication::focusWidget())) {
                editor.click(table->viewport()->mapToGlobal(
                    table->visualItemRect(table->item(0, 1)).center()));
            }
            return table->viewport()->isAncestorOf(QApplication::focusWidget());
        };
        editor.showTab("Words");
        QVERIFY_SOON(table->isVisible());
        editor.window().findChild<QLineEdit*>("wordSearch")->setText("press_start");
        QVERIFY_SOON(opensFirstCell());
        const QImage before = pictures[0];
        editor.xdotool("type Go");
        editor.key("Return");
        QVERIFY_SOON(project().words == (Object{{"press_start", "Go"}}));
        QVERIFY_SOON(pictures.size() == 3 && pictures[0] != before);

        editor.showTab("Screens");
        QVERIFY_SOON(!table->isVisible());
        editor.onDialog([](QDialog& dialog) { dialog.accept(); });
        editor.drop(*editor.shown("font"), {trueType});
        QVERIFY_SOON(project().font == "DejaVuSansMono-font");
        for (const char* font : {"strip-font", "DejaVuSansMono-font"}) {
            editor.choose("font", font);
            QVERIFY_SOON(project().font == font &&
                         !hasErrors(findProblems(project(), *editor.document().assets())));
        }
        editor.key("ctrl+s");
        QVERIFY_SOON(scratch.has("game/sprites/DejaVuSansMono-font.png"));
        QCOMPARE(scratch.run("raiders-editor --export game -o game.raiders").status, 0);
        const auto pack = store::loadPack(scratch.read("game.raiders"), "");
        const BarFont system;
        ui::Look look(*pack, system);
        picture::Picture picture;
        picture.reset({0, 0, 999, 99});
        look.type.draw("Żółw Привет", {}, {}, Colour::rgb(0xffffff), picture);
        QVERIFY(system.drawn.empty() && picture.quads().size() == 10 &&
                look.type.capitalHeight() == 15);
        QVERIFY(look.words("press_start") == "Go" && pack->assets.atlas.hasSprite("cover"));

        // Last, since the bar of an error moves all that is below it.
        scratch.write("huge.png", gradient({2100, 3}));
        editor.onDialog([](QDialog& dialog) { dialog.accept(); });
        editor.drop(*editor.shown("logo"), {scratch.path("huge.png")});
        QVERIFY_SOON(editor.notice("error").contains("a picture of 2100x3"));
    }
};

RAIDERS_DISPLAY_TEST(ShellTest)

} // namespace shell_test

#include "shell_test.moc"

#include <numeric>
