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
#include <ranges>
#include <set>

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

/// Today's modes with those properties in their settings, presets, roles and parts, each with a
/// layer, a role and a part more, and a further mode.
template <int format>
class GrownModes {
public:
    GrownModes() {
        const Properties more = sim::describe<Additions<format>>();
        for (const ModeSchema* today : sim::schemas()) {
            ModeSchema& grown = m_modes.emplace_back(*today);
            grown.settings.insert(grown.settings.end(), more.begin(), more.end());
            for (const auto& [roles, name] :
                 {std::pair(&grown.roles, "new_role"), {&grown.parts, "new_part"}}) {
                for (Role& role : *roles) {
                    role.properties.insert(role.properties.end(), more.begin(), more.end());
                }
                roles->push_back({.name = name, .since = format});
            }
            for (auto& [name, preset] : grown.presets) {
                preset.emplace_back("new_sprite", "builtin:not-drawn-either");
            }
            grown.layers.push_back({.name = "new_layer", .since = format});
            schemas.push_back(&grown);
        }
        schemas.push_back(&m_modes.emplace_back(ModeSchema{.name = "new_mode", .since = format}));
    }

    std::vector<const ModeSchema*> schemas;

private:
    std::deque<ModeSchema> m_modes;
};

/// A line for each mode, layer, role and part that a format has, with their keys and choices.
std::string namesIn(Schemas today, int format) {
    std::set<std::string> lines;
    const auto add = [&](const std::string& owner, const Properties& properties) {
        std::set<std::string> keys;
        for (const Property& property : properties) {
            keys.insert(property.key + (property.choices.empty() ? "" : "=") +
                        joined(property.choices, "|"));
        }
        lines.insert(joined({owner + ":", joined({keys.begin(), keys.end()}, " ")},
                            keys.empty() ? "" : " ") +
                     "\n");
    };
    const SchemasAsOf then(today, format);
    for (const ModeSchema* mode : then.all()) {
        add(mode->name, mode->settings);
        for (const LayerSchema& layer : mode->layers) {
            add(mode->name + " layer " + layer.name, layer.holdsTiles() ? layer.look : layer.wave);
        }
        for (const Role& role : mode->roles) {
            add(mode->name + " role " + role.name, role.properties);
        }
        for (const Role& part : mode->parts) {
            add("part " + part.name, part.properties);
        }
    }
    return joined({lines.begin(), lines.end()}, "");
}

std::uint64_t finalHash(sim::Replay replay) {
    sim::Run run(std::move(replay));
    run.seek(run.length());
    return run.game().hash();
}

} // namespace

/// What format 1 stored opens and plays the same when the modes have grown.
class GrowthTest : public QObject {
    Q_OBJECT

    const GrownModes<formatVersion + 1> m_grown;

private slots:
    void releasedReplaysKeepTheirResults() {
        const std::string results = io::readFile(fixtures + "results.txt");
        const QStringList files = QDir(fixtures).entryList({"*.replay"});
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            const sim::Replay replay =
                store::readReplay(io::readFile(fixtures + file), "", m_grown.schemas);
            QVERIFY_CONTAINS(results, QString::number(finalHash(replay), 16));
        }
    }

    void theReleasedPackGivesTheSameStagesAndCanBeRecorded() {
        const auto pack = store::loadPackFile(fixtures + "game.raiders", m_grown.schemas);
        const SchemasAsOf released(m_grown.schemas, pack->format);
        for (const ModeSchema* mode : released.all()) {
            QVERIFY(std::ranges::count(pack->project.levels | std::views::values, mode->name,
                                       &Level::mode) > 0);
        }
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
        const GrownModes<firstFormat> careless;
        QVERIFY_CONTAINS(
            errorOf([&] { store::loadPackFile(fixtures + "game.raiders", careless.schemas); }),
            "not-yet-");
        QVERIFY_CONTAINS(errorOf([&] {
                             store::readReplay(io::readFile(fixtures + "wave-1.replay"), "",
                                               careless.schemas);
                         }),
                         "new_sprite");
    }

    /// The lists are those of the releases. A new name that is not given a new version is in none.
    void eachReleasedFormatHasJustWhatItWasReleasedWith() {
        for (const int format : {firstFormat, partsFormat, shellFormat}) {
            const std::string released = io::readFile(
                QString(SOURCE_DIR "/tests/fixtures/names-of-format-%1.txt").arg(format));
            QCOMPARE(namesIn(sim::schemas(), format), released);
            QCOMPARE(namesIn(m_grown.schemas, format), released);
        }
        // The control: whatever is new, an old version on it shows.
        const Names known = split(namesIn(sim::schemas(), partsFormat), '\n');
        Names added = split(namesIn(GrownModes<partsFormat>().schemas, partsFormat), '\n');
        std::erase_if(added,
                      [&](const std::string& line) { return std::ranges::count(known, line) > 0; });
        for (const char* name :
             {"new_mode:", "new_layer:", "new_role:", "new_part:", " new_count"}) {
            QVERIFY_CONTAINS(joined(added), name);
        }
    }
};

RAIDERS_TEST(GrowthTest)

} // namespace growth_test

#include "growth_test.moc"
