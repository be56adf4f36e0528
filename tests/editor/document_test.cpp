#include "document/all_problems.h"
#include "document/designs.h"
#include "document/document.h"
#include "document/preview.h"
#include "document/project_edits.h"
#include "document/sprite_edits.h"
#include "document/untitled.h"
#include "export/project_folder.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "tools/stroke.h"
#include "workspace/workspace.h"

#include <QDir>
#include <QImage>

namespace document_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

/// Makes any of the edits that the editor can make.
class Monkey {
public:
    Monkey(Document& document, std::uint64_t seed) : m_document(document), m_random(seed) {}

    void act() {
        const std::string name = pick(keysOf(m_document.project().levels));
        if (m_random.oneIn(3)) {
            m_document.edit(
                "", [&](Project& project) { changeProject(project, name); }, mergeKey());
        } else {
            Level level =
                withAllLayers(m_document.project().levels.at(name), *sim::schemas().front());
            changeLevel(level);
            m_document.setLevel("", name, level, mergeKey());
        }
    }

private:
    std::string pick(const Names& names) {
        return names[m_random.below(static_cast<int>(names.size()))];
    }
    QString mergeKey() { return m_random.oneIn(3) ? "typing" : ""; }
    Cell anyCell() { return {m_random.between(-3, 12), m_random.between(-3, 7)}; }
    std::string newName() { return pick({"wave ", "é-", "宇宙"}) + std::to_string(++m_names); }

    void changeLevel(Level& level) {
        const GridRef ref{m_random.oneIn(2) ? "formation" : "barrier"};
        Grid& grid = level.layers.at(ref.layer).front();
        switch (m_random.below(8)) {
        case 0:
            reframe(grid, tools::spanning(anyCell(), anyCell()));
            break;
        case 1:
            spaceEvenly(grid, m_random.between(1, 6), usualSceneSize);
            grid.stagger = m_random.oneIn(2);
            break;
        case 2:
            setOrOmit(level.settings, "speed", m_random.between(55, 57), 56);
            break;
        case 3:
            applyDesign(level,
                        designOf(bundledPack()->project.levels.at(
                                     pick(bundledPack()->project.findCampaign("lantern")->levels)),
                                 ref.layer),
                        m_document.project());
            break;
        default:
            stroke(level, ref);
        }
    }

    void stroke(Level& level, const GridRef& ref) {
        const Grid grid = level.layers.at(ref.layer).front();
        const tools::CellRect bounds{0, 0, grid.columnCount(), grid.rowCount()};
        const tools::Surface surface{
            bounds, bounds.grown(3), grid.stagger,
            [&](Cell cell) { return m_swatches.paintOf(level, grid.keyAt(cell)); },
            [&](tools::Paint paint) { return m_swatches.flipped(paint, {true, false}); }};
        const tools::Paint paint = m_swatches.paintOf({{pick(m_document.project().kindNames())}});
        tools::Stroke drag(
            surface, {tools::Tool(m_random.below(6)), tools::Stamp::of(paint), m_random.oneIn(2)},
            anyCell(), 0);
        drag.dragTo(anyCell());
        editor::paint(level, ref, drag.changes(), m_swatches);
    }

    void changeProject(Project& project, const std::string& level) {
        const std::string kind = pick(project.kindNames());
        switch (m_random.below(8)) {
        case 0:
            renameLevel(project, level, newName());
            break;
        case 1:
            if (project.levels.size() > 1) {
                removeLevel(project, level);
            }
            break;
        case 2:
            renameKind(project, kind, newName());
            break;
        case 3:
            if (project.kinds.size() > 3) {
                removeKind(project, kind);
            }
            break;
        case 4:
            project.stories["story"].scenes["before:" + level].push_back({"", newName()});
            break;
        case 5:
            project.library[newName()] = project.levels.at(level);
            break;
        default:
            addLevel(project, newName(), project.levels.at(level), "main", level);
        }
    }

    Document& m_document;
    Random m_random;
    Swatches m_swatches;
    int m_names = 0;
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<Document> m_document;

    void open() {
        m_document.emplace().open(m_in->path("game"));
        m_document->catchUp();
    }

