#include "player/screens/captions.h"

#include "sim/stage.h"

namespace pr::player {

using namespace ui;

std::string tallyText(std::string_view label, int value) {
    const std::string name(label);
    return name.ends_with('s') ? std::to_string(value) + " " + name
                               : name + " " + std::to_string(value);
}

std::string keyName(Host& host, int key) {
    static constexpr std::array arrows{"←", "↑", "→", "↓"};
    if (key >= keys::left && key <= keys::down) {
        return arrows[key - keys::left];
    }
    return host.keyName(key);
}

Point inMenus(Point at, Size scene) {
    const picture::DevicePoint place =
        picture::placeScene({menuSize.w, menuSize.h}, picture::Scaling::Fit, scene).toDevice(at);
    return {place.x, place.y};
}

Point playerInMenus(const sim::Run& run) {
    const sim::Camera camera = run.game().presentation().camera;
    return inMenus(camera.player - camera.scroll, run.stage().scene.size);
}

void drawOutcome(Pen& pen, const sim::Run& run, const std::string& hint) {
    const sim::Game& game = run.game();
    const sim::Status status = game.status();
    const bool isWon = status.outcome == sim::Outcome::Won;
    if (status.outcome != sim::Outcome::Running) {
        // In the half of the scene where the player is not, so that the crash can be seen.
        const int top = playerInMenus(run).y < menuSize.h / 2 ? 276 : 40;
        pen.fill({0, top, menuSize.w, 44}, colours::black.withAlpha(200));
        pen.text(isWon ? "Level won!" : std::string(game.presentation().epilogue.verdict),
                 {middle, top + 3},
                 {isWon ? colours::gold : colours::red, Align::Centre, isWon ? 3 : 2});
        if (!isWon) {
            pen.text(hint, {middle, top + 29}, {colours::text, Align::Centre});
        }
    }
}

void drawBanner(Pen& pen, const std::string& line, int y, Colour colour) {
    const int width = std::min(pen.type().width(line), menuSize.w - 32) + 16;
    pen.fill({middle - (width / 2), y - 2, width, 17}, colours::panel);
    pen.text(line, {middle, y}, {colour, Align::Centre, 1, width - 16});
}

void drawFlashNotice(Pen& pen, Context& context, int y) {
    const store::Preferences& preferences = *context.settings();
    const std::string how =
        preferences.binds('F') || context.options().usesTouch ? "Open Options" : "Press F";
    const std::string notice = preferences.flashes
                                   ? "This game has flashing light. " + how + " to turn it off."
                                   : "Flashing light is off. " + how + " to turn it on.";
    drawBanner(pen, notice, y, preferences.flashes ? colours::amber : colours::faint);
}

} // namespace pr::player
