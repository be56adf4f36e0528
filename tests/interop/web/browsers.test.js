import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import * as games from "./games.js";
import { differences, grab, magentaBox, xdotool } from "./screen.js";
import { connectTouchScreen } from "./touch_screen.js";
import { soon } from "./waiting.js";
import { BROWSERS, ZOOMS, canvasOf, letPlay, open, runOf } from "./windows.js";

const GOLDEN = new URL("../../golden/replays/", import.meta.url);
const STILL = { level: "first", seed: "1", scaling: "fit" };
const { BUTTONS, LEVELS } = games;

games.makeBundledGame();
games.makeTranslucentGame("glass");
games.makeOrchard("orchard");
const WILD = String(games.run("tests/interop/wild_replays", "flight", 60)).trim().split("\n").map((line) => line.split(" "));
const touchScreen = await connectTouchScreen();

/** Where the page is on the screen, found without asking the page. */
async function findPage(page) {
    await page.goto("about:blank");
    await page.evaluate(() => void (document.documentElement.style.background = "#f0f"));
    let last;
    const box = await soon(() => {
        const [earlier, now] = [last, (last = magentaBox())];
        return now?.width > 900 && JSON.stringify(earlier) === JSON.stringify(now) && now;
    });
    xdotool("mousemove", box.x + 20, box.y + 20, "click", 1, "mousemove", 1590, 1190);
    return box;
}

async function wrongPixels(page, box) {
    const { width, height, density } = await canvasOf(page);
    // A browser lays a page out in whole CSS pixels, which may leave out a part of one.
    assert.ok(Math.max(Math.abs(width - box.width), Math.abs(height - box.height)) <= Math.ceil(density));
    return differences(grab(box), games.reference("glass", STILL, width, height, density));
}

async function checkRun(page, wanted, ...pack) {
    const { result, replay } = await runOf(page);
    assert.deepEqual(games.nativeResult(replay, ...pack), result);
    assert.ok(games.buttonsIn(replay).includes(wanted), `${wanted} is not in ${games.buttonsIn(replay)}`);
}

/** Snake has no fire button, and the racer no left. */
const buttonsFor = (mode) => ({ snake: ["up"], racer: ["up"] })[mode] ?? ["left", "fire"];
const sumOf = (buttons) => buttons.reduce((sum, button) => sum + BUTTONS[button], 0);

/** What a thumb draws in each mode, over and over, in pixels of the screen. */
const STROKES = {
    raiders: [[-60, 0], [60, 0]],
    volley: [[40, -30]],
    snake: [[0, -60], [-60, 0], [0, 60], [60, 0]],
    racer: [[0, -60], [0, 60]],
    bee: [[0, -60], [0, 60]],
    flight: [[-60, 0], [60, 0]],
};