    QString problems() const {
        const Problems found = findAllProblems(m_document->project(), m_document->assets(),
                                               m_document->readingProblems());
        return found.empty() ? "" : Error(found).what();
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->newProject("game");
    }

    void cleanup() { m_document.reset(); }

    void anyRunOfEditsUndoesRedoesAndSurvivesSaving() {
        for (int seed = 0; seed < 30; ++seed) {
            init();
            open();
            const Project first = m_document->project();
            Monkey monkey(*m_document, seed);
            for (int step = 0; step < 60; ++step) {
                monkey.act();
            }
            const Project last = m_document->project();
            QVERIFY(last != first);
            for (const bool toLast : {true, false, true}) {
                m_document->history().setIndex(toLast ? m_document->history().count() : 0);
                QVERIFY(m_document->project() == (toLast ? last : first));
                QVERIFY(m_document->save());
                QVERIFY(StoredProject(m_in->path("game")).project() == (toLast ? last : first));
            }
            // Whatever nonsense it has become, it can be shown and checked.
            problems();
        }
    }

    void aFileThatWasNotChangedKeepsItsBytes() {
        m_in->write(
            "game/levels/other.json",
            "\xef\xbb\xbf" +
                io::qt(m_in->read("game/levels/first.json")).replace("\n", "\r\n\t").toStdString());
        m_in->replace("game/levels/first.json", "\"title\"", R"("my note": [1], "title")");
        io::FileSet before = readFolder(m_in->path("game"));
        open();
        m_document->edit("",
                         [](Project& project) { project.levels.at("first").title = "Changed"; });
        QVERIFY(m_document->save());
        QVERIFY_CONTAINS(m_in->read("game/levels/first.json"), "\"my note\": [1]");
        QVERIFY_CONTAINS(m_in->read("game/levels/first.json"), "\"##()##\"");
        before["levels/first.json"] = m_in->read("game/levels/first.json");
        QVERIFY(readFolder(m_in->path("game")) == before);
    }

    void renamingAKindUpdatesEveryLevelAndEveryReference() {
        m_in->write("game/levels/other.json", m_in->read("game/levels/first.json"));
        m_in->replace("game/kinds.json", "\"hp\": 3", R"("splits_into": "grub")");
        open();
        m_document->edit("", [](Project& project) { renameKind(project, "grub", "larva"); });
        QVERIFY(levelsUsing(m_document->project(), "larva") == (Names{"first", "other"}));
        QCOMPARE(problems(), "");
    }

    void aBrokenLevelDoesNotLockTheRestAndIsNotTouched() {
        m_in->write("game/levels/broken.json", "{ oops");
        m_in->replace("game/project.json", "\"first\"", R"("first", "broken")");
        open();
        QVERIFY_CONTAINS(problems(), "levels/broken.json: line 1");
        QCOMPARE(problems().count('\n'), 0);
        m_document->edit("", [](Project& project) { renameLevel(project, "first", "start"); });
        QVERIFY(m_document->save());
        QVERIFY(m_in->read("game/levels/broken.json") == "{ oops" &&
                m_in->has("game/levels/start.json") && !m_in->has("game/levels/first.json"));
        QVERIFY_CONTAINS(m_in->read("game/project.json"), "\"broken\"");
    }

    void whatIsMissingShowsAsAPlaceholderAndIsKept() {
        m_in->replace("game/kinds.json", "aliens/scout", "aliens/gone");
        m_in->replace("game/levels/first.json", "\"jelly\"", "\"no such kind\"");
        m_in->replace("game/levels/first.json", "\"ggg", "\"?gg");
        open();
        Level level = m_document->project().levels.at("first");
        const Image shown = Preview(m_document->project(), level, m_document->assets()).snapshot();
        for (int row = 0; row < 3; ++row) {
            QVERIFY(shown.at(188 + 6, 48 + 6 + (24 * row)) == Colour::rgb(0xff30d0));
        }
        QVERIFY(shown.at(188 + 30, 48 + 54) != Colour::rgb(0xff30d0));

        Swatches swatches;
        paint(level, {"formation"}, {{{0, 4}, swatches.paintOf({{"warden"}})}}, swatches);
        m_document->setLevel("", "first", level);
        QVERIFY(m_document->save());
        for (const char* kept : {"no such kind", "\"?gg", "\"sssss", "\"w......"}) {
            QVERIFY_CONTAINS(m_in->read("game/levels/first.json"), kept);
        }
    }

