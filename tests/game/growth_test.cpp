#include "codecs/zip_archive.h"
#include "disk/pack_files.h"
#include "loader/pack_loader.h"
#include "model/pack.h"
#include "model/project.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "sim/binder.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <deque>

namespace growth_test {

using namespace pr;
using namespace pr::test;

namespace {

const QString fixtures = SOURCE_DIR "/tests/fixtures/format-1/";

/// A property of every type, as a later version might add them.
template <int format>
struct Additions {
    enum class Weather { Dry, Wet };

    int count = -1;
    bool isOn = false;
    Weather weather = Weather::Wet;
    sim::ShapeId sprite = 0;
    std::string_view sound = "unread";
    int kind = 0;

    void bind(sim::Binder& binder) {
        binder.since(format).integer(count, "new_count", 3, 0, 9, "");
        binder.since(format).flag(isOn, "new_flag", true, "");
        binder.since(format).choice(weather, "new_choice", {"dry", "wet"}, "");
        binder.since(format).sprite(sprite, "new_sprite", "not-yet-drawn", "", 2);
        binder.since(format).sound(sound, "new_sound", "not-yet-composed", "");
        binder.since(format).kind(kind, "new_kind", "");
    }
};

/// Today's modes with those properties in their settings, presets and roles, and a layer more.
class GrownModes {
public:
    explicit GrownModes(const Properties& more) {
        for (const ModeSchema* today : sim::schemas()) {
            ModeSchema& grown = m_modes.emplace_back(*today);
            grown.settings.insert(grown.settings.end(), more.begin(), more.end());
            for (Role& role : grown.roles) {
                role.properties.insert(role.properties.end(), more.begin(), more.end());
            }
            for (auto& [name, preset] : grown.presets) {
                preset.emplace_back("new_sprite", "builtin:not-drawn-either");
            }
            grown.layers.push_back({.name = "new_layer", .since = more.front().since});
            schemas.push_back(&grown);
        }
    }

    std::vector<const ModeSchema*> schemas;

private:
    std::deque<ModeSchema> m_modes;
};

std::uint64_t finalHash(sim::Replay replay) {
    sim::Run run(std::move(replay));
    run.seek(run.length());
    return run.game().hash();
}

} // namespace

/// What format 1 stored opens and plays the same when the modes have grown.
class GrowthTest : public QObject {
    Q_OBJECT

    const GrownModes m_grown{sim::describe<Additions<2>>()};

private slots:
    void releasedReplaysKeepTheirResults() {
        const std::string results = io::readFile(fixtures + "results.txt");
        const QStringList files = QDir(fixtures).entryList({"*.replay"});
        QCOMPARE(files.size(), 7);
        for (const QString& file : files) {
            const sim::Replay replay =
                store::readReplay(io::readFile(fixtures + file), "", m_grown.schemas);
            QVERIFY_CONTAINS(results, QString::number(finalHash(replay), 16));
        }
    }

    void theReleasedPackGivesTheSameStagesAndCanBeRecorded() {
        const auto pack = store::loadPackFile(fixtures + "game.raiders", m_grown.schemas);
        QCOMPARE(pack->project.levels.size(), sim::modes().size());
        for (const std::string& level : pack->project.levelOrder()) {
            const auto stage = sim::stageOf(*pack, level, m_grown.schemas);
            QVERIFY(*stage == *sim::stageOf(*pack, level));
            const sim::Replay again =
                store::readReplay(store::writeReplay({.segments = {{stage}}}), "", m_grown.schemas);
            QVERIFY(*again.segments.front().stage == *stage);
        }
    }

    void whatAnOldGameLacksIsReadAsItsDefaultOrAsNothing() {
        const auto stage =
            sim::stageOf(*store::loadPackFile(fixtures + "game.raiders"), "first", m_grown.schemas);
        for (const Object* values : {&stage->settings, &stage->kinds.front().properties}) {
            const auto read = sim::read<Additions<2>>(*stage, *values);
            QVERIFY(read.count == 3 && read.isOn && read.weather == Additions<2>::Weather::Dry);
            QVERIFY(read.sprite == -1 && read.sound.empty() && read.kind == -1);
        }
    }

    void aStrayKeyInAnOldPackStaysWithoutEffect() {
        const Scratch scratch;
        io::FileSet files = io::readZip(io::readFile(fixtures + "game.raiders"), "");
        std::string& level = files.at("levels/first.json");
        const std::string settings = "\"settings\": {";
        level.insert(level.find(settings) + settings.size(), R"("new_count": "many", )");
        scratch.write("stray.raiders", io::writeZip(files));
        const auto pack = store::loadPackFile(scratch.path("stray.raiders"), m_grown.schemas);
        QVERIFY(!findKey(sim::stageOf(*pack, "first", m_grown.schemas)->settings, "new_count"));
    }

    void growthThatIsNotMarkedRefusesThem() {
        const GrownModes careless(sim::describe<Additions<1>>());
        QVERIFY_CONTAINS(
            errorOf([&] { store::loadPackFile(fixtures + "game.raiders", careless.schemas); }),
            "not-yet-");
        QVERIFY_CONTAINS(errorOf([&] {
                             store::readReplay(io::readFile(fixtures + "wave-1.replay"), "",
                                               careless.schemas);
                         }),
                         "new_sprite");
    }

    /// Export fills in every default, so the released pack lists all that format 1 has.
    void everyPropertyAddedSinceIsMarked() {
        const auto pack = store::loadPackFile(fixtures + "game.raiders");
        const auto areAllIn = [](const Properties& properties, const Object& values) {
            return std::ranges::all_of(properties, [&](const Property& property) {
                return (findKey(values, property.key) != nullptr) == (property.since == 1);
            });
        };
        for (const auto& [name, level] : pack->project.levels) {
            QVERIFY(areAllIn(findSchema(sim::schemas(), level.mode)->settings, level.settings));
        }
        for (const Kind& kind : pack->project.kinds) {
            QVERIFY(areAllIn(findRole(sim::schemas(), kind.role)->properties, kind.properties));
        }
    }
};

RAIDERS_TEST(GrowthTest)

} // namespace growth_test

#include "growth_test.moc"
