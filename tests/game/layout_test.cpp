#include "codecs/png_codec.h"
#include "desktop/saving.h"
#include "game/visit.h"
#include "model/pack.h"
#include "modes/registry.h"
#include "picture/raster.h"
#include "player/samples.h"
#include "run/replay_file.h"
#include "sim/stage.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

#include <ranges>

namespace layout_test {

using namespace pr;
using namespace pr::player;
using namespace pr::test;

namespace {

/// 390x844 and 360x640 as a browser counts, at the densities that such phones have.
std::vector<SampleShape> phones() {
    std::vector<SampleShape> all;
    for (const auto& [size, density] : {std::pair(Size{390, 844}, 3.0),
                                        {{360, 640}, 2.0},
                                        {{360, 640}, 3.0},
                                        {{390, 844}, 2.625}}) {
        const picture::DeviceSize surface{int(size.w * density), int(size.h * density)};
        all.push_back({surface, density, Device::Touch});
        all.push_back({surface.transposed(), density, Device::Touch});
    }
    return all;
}

/// Each word gets half of its letters again.
Object longerWords() {
    Object words;
    for (const Saying& usual : allWords()) {
        QString text;
        for (const QString& word : io::qt(usual.text).split(' ')) {
            const bool grows = !word.contains('{') && usual.key != "name_letters";
            text += " " + word + (grows ? word.right((word.size() + 1) / 2) : "");
        }
        words.emplace_back(usual.key, text.trimmed().toStdString());
    }
    return words;
}

/// What a player would find wrong with the screen that is shown.
Names faultsOf(Context& context, double density) {
    const ui::Room room = context.room();
    const ui::Typesetter& type = context.look().type;
    const ui::Layout layout = context.layOut(context.screens().top());
    const double inBrowser = room.anchor.zoom.n / density;
    Names faults;
    std::vector<const ui::Layout::Item*> solid;
    for (const ui::Layout::Item& item : layout.items()) {
        const ui::Box& box = *item.box;
        const auto check = [&](bool holds, const char* fault) {
            faults.resize(faults.size() + (holds ? 0 : 1), box.name + box.text + fault);
        };
        const bool isTarget = box.takesPointer() && &item != layout.items().data();
        const Rect within = item.scrolls ? Rect{layout.view().x, layout.view().y, layout.view().w,
                                                layout.view().h + layout.overflow()}
                                         : room.area;
        check(within.contains(item.area) || item.area.empty(), " is cut off");
        check(!isTarget || std::min(item.area.w, item.area.h) * inBrowser >= 44, " is hard to hit");
        check(!isTarget || !item.scrolls || item.area.h <= 2 * layout.view().h, " is hardly seen");
        if (!box.text.empty()) {
            check(type.capitalHeight() * item.text.size * inBrowser >= 10, " is too small");
            check(item.text.height <= item.area.h, " is too high");
            check(type.widestWord(box.text) * item.text.size <= item.area.w, " has a broken word");
        }
        for (const ui::Layout::Item* other :
             isTarget || !box.text.empty() ? solid : decltype(solid)()) {
            const auto placeOf = [&](const ui::Layout::Item& each) {
                return each.scrolls && item.scrolls != other->scrolls ? layout.view() : each.area;
            };
            check(item.owner == other->box || !placeOf(item).overlaps(placeOf(*other)),
                  " overlaps");
        }
        solid.resize(solid.size() + (isTarget || !box.text.empty() ? 1 : 0), &item);
    }
    return faults;
}

/// For looking at, if RAIDERS_SHEETS names a folder.
void keepPicture(const picture::Picture& picture, const SampleShape& shape,
                 const std::string& name) {
    if (const QString folder = qEnvironmentVariable("RAIDERS_SHEETS"); !folder.isEmpty()) {
        Image image({shape.surface.w, shape.surface.h}, Colour::rgb(0));
        picture::rasterise(picture, image);
        io::saveFile(folder + io::qt("/" + toText(image.size()) + "-" + name + ".png"),
                     io::encodePng(image));
    }
}

/// A game whose every word and colour is its own, and starts with `mark`.
Pack ownGame(char mark, Object shell) {
    Pack pack = packOf({});
    pack.project.title = pack.project.levels.at("test").title = std::string(3, mark);
    for (int index = 0; const Saying& usual : allWords()) {
        pack.project.words.emplace_back(usual.key, std::string(1 + (index++ % 7), mark));
    }
    for (int index = 0; const Property& property : shellProperties()) {
        if (property.type == Property::Type::Colour) {
            shell.emplace_back(property.key,
                               QString::asprintf("#%02x%02x40", mark, 10 * ++index).toStdString());
        }
    }
    pack.project.shell = shell;
    return pack;
}

struct Seen {
    std::set<std::string> letters;
    std::set<std::uint32_t> colours;
    /// Of the boxes that have names, by their screen's name and their own.
    ByName<Rect> places;
};

/// On all screens, apart from the level itself and what the sample players are called.
Seen seenIn(const Pack& pack, const SampleShape& shape) {
    const BarFont font;
    SamplePlayer samples(pack, font, "test");
    Seen seen;
    for (const std::string& name : sampleNames()) {
        samples.show(name, shape);
        Context& context = samples.player().context();
        const ui::Layout layout = context.layOut(context.screens().top());
        picture::Picture picture;
        picture.reset(context.room().surface);
        ui::Pen pen(picture, context.room().anchor, context.look(), 0);
        layout.draw(pen, 0, {context.screens().top().cursor().chosen()});
        for (const picture::Quad& quad : picture.quads()) {
            // A sprite is drawn in its own colours.
            if (quad.tint.hex() != sim::noTint.hex()) {
                seen.colours.insert(quad.tint.hex());
            }
        }
        for (const ui::Layout::Item& item : layout.items()) {
            for (const QRegularExpressionMatch& word : QRegularExpression("[A-Za-z]*[a-z][A-Za-z]+")
                                                           .globalMatch(io::qt(item.box->text))) {
                seen.letters.insert(word.captured().toStdString());
            }
            seen.places[name + "/" + item.box->name] = item.area;
        }
    }
    return seen;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

    BarFont m_font;

    QString faultsOnPhones(const Pack& pack, const std::string& level, const Names& screens,
                           const std::string& label) {
        SamplePlayer samples(pack, m_font, level);
        std::set<std::string> all;
        for (const SampleShape& shape : phones()) {
            for (const std::string& name : screens) {
                keepPicture(samples.show(name, shape), shape, label + "-" + name);
                for (const std::string& fault :
                     faultsOf(samples.player().context(), shape.density)) {
                    all.insert(name + " at " + toText(Size{shape.surface.w, shape.surface.h}) +
                               ": " + fault);
                }
            }
        }
        for (const std::string& name : screens) {
            keepPicture(samples.show(name, {{1280, 720}}), {{1280, 720}}, label + "-" + name);
        }
        return io::qt(joined({all.begin(), all.end()}, "\n"));
    }

private slots:
    void everyScreenFitsAPhone_data() {
        QTest::addColumn<bool>("hasLongWords");
        QTest::addColumn<QString>("style");
        QTest::addColumn<QString>("place");
        QTest::newRow("usual") << false << "levels" << "centre";
        QTest::newRow("long") << true << "levels" << "centre";
        QTest::newRow("beside") << true << "levels" << "left";
        QTest::newRow("start") << false << "press start" << "right";
        QTest::newRow("long start") << true << "press start" << "bottom";
    }

    void everyScreenFitsAPhone() {
        QFETCH(bool, hasLongWords);
        QFETCH(QString, style);
        QFETCH(QString, place);
        Pack pack = *bundledPack();
        pack.project.words = hasLongWords ? longerWords() : Object();
        pack.project.shell = {{"title_style", style.toStdString()},
                              {"menu_place", place.toStdString()}};
        const std::string label = QTest::currentDataTag();
        const bool isWhole = place == "centre";
        QString faults = faultsOnPhones(
            pack, "matriarch", isWhole ? sampleNames() : Names{"Title", "Levels", "Pause"}, label);
        for (const std::string& level :
             isWhole ? Names{"first-drop", "lily-pond", "air-show", "the-queen"} : Names()) {
            faults += faultsOnPhones(pack, level, {"Level's card", "Play"}, label + "-" + level);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void control_aDesktopsLayoutDoesNotFitAPhone() {
        SamplePlayer samples(*bundledPack(), m_font, "first-light");
        samples.show("Options", {{2532, 1170}, 3, Device::Keyboard});
        const std::string faults = joined(faultsOf(samples.player().context(), 3));
        QVERIFY_CONTAINS(faults, "is too small");
        QVERIFY_CONTAINS(faults, "is hard to hit");
    }

    void uprightTheTitleUsesTheWholeScreen() {
        Visit visit(bundledPack());
        Image image({visit.surface.w, visit.surface.h}, Colour::rgb(0xff00ff));
        picture::rasterise(visit.picture, image);
        QCOMPARE(std::ranges::count(image.pixels(), Colour::rgb(0xff00ff)), 0);
        QVERIFY(visit.areaOf("more").bottom() > visit.surface.h * 9 / 10);
        QVERIFY(visit.areaOf("games").y < visit.surface.h / 5);
    }

    void aMenuIsItsPixelsMagnifiedAtAnySize() {
        SamplePlayer samples(*bundledPack(), m_font, "first-light");
        Random random(27);
        for (int trial = 0; trial < 12; ++trial) {
            const SampleShape shape{{random.between(700, 1500), random.between(700, 1500)},
                                    random.between(4, 14) / 4.0,
                                    Device::Touch};
            Image image({shape.surface.w, shape.surface.h}, Colour::rgb(0));
            picture::rasterise(samples.show("Options", shape), image);
            Context& context = samples.player().context();
            const picture::Anchor anchor = context.room().anchor;
            const ui::Layout layout = context.layOut(context.screens().top());
            const auto unevenPixels = [&](int shift) {
                const picture::DeviceRect area = anchor.toDevice(layout.find("music")->area);
                int count = 0;
                for (int y = area.y; y < area.bottom(); ++y) {
                    for (int x = area.x; x < area.right(); ++x) {
                        const picture::DevicePoint first = anchor.toDevice(anchor.toScene({x, y}));
                        count +=
                            image.at(x + shift, y) == image.at(first.x + shift, first.y) ? 0 : 1;
                    }
                }
                return count;
            };
            QCOMPARE(unevenPixels(0), 0);
            QVERIFY(unevenPixels(1) > 0);
        }
    }

    void aWindowOfAnyShapeIsNeverDrawnOutside() {
        SamplePlayer samples(packOf({}), m_font, "test");
        Random random(7);
        for (int trial = 0; trial < 10; ++trial) {
            const auto side = [&] { return random.between(1, random.oneIn(2) ? 12 : 900); };
            const SampleShape shape{
                {side(), side()}, 2, random.oneIn(2) ? Device::Touch : Device::Keyboard};
            for (const std::string& name : sampleNames()) {
                for (const picture::Quad& quad : samples.show(name, shape).quads()) {
                    QVERIFY(picture::DeviceRect::at({}, shape.surface).contains(quad.rect));
                }
            }
        }
    }

    void everyScreenCanBeLeftByAFinger() {
        SamplePlayer samples(*bundledPack(), m_font, "first-light");
        for (const std::string& name : Names(sampleNames().begin() + 2, sampleNames().end())) {
            samples.show(name, phones().front());
            Context& context = samples.player().context();
            const ui::Layout layout = context.layOut(context.screens().top());
            const Names exits{"back", "skip",         "menu",   "pause", "resume",
                              "no",   "title_screen", "cancel", "ok"};
            QVERIFY2(std::ranges::any_of(exits,
                                         [&](const std::string& exit) {
                                             return layout.find(exit) &&
                                                    layout.find(exit)->box->takesPointer();
                                         }),
                     name.c_str());
        }
    }

    void twoShellsShareNoColourWordOrArrangement() {
        const Pack one = ownGame('x', {{"title_style", "press start"}, {"menu_place", "left"}});
        const Pack other = ownGame('q', {{"menu_place", "right"}});
        for (const SampleShape& shape :
             {SampleShape{{1280, 720}}, SampleShape{{1280, 720}, 1, Device::Gamepad},
              phones()[1]}) {
            const std::array seen{seenIn(one, shape), seenIn(other, shape)};
            for (int index = 0; const char mark : {'x', 'q'}) {
                for (const std::string& word : seen.at(index).letters) {
                    QVERIFY2(word == std::string(word.size(), mark), word.c_str());
                }
                for (const std::uint32_t colour : seen.at(index++).colours) {
                    QCOMPARE(colour & 0xff00ff, std::uint32_t(mark << 16) | 0x40);
                }
            }
            QVERIFY(seen[0].letters.size() > 3 && seen[0].colours.size() > 12);
            QVERIFY(seen[0].places.contains("Title/start") &&
                    !seen[1].places.contains("Title/start"));
            QVERIFY(seen[0].places.at("New game/no").x + 100 < seen[1].places.at("New game/no").x);
        }
        // The control: a game without a shell of its own has ours.
        const Seen usual = seenIn(packOf({}), {{1280, 720}});
        QVERIFY(usual.letters.contains("Scoreboard") && usual.colours.contains(0x14122b));
    }

    void aBackgroundOfItsOwnStaysOutOfTheLevel() {
        std::vector<Image> fields;
        for (const char* colour : {"#000000", "#e8f2ff"}) {
            auto pack = std::make_shared<Pack>(packOf({}));
            pack->project.shell = {{"background", colour}};
            Visit visit(pack);
            visit.start("test");
            Image image({visit.surface.w, visit.surface.h}, Colour::rgb(0));
            picture::rasterise(visit.picture, image);
            const picture::DeviceRect field =
                visit.top().playfield()->anchor.toDevice(Rect::at({}, usualSceneSize));
            fields.push_back(image.cropped({field.x, field.y, field.w, field.h}));
            QCOMPARE(QString::asprintf("#%06x", image.at(600, field.bottom()).hex()), colour);
        }
        QVERIFY(fields[0] == fields[1]);
    }

    void theDesignerChoosesTheEntriesAndPlacesTheHud() {
        auto pack = std::make_shared<Pack>(packOf({}));
        pack->project.shell = {
            {"daily_run", false}, {"score_place", "bottom right"}, {"time_place", "hidden"}};
        Visit visit(pack);
        QVERIFY(!visit.shows("daily_run") && visit.shows("scoreboard"));
        visit.start("test");
        const ui::Layout layout = visit.context().layOut(visit.top());
        const auto find = [&](const char* text) {
            return std::ranges::find(layout.items(), text,
                                     [](const ui::Layout::Item& item) { return item.box->text; });
        };
        const Point middle = visit.context().room().area.centre();
        QVERIFY(find("TIME") == layout.items().end() && find("BEST")->area.y < middle.y);
        QVERIFY(find("SCORE")->area.x > middle.x && find("SCORE")->area.y > middle.y);
    }

    void theTableHasAllThatTheModesSayAndNothingThatIsNeverSaid() {
        Object marked;
        std::string sources;
        for (const QString& file : io::listFiles(SOURCE_DIR "/game")) {
            sources += file == "words/word_table.h" ? "" : io::readFile(SOURCE_DIR "/game/" + file);
        }
        for (const Saying& word : allWords()) {
            marked.emplace_back(word.key, "said");
            const auto has = [&](const std::string& text) {
                return sources.find(text) != std::string::npos;
            };
            QVERIFY2(word.key.starts_with("play_") || has('"' + word.key + '"') ||
                         has("{{" + word.key + "}}"),
                     word.key.c_str());
        }
        const Words words(marked);
        std::set<std::string> texts;
        const QDir golden(SOURCE_DIR "/tests/golden/replays");
        for (const QString& file : golden.entryList({"*.replay"})) {
            // Without its inputs, it shows how the level is lost.
            for (const bool isIdle : {false, true}) {
                const sim::Segment segment =
                    store::readReplay(io::readFile(golden.filePath(file)), "").segments.front();
                const auto game =
                    sim::findMode(segment.stage->mode)->start(segment.stage, segment.start);
                sim::Events events;
                for (const sim::Input input : segment.inputs) {
                    game->step(isIdle ? sim::Input{} : input, events);
                }
                // Such as a pickup's name, or a wall's verdict.
                const auto isDesigners = [&](const std::string& text) {
                    return std::ranges::any_of(
                        segment.stage->kinds, [&](const sim::StageKind& kind) {
                            return std::ranges::count(kind.properties | std::views::values,
                                                      Value(text)) > 0;
                        });
                };
                const sim::Presentation shown = game->presentation();
                const std::string verdict(shown.epilogue.verdict);
                texts.insert(
                    {std::string(shown.hud.tally.label), std::string(shown.hud.tally.goalText),
                     std::string(shown.hud.question), isDesigners(verdict) ? "" : verdict});
                for (const sim::Event& event : events) {
                    const auto* notice = std::get_if<sim::event::Notice>(&event);
                    const auto* banner = std::get_if<sim::event::Banner>(&event);
                    const QString text = io::qt(std::string(banner   ? banner->text
                                                            : notice ? notice->text
                                                                     : ""));
                    // The others are numbers.
                    texts.insert(!isDesigners(text.toStdString()) &&
                                         text.contains(QRegularExpression("[A-Z]"))
                                     ? text.toStdString()
                                     : "");
                }
            }
        }
        texts.erase("");
        QVERIFY(texts.size() > 20);
        for (const std::string& text : texts) {
            QVERIFY2(words.ofMode(text) == "said", text.c_str());
        }
    }
};

RAIDERS_TEST(LayoutTest)

} // namespace layout_test

#include "layout_test.moc"