    void theModesWarningsAreProblemsWithAPlace() {
        open();
        for (const auto& [corner, cause] :
             {std::pair(Point{500, 48}, "off the field"), {{100, 220}, "on a barrier"}}) {
            m_document->edit("", [at = corner](Project& project) {
                project.levels.at("first").layers.at("formation")[0].at = {at};
            });
            QVERIFY_CONTAINS(problems(), cause);
            QVERIFY(findAllProblems(m_document->project(), m_document->assets(), {}).at(0).at);
        }
        m_document->edit(
            "", [](Project& project) { project.levels.at("first").layers.erase("formation"); });
        QVERIFY_CONTAINS(problems(), "nothing to shoot");
    }

    void aPictureBecomesAFormationOfTheNearestKinds() {
        open();
        Image picture({6, 4}, Colour::rgb(0xffffff));
        picture.fill({1, 1, 4, 1}, Colour::rgb(0x2090e0));
        picture.fill({2, 2, 2, 1}, Colour::rgb(0xb040c0));
        Level level = m_document->project().levels.at("first");
        tracePicture(level, {"formation"}, picture, "", m_document->project(),
                     m_document->assets()->atlas);
        QVERIFY(level.layers.at("formation")[0].rows ==
                (std::vector<std::u32string>{U"jjjj", U".gg."}));
        QCOMPARE(level.layers.at("formation")[0].at[0].x, 320 - 48);
    }

    void shapesAreSymmetricAndTouchTheirBounds() {
        for (int side = 0; side < 144; ++side) {
            const tools::CellRect area{0, 0, 1 + (side % 12), 1 + (side / 12)};
            const tools::Cells cells = tools::ellipse(area);
            tools::CellRect bounds;
            for (const Cell cell : cells) {
                bounds = bounds.united(tools::spanning(cell, cell));
                QVERIFY(std::ranges::count(cells, Cell{area.w - 1 - cell.x, area.h - 1 - cell.y}) ==
                        1);
            }
            QVERIFY(bounds == area &&
                    (std::min(area.w, area.h) < 3 || std::ssize(cells) < area.size().area()));
        }
    }

    void aLevelThatComesFromOutsideDoesNotTakeTheCanvas() {
        Document document;
        const Workspace workspace(document);
        document.open(m_in->path("game"));
        document.catchUp();
        m_in->write("game/levels/two.json", m_in->read("game/levels/first.json"));
        document.catchUp();
        QVERIFY(document.project().levels.contains("two") && workspace.levelName() == "first");
    }

    void aLevelBrokenOutsideIsKeptWhenUndoReplacesIt() {
        open();
        m_document->catchUp();
        m_in->write("game/levels/first.json", "<<<<<<< ours");
        m_document->catchUp();
        m_document->history().undo();
        QVERIFY(m_document->save());
        QCOMPARE(m_in->read("game/levels/first.json.damaged"), "<<<<<<< ours");
    }

    void keepingMineOverABrokenFileStillTakesInTheOthers() {
        open();
        m_document->edit("", [](Project& project) { project.title = "Mine"; });
        m_in->write("game/kinds.json", "<<<<<<< ours");
        m_in->replace("game/levels/first.json", "First Wave", "Theirs");
        m_document->keepMine();
        QCOMPARE(m_document->project().title, "Mine");
        QCOMPARE(m_document->project().levels.at("first").title, "Theirs");
    }

    void aProjectThatCouldNotBeOpenedAgainIsNotSaved() {
        open();
        const io::FileSet before = readFolder(m_in->path("game"));
        m_document->edit("",
                         [](Project& project) { project.campaigns.resize(limits::campaigns + 1); });
        QVERIFY_CONTAINS(errorOf([&] { m_document->save(); }), "limit of 1000 campaigns");
        QVERIFY(readFolder(m_in->path("game")) == before);
    }

