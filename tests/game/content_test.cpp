#include "cli/reference.h"
#include "desktop/image_file.h"
#include "modes/registry.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <set>

namespace content_test {

using namespace pr;
using namespace pr::test;

/// The bundled game.
class ContentTest : public QObject {
    Q_OBJECT

private slots:
    void itHasNoErrorOrWarning() {
        const Outcome outcome = Scratch().run("raiders-editor", {"--check", SOURCE_DIR "/assets"});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
    }

    void theCampaignHasTwentyDifferentLevelsWithABossInEveryFifth() {
        const Project& project = bundledPack()->project;
        const Names& levels = project.findCampaign("lantern")->levels;
        std::set<std::string> titles;
        std::set<std::string> aliens;
        std::set<std::string> skylines;
        std::set<std::vector<std::u32string>> barriers;
        std::vector<int> bosses;
        int blackSkies = 0;
        for (const std::string& name : levels) {
            const Arena arena(sim::stageOf(*bundledPack(), name), {});
            titles.insert(arena.setup.stage->title);
            skylines.insert(arena.setup.shape(arena.setup.settings.sprites.skyline).name);
            barriers.insert(project.levels.at(name).layers.at("barrier").front().rows);
            blackSkies += *findKey(arena.setup.stage->settings, "sky_colour") == Value("") ? 1 : 0;
            for (const sim::StageKind& kind : arena.setup.stage->kinds) {
                if (kind.role == "alien") {
                    aliens.insert(findKey(kind.properties, "sprite")->as<std::string>());
                    if (findKey(kind.properties, "boss_phases")->as<List>().size() == 3) {
                        bosses.push_back(static_cast<int>(titles.size()));
                    }
                }
            }
        }
        QVERIFY(levels.size() == 20 && titles.size() == 20 && barriers.size() == 20);
        QVERIFY(aliens.size() >= 10 && skylines.size() == 10);
        QCOMPARE(bosses, (std::vector{5, 10, 15, 20}));
        QVERIFY(3 * blackSkies <= 20);
    }

    void theStoryHasAnIllustratedPageForEveryEnding() {
        const Story& story = bundledPack()->project.stories.at("lantern");
        for (const char* cue : {"opening", "saucer", "shot", "burnt", "victory", "abducted"}) {
            QVERIFY2(story.scenes.contains(cue) && !story.scenes.at(cue).at(0).picture.empty(),
                     cue);
        }
    }

    void allArtKeepsToThePalette() {
        std::set<std::uint32_t> palette;
        for (const QString& line :
             io::qt(io::readFile(SOURCE_DIR "/assets/palette.gpl")).split('\n').mid(4)) {
            const QStringList parts = line.simplified().split(' ');
            palette.insert((parts.value(0).toUInt() << 16) | (parts.value(1).toUInt() << 8) |
                           parts.value(2).toUInt());
        }
        QCOMPARE(palette.size(), 32U);
        // The font is white, to be tinted.
        for (const QString& file : io::listFiles(SOURCE_DIR "/assets").filter(".png")) {
            const Image image = io::loadImage(SOURCE_DIR "/assets/" + file);
            const auto isAllowed = [&](Colour colour) {
                return colour.a == 0 || palette.contains(colour.hex());
            };
            QVERIFY2(file.endsWith("font.png") || std::ranges::all_of(image.pixels(), isAllowed),
                     qPrintable(file));
        }
    }

    void theReferencePageIsCurrent() {
        QVERIFY2(io::readFile(SOURCE_DIR "/docs/reference.md") ==
                     editor::reference(sim::schemas()) + "\n",
                 "Run: build/bin/raiders-editor --reference > docs/reference.md");
    }
};

RAIDERS_TEST(ContentTest)

} // namespace content_test

#include "content_test.moc"