for (const [name, launch] of Object.entries(BROWSERS)) {
    describe(`A page in ${name}`, () => {
        let page, close, box;
        before(async () => {
            ({ page, close } = await launch());
            box = await findPage(page);
        });
        after(() => close());

        it("gives every golden replay its hash", async () => {
            await open(page, "bundled.html", { level: LEVELS.raiders });
            const lines = fs.readFileSync(new URL("results.txt", GOLDEN), "utf8").trim().split("\n");
            assert.ok(lines.length >= 49);
            for (const line of lines) {
                const [file] = line.split(" ");
                const bytes = [...fs.readFileSync(new URL(file, GOLDEN))];
                // Those of earlier editions of a level are not verified, but still have their results.
                const result = await page.evaluate((all) => raiders.resultOf(Uint8Array.from(all)).catch((error) => error.cause ?? { outcome: `${error} ${error.stack}`, hash: "" }), bytes);
                assert.equal([file, result.outcome, result.ticks, result.score, result.hash.replace(/^0+/, "")].join(" "), line);
            }
        });

        it("gives random flight stages and events their native hashes", async () => {
            await open(page, "bundled.html", { level: LEVELS.raiders });
            const hashes = new Set();
            for (const [file, hash] of WILD) {
                // They are no levels of this game, so the result comes with the refusal.
                const result = await page.evaluate((all) => raiders.resultOf(Uint8Array.from(all)).catch((error) => error.cause), [...games.read(file)]);
                assert.equal(result.hash.replace(/^0+/, ""), hash, file);
                hashes.add(hash);
            }
            assert.equal(hashes.size, 60);
        });

        for (const [mode, level] of Object.entries(LEVELS)) {
            it(`plays ${mode} by keys, with the desktop's hash`, async () => {
                const keys = buttonsFor(mode).map((button) => ({ left: "Left", up: "Up", fire: "space" })[button]);
                await open(page, "bundled.html", { level, seed: 1 });
                xdotool("key", "Return");
                await letPlay(page, 2);
                xdotool("keydown", ...keys);
                await letPlay(page, 30).finally(() => xdotool("keyup", ...keys));
                await checkRun(page, sumOf(buttonsFor(mode)));
            });

            it(`scores in ${mode} by touch, with the desktop's hash`, async () => {
                const isOwn = mode === "snake";
                await open(page, isOwn ? "orchard.html" : "bundled.html", { level: isOwn ? "first" : level, seed: 1 });
                const press = () => touchScreen.press(box.x + box.width / 2, box.y + box.height / 3);
                // Beside the card's buttons, a tap starts the level too.
                // A browser drops input until it has shown the page's first frame.
                await soon(async () => {
                    touchScreen.press(box.x + 4, box.y + box.height / 2).lift();
                    await sleep(700);
                    return page.evaluate(() => raiders.result().ticks > 0);
                });
                await letPlay(page, 25);
                let thumb = press();
                await soon(async () => {
                    for (const [right, down] of STROKES[mode]) {
                        thumb.slide(right, down);
                        await letPlay(page, 20);
                    }
                    if (mode === "volley") {
                        thumb.lift();
                        await sleep(100);
                        thumb = press();
                    }
                    return page.evaluate(() => raiders.result().score > 0);
                }).finally(() => thumb.lift());
                await checkRun(page, isOwn || mode === "racer" ? BUTTONS.up : BUTTONS.fire, ...(isOwn ? ["orchard.raiders"] : []));
            });
        }

        it("shows the reference's every pixel at each zoom, through WebGL 2", async (test) => {
            await open(page, "glass.html", STILL);
            assert.ok(await page.evaluate(() => document.querySelector("canvas").getContext("webgl2") !== null));
            const zoomOf = async () => box.width / (await page.evaluate(() => innerWidth));
            const seen = [];
            for (const [key, isLast] of [["ctrl+minus", (zoom) => zoom < 0.51], ["ctrl+plus", (zoom) => zoom > 2.9]]) {
                xdotool("key", "ctrl+0");
                await soon(async () => Math.abs((await zoomOf()) - 1) < 0.01);
                for (let zoom = await zoomOf(); ; zoom = await zoomOf()) {
                    await soon(async () => assert.equal(await wrongPixels(page, box), 0, `at zoom ${zoom}`));
                    seen.push(zoom);
                    if (isLast(zoom)) {
                        break;
                    }
                    xdotool("key", key);
                    await soon(async () => (await zoomOf()) !== zoom);
                }
            }
            test.diagnostic(`zooms: ${seen.map((zoom) => zoom.toFixed(2))}`);
            for (const wanted of ZOOMS) {
                assert.ok(seen.some((zoom) => Math.abs(zoom / wanted - 1) < 0.01), `zoom ${wanted} was left out`);
            }
        });

        it("control: a canvas that the browser resamples is wrong", async () => {
            await open(page, "glass.html", STILL);
            xdotool("key", "ctrl+0");
            await soon(async () => assert.equal(await wrongPixels(page, box), 0));
            await page.evaluate(() => void (document.querySelector("canvas").style.scale = "1.002"));
            await soon(async () => (await wrongPixels(page, box)) > 1000);
        });
    });
}
