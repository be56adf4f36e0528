#include "game/visit.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace presses_test {

using namespace pr;
using namespace pr::player;
using namespace pr::test;
using enum Visit::Phase;

namespace {

/// Its levels end within seconds, and its story speaks between them.
std::shared_ptr<const Pack> hastyGame() {
    auto pack = std::make_shared<Pack>(packOf({.settings = {{"speed", 1000}, {"drop", 100}}}));
    pack->project.levels["next"] = pack->project.levels["test"];
    pack->project.campaigns = {{.name = "main", .levels = {"test", "next"}, .story = "tale"}};
    pack->project.stories["tale"].scenes = {{"opening", {{"", "One"}, {"", "Two"}}},
                                            {"abducted", {{"", "Gone"}}}};
    return pack;
}

/// After one shot its ship lands, and a second chance is on offer.
std::shared_ptr<const Pack> doomedWell() {
    std::vector<std::u32string> rows(8);
    rows.back() = U"9";
    return std::make_shared<Pack>(packOfPainting(
        {"volley", {{"second_chance", 1}}, rows, {{U'9', {"ship-8", {}, {{"points", 900}}}}}}));
}

void giveStars(Visit& visit) {
    visit.context().saves().progress.change("Test",
                                            [](store::Standing& all) { all.starsEarned = 9; });
}

/// All that a press may have changed.
std::string stateOf(Visit& visit) {
    std::string state = std::to_string(visit.context().screens().turn());
    const ui::Layout layout = visit.context().layOut(visit.top());
    for (const ui::Layout::Item& item : layout.items()) {
        state += item.box->name + item.box->text;
    }
    return state + visit.top().cursor().chosen() +
           (visit.context().runView() ? std::to_string(visit.run().game().hash()) : "");
}

/// Plays two games alike, but the second never hears more of a press once its screen has gone.
class Twins {
public:
    /// With `isCareless`, the first takes what is left of such a press for a new one.
    Twins(const std::shared_ptr<const Pack>& pack, int seed, bool isCareless)
        : m_random(seed), m_isCareless(isCareless), m_all(pack), m_spared(pack) {
        both([](Visit& visit) {
            visit.surface = {640, 360};
            visit.density = 1;
            giveStars(visit);
        });
    }

    bool stayAlike(int steps) {
        while (steps-- > 0 && stateOf(m_all) == stateOf(m_spared)) {
            m_random.oneIn(2) ? useKey() : usePointer();
            const int frames = m_random.oneIn(4) ? m_random.between(20, 60) : m_random.below(4);
            both([&](Visit& visit) { visit.frames(frames); });
        }
        return steps < 0;
    }

    int leftovers = 0;

private:
    void both(const std::function<void(Visit&)>& act) {
        act(m_all);
        act(m_spared);
    }

    /// Not the game's own count, but what a player would see.
    std::tuple<const Screen*, bool, bool> screen() {
        return {&m_all.top(), m_all.top().playfield().has_value(), m_all.shows("yes")};
    }

    void useKey() {
        static constexpr std::array keys{keys::space, keys::enter, keys::escape,
                                         keys::up,    keys::down,  keys::left,
                                         int{'P'},    int{'R'},    int{'N'}};
        const int key = keys[m_random.below(keys.size())];
        if (!m_held.contains(key)) {
            m_held[key] = screen();
            both([&](Visit& visit) { visit.hold(key); });
        } else if (m_random.oneIn(2)) {
            m_held.erase(key);
            both([&](Visit& visit) { visit.player.input().keyReleased(key); });
        } else if (m_held[key] == screen()) {
            both([&](Visit& visit) { visit.hold(key, true); });
        } else {
            ++leftovers;
            m_all.hold(key, !m_isCareless);
        }
    }

    /// Mostly on something that can be pressed now.
    picture::DevicePoint somewhere() {
        Names names;
        const ui::Layout layout = m_all.context().layOut(m_all.top());
        for (const ui::Layout::Item& item : layout.items()) {
            names.resize(names.size() + (item.box->takesPointer() ? 1 : 0), item.box->name);
        }
        return names.empty() || m_random.oneIn(4)
                   ? picture::DevicePoint{m_random.below(640), m_random.below(360)}
                   : m_all.areaOf(names[m_random.below(int(names.size()))]).centre();
    }

    void usePointer() {
        const int id = m_random.oneIn(3) ? PointerEvent::mouse : m_random.between(1, 2);
        if (!m_held.contains(id)) {
            m_held[id] = screen();
            m_places[id] = somewhere();
            both([&](Visit& visit) { visit.touch(Down, m_places[id], id); });
            return;
        }
        const bool isLeftover = m_held.extract(id).mapped() != screen();
        const picture::DevicePoint at = isLeftover ? somewhere() : m_places[id];
        leftovers += isLeftover ? 1 : 0;
        if (isLeftover && m_isCareless) {
            m_all.touch(Down, at, id);
        }
        m_all.touch(Move, at, id);
        m_all.touch(Up, at, id);
        if (!isLeftover) {
            m_spared.touch(Move, at, id);
        }
        m_spared.touch(isLeftover ? Cancel : Up, at, id);
    }

    Random m_random;
    bool m_isCareless;
    Visit m_all;
    Visit m_spared;
    std::map<int, std::tuple<const Screen*, bool, bool>> m_held;
    std::map<int, picture::DevicePoint> m_places;
};

} // namespace