    void noSpriteEditTakesAFileThatIsInUse() {
        m_in->write("game/sprites/poster.png", gradient({5000, 1}));
        m_in->replace("game/kinds.json", "aliens/scout", "aliens/grub_1");
        open();
        m_document->catchUp();
        QVERIFY_CONTAINS(errorOf([&] { renameSprite(*m_document, "blocks/brick", "poster"); }),
                         "already has a sprite");
        editFrames(*m_document, "", "aliens/grub", [](Sprite& sprite, ArtPatch&) {
            sprite.frames.pop_back();
            sprite.durations.pop_back();
        });
        QVERIFY(m_document->assets()->atlas.hasSprite("aliens/grub_1"));
    }

    void anAnimationMayBeRenamedToEndInADigit() {
        m_in->write("game/sprites/crab1.png", gradient({4, 4}));
        m_in->write("game/sprites/crab2.png", gradient({4, 4}, 1));
        open();
        m_document->catchUp();
        renameSprite(*m_document, "crab", "mk2");
        QVERIFY(m_document->assets()->atlas.findSprite("mk2").value_or(Sprite{}).frames ==
                (Names{"mk2_1", "mk2_2"}));
    }

    void aRenameDoesNotMergeTwoSprites() {
        m_in->write("game/sprites/star.png", gradient({4, 4}));
        m_in->write("game/sprites/moon1.png", gradient({4, 4}));
        open();
        m_document->catchUp();
        for (const char* name : {"aliens/grub_7", "moon2"}) {
            QVERIFY_CONTAINS(errorOf([&] { renameSprite(*m_document, "star", name); }),
                             "part of the animation");
        }
        QCOMPARE(errorOf([&] { renameSprite(*m_document, "moon1", "moon2"); }), "");
    }

    void aRenamedSpriteKeepsItsFileAndItsUnknownKeys() {
        QImage deep(4, 4, QImage::Format_RGBA64);
        deep.fill(QColor::fromRgba64(0x1234, 0x5678, 0x9abc));
        QVERIFY(deep.save(m_in->path("game/sprites/deep.png")));
        const std::string bytes = io::readFile(m_in->path("game/sprites/deep.png"));
        m_in->write("game/sprites/sprites.json",
                    R"({"format": 1, "by": "top", "sprites": {"deep": {"note": "mine"}}})");
        open();
        m_document->catchUp();
        renameSprite(*m_document, "deep", "sea/floor");
        m_document->save();
        QVERIFY(io::readFile(m_in->path("game/sprites/sea/floor.png")) == bytes);
        const std::string described = io::readFile(m_in->path("game/sprites/sprites.json"));
        QVERIFY_CONTAINS(described, R"("by": "top")");
        QVERIFY_CONTAINS(described, R"("sea/floor": {"note": "mine"})");
        QCOMPARE(m_in->run("atlas-packer pack game/sprites -o sheet").status, 0);
        QVERIFY(io::readFile(m_in->path("sheet.json")).find("mine") == std::string::npos);

        m_document->history().undo();
        m_document->save();
        QVERIFY(io::readFile(m_in->path("game/sprites/deep.png")) == bytes);
    }

    void anUntitledProjectGoesOnlyIfItIsAsItWasMade() {
        const UntitledFolders untitled(m_in->path("user"));
        const io::FileSet files = readFolder(m_in->path("game"));
        m_in->write("art/only.png", gradient({4, 4}));
        const QString touched = untitled.create(files);
        QVERIFY(QDir().rename(m_in->path("art"), touched + "/sprites/art"));
        QVERIFY(untitled.dropIfUntouched(touched) &&
                QFile::exists(touched + "/sprites/art/only.png"));
        const QString fresh = untitled.create(files);
        QVERIFY(!untitled.dropIfUntouched(fresh) && !QFile::exists(fresh));
        QVERIFY(!untitled.dropIfUntouched(m_in->path("game")) && m_in->has("game/project.json"));
    }
};

RAIDERS_TEST(DocumentTest)

} // namespace document_test

#include "document_test.moc"
