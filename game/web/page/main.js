import { Game } from "./game.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { unpackPayload } from "./payload.js";
import { listenToPointer } from "./pointer.js";
import { listenToDrops } from "./replay_files.js";

// Export joins these files into one script, with this one last, and drops their lines of import.
// So their top-level names must all differ.

const area = /** @type {HTMLElement} */ (document.getElementById("area"));
const typing = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/** @param {string} text */
function showFailure(text) {
    message.textContent = text;
    message.hidden = false;
    area.hidden = true;
}

/** @param {Game} game */
function listenToPage(game) {
    const interrupt = () => game.tell((call) => call.interrupt());
    addEventListener("blur", interrupt);
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) {
            game.speaker.sleep();
            interrupt();
        } else {
            game.tell(() => {});
        }
    });
    // A page that is left may never run again, even if the browser keeps it.
    addEventListener("pagehide", () => game.tell((call) => call.closeGame()));
    addEventListener("pageshow", ({ persisted }) => persisted && game.start());
    addEventListener("hashchange", () => game.start());
    addEventListener("storage", ({ key }) => {
        if (key?.startsWith(game.storage.prefix)) {
            game.tell((call) => call.noteStorage());
        }
    });
    document.addEventListener("fullscreenchange", () =>
        game.tell((call) => call.noteFullScreen(Boolean(document.fullscreenElement))),
    );
    matchMedia("(prefers-reduced-motion: reduce)").addEventListener("change", ({ matches }) =>
        game.tell((call) => matches && call.turnFlashesOff()),
    );
}

/** @type {Game | undefined} */
let running;

async function begin() {
    const { code, files } = await unpackPayload();
    const game = new Game(area, typing, (error) =>
        showFailure(`The game has stopped; reload the page to play on. (${String(error)})`),
    );
    message.hidden = true;
    await game.load(code, files);
    listenToKeyboard(game, typing);
    listenToPointer(game, area);
    listenToGamepads(game);
    listenToDrops(game);
    listenToPage(game);
    running = game;
    return game;
}

const begun = begin();
const ready = begun.then(() => {});
ready.catch((error) => showFailure(error instanceof Error ? error.message : String(error)));

/** @param {Uint8Array} replay */
async function resultOf(replay) {
    const result = JSON.parse((await begun).module.requestText("resultOf", replay));
    if (!result.verified) {
        throw new Error(`the replay: it is not verified: ${result.why_not_verified}`, { cause: result });
    }
    return result;
}

Object.assign(globalThis, {
    raiders: {
        ready,
        /** Null before the first run. */
        result: () => (running?.module.call.hasRun() ? JSON.parse(running.module.requestText("result")) : null),
        recording: async () => (await begun).module.request("recording"),
        resultOf,
    },
});