class PressesTest : public QObject {
    Q_OBJECT

private slots:
    void noPressActsOnAScreenThatItDidNotBeginOn() {
        int leftovers = 0;
        int caught = 0;
        for (const auto& pack : {hastyGame(), doomedWell()}) {
            for (int seed = 1; seed <= 4; ++seed) {
                Twins twins(pack, seed, false);
                QVERIFY2(twins.stayAlike(250), qPrintable(QString::number(seed)));
                leftovers += twins.leftovers;
                caught += Twins(pack, seed, true).stayAlike(250) ? 0 : 1;
            }
        }
        QVERIFY(leftovers > 100 && caught >= 6);
    }

    void theSpaceThatStartsVolleyDoesNotFireIt() {
        Visit visit(doomedWell(), Device::Keyboard);
        play(visit.context(), {"", "test"});
        for (int count = 0; count < 20; ++count) {
            visit.hold(keys::space, count > 0);
            visit.frames(2);
        }
        visit.player.input().keyReleased(keys::space);
        visit.press(keys::space);
        QVERIFY(visit.run().ticks() > 30 && std::ranges::count(visit.inputs(), fire) == 0);
        visit.rest();
        visit.press(keys::space);
        QVERIFY(visit.inputs().back() == fire);
    }

    void hammeredClicksDoNotAnswerTheSecondChance() {
        Visit visit(doomedWell());
        giveStars(visit);
        visit.start("test");
        visit.rest();
        for (int count = 0; count < 300; ++count) {
            visit.tap(visit.shows("yes") ? visit.areaOf("yes").centre()
                                         : picture::DevicePoint{600, 900});
            visit.frames(10);
        }
        QVERIFY(visit.shows("yes") && visit.run().game().status().starsSpent == 0);
        visit.tap("yes");
        visit.frames(1);
        QCOMPARE(visit.run().game().status().starsSpent, 1);
    }

    void hammeredFireSkipsNeitherTheEndingNorTheTally() {
        for (const Device device : {Device::Keyboard, Device::Gamepad, Device::Touch}) {
            Visit visit(hastyGame(), device);
            visit.start("test");
            for (int count = 0; count < 60; ++count) {
                for (const auto type : {PadEvent::Type::Pressed, PadEvent::Type::Released}) {
                    device == Device::Gamepad
                        ? visit.player.input().padChanged({type, PadButton::A})
                        : void();
                }
                device == Device::Keyboard ? visit.press(keys::space)
                : device == Device::Touch  ? visit.tap(visit.areaOf("try_again").centre())
                                           : void();
                visit.frames(28);
            }
            QVERIFY(visit.run().levelIsOver() && visit.shows("title_screen"));
            QCOMPARE(visit.run().game().presentation().epilogue.length,
                     visit.context().runView()->afterEnd());
        }
    }

    void leavingADemoPressesNothingUnderIt() {
        Visit visit(bundledPack());
        const Screen* title = &visit.top();
        const picture::DevicePoint button = visit.areaOf("daily_run").centre();
        for (const int id : {1, PointerEvent::mouse}) {
            visit.frames(16 * sim::ticksPerSecond);
            QVERIFY(&visit.top() != title);
            visit.touch(Down, button, id);
            visit.frames(5);
            visit.touch(Up, button, id);
            visit.tap(button, id);
            QCOMPARE(&visit.top(), title);
        }
    }

    void lettersWorkOnRussianAndFrenchLayouts() {
        Visit visit(bundledPack(), Device::Keyboard);
        const auto type = [&](char32_t letter, char place) {
            visit.rest();
            visit.player.input().keyPressed({.key = int(letter), .source = place, .place = place});
            visit.player.input().keyReleased(place);
            visit.frames(1);
        };
        visit.start("first-light");
        for (const auto& [letter, place, wanted] : {std::tuple(U'Ф', 'A', left),
                                                    {U'Q', 'A', left},
                                                    {U'A', 'Q', sim::Input{}},
                                                    {U'В', 'D', right}}) {
            type(letter, place);
            QVERIFY(visit.inputs().back() == wanted);
        }
        type(U'З', 'P');
        QVERIFY(!visit.top().isPlaying());
        // French has its M elsewhere, and a shortcut goes by the letter.
        type(U'M', -1);
        type(U',', 'M');
        QVERIFY(visit.context().settings()->muted);
        type(U'К', 'R');
        QVERIFY(visit.top().isPlaying() && visit.run().ticks() <= 1);
    }

    void ctrlAndAltAreRefusedWithTheReason() {
        Visit visit(hastyGame(), Device::Keyboard);
        visit.context().screens().push(keysScreen(visit.context()));
        visit.top().cursor().choose("action_fire");
        visit.press(keys::enter);
        for (const int key : {keys::control, keys::alt, int{'X'}}) {
            visit.press(key);
            QCOMPARE(visit.context().settings()->key(store::Action::Fire),
                     key == 'X' ? key : keys::space);
            QCOMPARE(stateOf(visit).find("makes shortcuts") != std::string::npos, key != 'X');
        }
    }
};

RAIDERS_TEST(PressesTest)

} // namespace presses_test

#include "presses_test.moc"
