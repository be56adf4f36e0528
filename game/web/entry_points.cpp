#include "formats/bundle.h"
#include "formats/json.h"
#include "formats/pack_file.h"
#include "loader/pack_loader.h"
#include "player/address_options.h"
#include "player/player.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"
#include "run/replay_file.h"
#include "run/result_line.h"
#include "web/canvas.h"
#include "web/page_imports.h"
#include "web/web_host.h"

// What the page's script calls. A function that takes text or bytes finds them in the inbox.
namespace pr::web {
namespace {

/// The module is one game, and its entry points have nowhere else to keep it.
struct Page {
    std::shared_ptr<const Pack> pack;
    std::optional<WebHost> host;
    std::optional<player::Player> player;
    Canvas canvas;
    picture::Picture picture;
    std::vector<float> sound;
    bool hasToldOfStorage = false;
} state;

player::Context& context() {
    return state.player->context();
}

/// Replies with what `work` returns, or else with why it failed.
bool replyWith(const std::function<std::string()>& work) {
    std::string text;
    Problems problems;
    const bool worked = attempt(problems, [&] { text = work(); });
    if (!worked) {
        text = std::ranges::find(problems, Severity::Error, &Problem::severity)->text();
    }
    page::reply(text.data(), text.size());
    return worked;
}

const sim::Run& latestRun() {
    if (!context().runView()) {
        throw Error("", "", "nothing has been played yet");
    }
    return context().playedRunView()->run();
}

player::Time fromMilliseconds(double time) {
    return std::chrono::duration_cast<player::Time>(
        std::chrono::duration<double, std::milli>(time));
}

} // namespace

/// Takes the bundle of the pack's files, and replies with the game's identity.
bool FOR_PAGE(loadPack)() {
    return replyWith([] {
        const std::string file = "this page";
        state.pack =
            store::checkedPack(io::readPackFiles(io::readBundle(takeInbox(), file), file), file);
        return state.pack->project.identity();
    });
}

/// Takes the address's options, as a JSON object of texts. May be called again, to start afresh.
void FOR_PAGE(startGame)(bool canFillScreen, bool usesTouch) {
    Value pairs(Object{});
    Problems problems;
    attempt(problems, [&] { pairs = io::parseJson(takeInbox(), "The page's address"); });
    player::AddressOptions address =
        player::AddressOptions::read(pairs.as<Object>(), state.pack->project);
    append(problems, address.problems);
    address.options.device = usesTouch ? player::Device::Touch : player::Device::Keyboard;

    state.player.reset();
    state.player.emplace(state.pack, address.options, state.host.emplace(canFillScreen));
    for (const Problem& problem : problems) {
        context().notices().add(problem.text());
    }
    showFirstScreen(context(), address.request, address.options.seed.has_value());
    if (address.challenge) {
        openChallenge(context(), std::string(store::challengeKey) + '=' + *address.challenge);
    }
}

/// Takes a text with a link in it.
void FOR_PAGE(raceLink)() {
    openChallenge(context(), takeInbox());
}

/// Before any input, since a page that stands still has no frames to tell the time.
void FOR_PAGE(setTime)(double time) {
    state.host->setTime(fromMilliseconds(time));
}

void FOR_PAGE(closeGame)() {
    state.player->close();
}

void FOR_PAGE(useWebGl)(int largestTexture) {
    state.canvas.useWebGl(largestTexture);
}

/// Returns 1 if another frame should follow, plus 2 if the pointer is needed, plus 4 if text is.
int FOR_PAGE(drawFrame)(int width, int height, double density, double time, double period) {
    state.host->setTime(fromMilliseconds(time));
    state.player->drawFrame(state.picture, {width, height}, fromMilliseconds(period), density);
    state.canvas.show(state.picture, {width, height});
    return (state.player->isRunning() ? 1 : 0) + (state.player->pointer().isNeeded() ? 2 : 0) +
           (context().screens().top().takesText() && context().device() != player::Device::Touch
                ? 4
                : 0);
}

/// Left and right in turn.
const float* FOR_PAGE(renderSound)(std::size_t frames) {
    state.sound.resize(2 * frames);
    context().mixer().render(state.sound);
    return state.sound.data();
}

/// Takes the text that it types.
void FOR_PAGE(keyDown)(int key, int source, bool isRepeat, bool withAlt, int place) {
    state.player->input().keyPressed({key, takeInbox(), source, isRepeat, false, withAlt, place});
}

void FOR_PAGE(keyUp)(int source) {
    state.player->input().keyReleased(source);
}

/// Takes the name of a gamepad that is connected.
void FOR_PAGE(padEvent)(player::PadEvent::Type type, player::PadButton button) {
    state.player->input().padChanged({type, button, takeInbox()});
}

void FOR_PAGE(mouse)(player::PointerEvent::Phase phase, int x, int y) {
    state.player->pointer().handle({phase, {x, y}});
}

void FOR_PAGE(touch)(int finger, player::PointerEvent::Phase phase, int x, int y) {
    state.player->pointer().handle({phase, {x, y}, finger});
}

void FOR_PAGE(rightClick)() {
    state.player->input().rightClick();
}

void FOR_PAGE(turnWheel)(int step) {
    state.player->input().turnWheel(step);
}

void FOR_PAGE(interrupt)() {
    context().screens().interrupt();
}

/// The browser has the last word on it.
void FOR_PAGE(noteFullScreen)(bool isOn) {
    if (context().settings()->fullScreen != isOn) {
        context().toggle(&store::Preferences::fullScreen);
    }
}

void FOR_PAGE(turnFlashesOff)() {
    if (context().settings()->flashes) {
        context().toggle(&store::Preferences::flashes);
    }
}

/// Another tab has written to the storage.
void FOR_PAGE(noteStorage)() {
    context().saves().scores.restoreOwnEntries();
}

/// Takes a tab's copy of the scores. One that is damaged has nothing to add.
void FOR_PAGE(restoreScores)() {
    Problems ignored;
    attempt(ignored, [] {
        const Value copy = io::parseJson(takeInbox(), "");
        context().saves().scores.restoreEntriesOf(Node(copy, ""));
    });
}

void FOR_PAGE(noteNoStorage)() {
    context().notices().add(context().say("no_storage"));
}

/// Says whether there was a replay to make room.
bool FOR_PAGE(dropReplay)() {
    return context().saves().dropReplay();
}

/// Something has not been saved. The first time, the game stops to say so.
void FOR_PAGE(noteFullStorage)() {
    context().notices().remark = context().say("not_saved");
    if (!std::exchange(state.hasToldOfStorage, true)) {
        context().notices().add(context().say("full_storage"));
        context().screens().interrupt();
    }
}

/// Takes a file's name, of this size, and then its bytes.
void FOR_PAGE(watchReplay)(std::size_t nameSize) {
    const std::string both = takeInbox();
    openReplay(context(), std::string_view(both).substr(nameSize), both.substr(0, nameSize));
}

bool FOR_PAGE(hasRun)() {
    return context().runView() != nullptr;
}

bool FOR_PAGE(result)() {
    return replyWith([] { return sim::resultLine(latestRun(), *state.pack); });
}

bool FOR_PAGE(recording)() {
    return replyWith([] { return store::writeReplay(latestRun().record()); });
}

/// Takes a replay file, and replies with its result.
bool FOR_PAGE(resultOf)() {
    return replyWith([] {
        sim::Run run(store::readReplay(takeInbox(), "the replay"));
        run.seek(run.length());
        return sim::resultLine(run, *state.pack);
    });
}

} // namespace pr::web
