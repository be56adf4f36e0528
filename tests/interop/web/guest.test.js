import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";

import { launchChromium } from "../support/browsers.js";
import { countPixels, decode } from "../support/image.js";
import * as games from "./games.js";
import { differences } from "./screen.js";
import { soon } from "./waiting.js";
import { letPlay, open, runOf, ticksOf } from "./windows.js";

const STILL = { level: "first", seed: "1", scaling: "fit" };
const SIZE = { width: 700, height: 420 };
const TITLE = `</script></title><!-- "it's" {{script}} &amp; 侵略者`;

games.makeTranslucentGame("glass");
games.makeGame("awkward", () => games.changeJson("awkward/project.json", (project) => (project.title = TITLE)));

for (const name of ["quick", "only-challenges"]) {
    games.makeGame(name, () => {
        games.changeJson(`${name}/levels/first.json`, (level) => {
            level.settings = { speed: 0, fire_rate: 0, saucers: false };
            level.layers = { formation: { cell: [26, 20], at: [[307, 200]], rows: ["g"] } };
        });
        const entries = ["daily_run", "scoreboard", "difficulty", "options", "show_credits", "replay_files"];
        games.changeJson(`${name}/project.json`, (project) => {
            project.shell = name === "quick" ? {} : Object.fromEntries(entries.map((entry) => [entry, false]));
        });
    });
}

games.makeGame("well", () => {}, "volley");

const ogg = (wave, ...options) => execFileSync("oggenc", ["--quiet", ...options, "-"], { input: wave });
for (const [name, [extension, bytes]] of Object.entries({
    skeleton: ["ogg", ogg(games.tone(1, 1), "--skeleton")],
    chained: ["ogg", Buffer.concat([ogg(games.tone(0.2, 0), "--serial=1"), ogg(games.tone(1, 1), "--serial=2")])],
    long: ["wav", games.tone(11, 1)],
    silent: ["ogg", ogg(games.tone(1, 0))],
})) {
    games.makeGame(name, () => {
        games.write(`${name}/sounds/tune.${extension}`, bytes);
        games.changeJson(`${name}/levels/first.json`, (level) => {
            level.settings = { speed: 0, fire_rate: 0, saucers: false, music: "tune" };
        });
    });
}

const screenshot = async (page) => decode(await page.screenshot({ encoding: "base64" }));
const wrongPixels = async (page) =>
    differences(await screenshot(page), games.reference("glass", STILL, SIZE.width, SIZE.height));
const messageOf = (page) => page.$eval("#message", (element) => (element.hidden ? "" : element.textContent));
const storedFile = (page, name) =>
    page.evaluate((end) => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(end))[1]), name);

async function start(page, options = STILL) {
    await open(page, "glass.html", options);
    await page.keyboard.press("Enter");
    await letPlay(page, 2);
}

async function scoreSomething(page) {
    await page.keyboard.down("Space");
    await soon(() => page.evaluate(() => raiders.result().score > 0));
    await page.keyboard.up("Space");
    await page.keyboard.press("p");
}

const fillStorage = (page) =>
    page.evaluate(() => {
        for (let size = 1 << 22, key = 0; size >= 1; key++) {
            try {
                localStorage.setItem(key, "x".repeat(size));
            } catch {
                size /= 2;
            }
        }
    });

/** Has the page count the seconds of its sound that are not silent. */
const listen = (page) =>
    page.evaluateOnNewDocument(() => {
        window.loudSeconds = 0;
        const { start: play } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
            window.loudSeconds += Math.max(...this.buffer.getChannelData(0)) > 0.02 ? this.buffer.duration : 0;
            play.call(this, when);
        };
    });

async function isStill(page) {
    const ticks = await ticksOf(page);
    await sleep(300);
    return (await ticksOf(page)) === ticks;
}

describe("A page as a guest in Chromium", () => {
    let browser, context, page, errors;
    async function newPage() {
        const made = await context.newPage();
        made.on("pageerror", (error) => errors.push(error));
        return made;
    }
    before(async () => (browser = await launchChromium({ defaultViewport: SIZE })));
    after(() => browser.close());
    beforeEach(async () => {
        errors = [];
        context = await browser.createBrowserContext();
        page = await newPage();
    });
    afterEach(async () => {
        await context.close();
        assert.deepEqual(errors, []);
    });

    it("asks for nothing but itself, and keeps an awkward title as text", async () => {
        const requests = [];
        page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
        await open(page, "awkward.html");
        assert.equal(await page.title(), TITLE);
        assert.equal(await messageOf(page), "");
        assert.deepEqual(requests.map((url) => url.split("#")[0]), [games.addressOf("awkward.html").split("#")[0]]);
    });

    it("shows the ship of a game that was made in the editor's window alone", async () => {
        process.env.RAIDERS_JAM_PAGE = `${games.folder}/jam.html`;
        const test = [`${process.env.RAIDERS_BUILD}/tests/editor_tests`, "editor/jam", "aWholeGameIsMadeWithoutTouchingAFile"];
        execFileSync(fileURLToPath(new URL("../../isolated.sh", import.meta.url)), ["--display", ...test]);
        const shipPixels = async (name) => {
            await open(page, name, { level: "first", scaling: "whole" });
            return countPixels(await screenshot(page), ([r, g, b]) => r === 0x12 && g === 0xfe && b === 0x34);
        };
        assert.equal(await shipPixels("jam.html"), 20 * 12);
        assert.equal(await shipPixels("glass.html"), 0);
    });

    it("is exact in software, without WebGL", async () => {
        await page.evaluateOnNewDocument(() => {
            const { getContext } = HTMLCanvasElement.prototype;
            HTMLCanvasElement.prototype.getContext = function (type, options) {
                return type === "2d" ? getContext.call(this, type, options) : null;
            };
        });
        await open(page, "glass.html", STILL);
        await soon(async () => assert.equal(await wrongPixels(page), 0));
    });

    it("comes back from a lost context", async () => {
        await open(page, "glass.html", STILL);
        await page.evaluate(() => {
            window.loss = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
            window.loss.loseContext();
        });
        await soon(async () => (await wrongPixels(page)) > 1000);
        await page.evaluate(() => window.loss.restoreContext());
        await soon(async () => assert.equal(await wrongPixels(page), 0));
    });

    it("plays in a sandboxed frame, after its notice that there is no storage", async () => {
        games.write("host.html", `<iframe sandbox="allow-scripts" src="glass.html#level=first" width=640 height=360></iframe>`);
        await page.goto(games.addressOf("host.html"));
        const frame = await (await page.$("iframe")).contentFrame();
        await soon(() => frame.evaluate(() => raiders.ready.then(() => true)));
        await page.mouse.click(30, 30);
        await page.keyboard.press("Enter");
        assert.ok(await isStill(frame));
        await page.keyboard.press("Enter");
        await letPlay(frame, 10);
    });

    it("starts its sound with the first input", async () => {
        await listen(page);
        await open(page, "glass.html");
        assert.equal(await page.evaluate(() => window.loudSeconds), 0);
        await page.keyboard.press("ArrowDown");
        await soon(() => page.evaluate(() => window.loudSeconds > 0));
    });

    it("pauses when it is hidden, and asks for no frames while paused", async () => {
        await start(page);
        await (await newPage()).bringToFront();
        await soon(() => page.evaluate(() => document.hidden));
        await page.bringToFront();
        assert.ok(await isStill(page));
        await page.evaluate(() => (window.requestAnimationFrame = () => (window.wasAsked = true)));
        await sleep(200);
        assert.equal(await page.evaluate(() => window.wasAsked), undefined);
    });

    it("plays with a gamepad's buttons and stick", async () => {
        await open(page, "glass.html", STILL);
        await page.evaluate(() => {
            const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
            window.pad = { id: "A pad (Vendor: 0)", mapping: "standard", buttons, axes: [0, 0, 0, 0] };
            navigator.getGamepads = () => [null, window.pad];
            dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
        });
        const hold = (button, pressed) =>
            page.evaluate((index, down) => (window.pad.buttons[index] = { pressed: down, value: Number(down) }), button, pressed);
        await hold(0, true);
        await sleep(200);
        await hold(0, false);
        await letPlay(page, 5);
        await hold(0, true);
        await hold(14, true);
        await letPlay(page, 10);
        await hold(14, false);
        await page.evaluate(() => (window.pad.axes[0] = 0.9));
        await letPlay(page, 10);
        const held = games.buttonsIn((await runOf(page)).replay);
        const { left, right, fire } = games.BUTTONS;
        assert.ok(held.includes(left + fire) && held.includes(right + fire), String(held));
    });

    it("reads only the stick and the first buttons of a pad without the standard layout", async () => {
        await start(page);
        await page.evaluate(() => {
            // Its second axis is a pedal at rest, and the buttons that are down are no cross or Start.
            const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: [1, 9, 14].includes(index) }));
            window.pad = { id: "A wheel", index: 0, mapping: "", buttons, axes: [0, -1] };
            navigator.getGamepads = () => [window.pad];
            dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
        });
        await letPlay(page, 10);
        await page.evaluate(() => (window.pad.axes[0] = 0.9));
        await letPlay(page, 10);
        const { right, fire } = games.BUTTONS;
        assert.deepEqual(games.buttonsIn((await runOf(page)).replay), [0, fire, right + fire]);
    });

    it("steers by the keys' places on a Russian or French layout", async () => {
        await start(page);
        for (const [key, code] of [["ф", "KeyA"], ["d", "KeyD"], ["q", "KeyA"], ["a", "KeyQ"]]) {
            for (const type of ["keydown", "keyup"]) {
                await page.evaluate((...event) => dispatchEvent(new KeyboardEvent(...event)), type, { key, code });
                await letPlay(page, 3);
            }
        }
        const { left, right } = games.BUTTONS;
        assert.deepEqual(games.buttonsIn((await runOf(page)).replay).filter(Boolean), [left, right, left]);
    });

    it("fills the screen on Alt+Enter, and leaves it again", async () => {
        await open(page, "glass.html");
        await page.keyboard.down("Alt");
        for (const wanted of [true, false]) {
            await page.keyboard.press("Enter");
            await soon(async () => (await page.evaluate(() => document.fullscreenElement !== null)) === wanted);
        }
    });

    it("turns flashes off for reduced motion", async () => {
        await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
        await open(page, "glass.html");
        assert.equal((await storedFile(page, "settings.json")).flashes, false);
    });

    it("keeps the scores of two tabs, apart from another game's", async () => {
        await start(page);
        await scoreSomething(page);
        const second = await newPage();
        await start(second, { ...STILL, seed: 2 });
        await scoreSomething(second);
        await Promise.all([page, second].map((tab) => tab.goto(games.addressOf("awkward.html"))));
        await soon(async () => {
            await open(second, "glass.html");
            const scores = JSON.stringify(await storedFile(second, "scores.json"));
            assert.equal(scores.match(/"score":/g).length, 2);
        });
        assert.equal(await second.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith("scores.json")).length), 1);
    });

    it("keeps what the page of release 1.1.0 stored, and adds to it", async () => {
        const fixture = (name) => fileURLToPath(new URL(`../../fixtures/format-2/${name}`, import.meta.url));
        games.run("bin/raiders-editor", "--export", fixture("project"), "--web", "-o", "parts.html");
        const old = Object.fromEntries(["settings", "scores", "progress"].map((name) => [name, readFileSync(fixture(`${name}.json`), "latin1")]));
        await page.goto(games.addressOf("awkward.html"));
        await page.evaluate((files) => {
            localStorage.clear();
            Object.entries(files).forEach(([name, text]) => localStorage.setItem(`pixel-raiders/Parts/${name}.json`, text));
        }, old);
        await open(page, "parts.html", { campaign: "main" });
        await page.keyboard.press("Enter");
        await letPlay(page, 2);
        await scoreSomething(page);
        const scoresIn = (file) => file.boards.find((board) => board.campaign === "main").scores;
        const before = scoresIn(JSON.parse(old.scores));
        await soon(async () => {
            const now = scoresIn(await storedFile(page, "Parts/scores.json"));
            assert.equal(now.length, before.length + 1);
            assert.ok(before.every(({ id, score }) => now.some((entry) => entry.id === id && entry.score === score)));
        });
        assert.deepEqual((await storedFile(page, "Parts/progress.json")).packs.Parts.medals, JSON.parse(old.progress).packs.Parts.medals);
        assert.ok(await page.evaluate(() => Object.keys(localStorage).every((key) => !key.includes(".damaged"))));
    });

    it("puts damaged settings aside, and plays on after a notice", async () => {
        await open(page, "glass.html", STILL);
        await page.keyboard.press("m");
        await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "{oops")));
        await open(page, "glass.html", STILL);
        assert.ok(await page.evaluate(() => Object.keys(localStorage).some((key) => key.endsWith("settings.json.damaged"))));
        assert.ok((await wrongPixels(page)) > 1000);
        await page.keyboard.press("Enter");
        await soon(async () => assert.equal(await wrongPixels(page), 0));
    });

    it("plays on with full storage, after a notice", async () => {
        await open(page, "glass.html", STILL);
        await fillStorage(page);
        await page.keyboard.press("m");
        await page.keyboard.press("m");
        await soon(async () => (await wrongPixels(page)) > 20_000);
        await page.keyboard.press("Enter");
        await page.keyboard.press("Enter");
        await letPlay(page, 10);
    });

    it("has a paused run's score in the storage before the page is closed", async () => {
        await start(page);
        await scoreSomething(page);
        const { score } = await page.evaluate(() => raiders.result());
        assert.deepEqual((await storedFile(page, "scores.json")).boards[0].scores.map((entry) => entry.score), [score]);
    });

    it("stops a volley game to say that it cannot be saved, unless a replay can make room", async () => {
        const shoot = async () => {
            await page.keyboard.press("Enter");
            await letPlay(page, 2);
            await page.keyboard.press("Space", { delay: 100 });
            await sleep(300);
        };
        await open(page, "well.html", STILL);
        await page.keyboard.press("m");
        await page.evaluate(() => {
            const prefix = Object.keys(localStorage)[0].replace("settings.json", "");
            const scores = ["best", "worst"].map((id, n) => ({ id, name: "", score: 9 - n, ticks: 1, difficulty: "easy" }));
            localStorage.setItem(`${prefix}scores.json`, JSON.stringify({ format: 1, boards: [{ pack: "", campaign: "a", reached: [], scores }] }));
            scores.forEach(({ id }) => localStorage.setItem(`${prefix}replays/${id}.replay`, "x".repeat(50_000)));
        });
        await open(page, "well.html", { ...STILL, seed: 2 });
        await fillStorage(page);
        await shoot();
        assert.ok(!(await isStill(page)));
        assert.match(JSON.stringify(await storedFile(page, "progress.json")), /"replay":/);
        assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).flatMap((key) => key.match(/\w+(?=\.replay)/) ?? [])), ["best"]);

        await page.goto("about:blank");
        await open(page, "well.html", { ...STILL, seed: 3 });
        await page.evaluate(() => localStorage.clear());
        await fillStorage(page);
        await shoot();
        assert.ok(await isStill(page));
    });

    it("gives the result of an honest replay, and rejects an edited one or another game's", async () => {
        await start(page);
        await scoreSomething(page);
        const { result, replay } = await runOf(page);
        const check = (bytes) => page.evaluate((all) => raiders.resultOf(Uint8Array.from(all)).catch(String), [...bytes]);
        const edited = (change) => zlib.deflateSync(change(String(zlib.inflateSync(replay))));
        assert.deepEqual(await check(replay), { ...result, verified: true, seed: 1, difficulty: "normal" });
        assert.match(await check(edited((text) => text.replace('"lap"', '"carry": {"lives": 3, "score": 900}, "lap"'))), /not verified/);
        assert.match(await check(edited((text) => text.replace(/"score": \d+/g, '"score": 900'))), /not verified/);
        await open(page, "quick.html");
        assert.match(await check(replay), /not verified/);
    });

    for (const tune of ["skeleton", "chained", "long"]) {
        it(`plays music that is ${tune}`, async () => {
            await listen(page);
            await open(page, `${tune}.html`, STILL);
            await page.keyboard.press("Enter");
            await soon(() => page.evaluate(() => window.loudSeconds > 0.5));
        });
    }

    it("control: is silent with silent music", async () => {
        await listen(page);
        await open(page, "silent.html", STILL);
        await page.keyboard.press("Enter");
        await letPlay(page, 90);
        assert.equal(await page.evaluate(() => window.loudSeconds), 0);
    });

    it("has no function with so many arguments that WebKit's interpreter may crash on it", () => {
        assert.ok(Math.max(...games.argumentCounts("share/pixel-raiders/player.wasm")) <= 8);
    });

    it("opens a replay file, and survives a damaged one", async () => {
        await start(page);
        await letPlay(page, 30);
        const { result, replay } = await runOf(page);
        const drop = (bytes) =>
            page.evaluate((all) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([Uint8Array.from(all)], "mine.replay"));
                dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }, [...bytes]);
        await open(page, "glass.html");
        const cut = [...replay.subarray(0, 99)];
        // Enough failures to use up the module's stack, if they did not give it back.
        const failures = await page.evaluate(async (all) => {
            const tries = Array.from({ length: 2000 }, () => raiders.resultOf(Uint8Array.from(all)).catch(String));
            return [...new Set(await Promise.all(tries))];
        }, cut);
        assert.match(failures.join(), /^Error: the replay: .*damaged[^:]*$/);
        await drop(cut);
        await sleep(500);
        await drop(replay);
        await soon(async () => assert.deepEqual(await page.evaluate(() => raiders.result()), result));
    });

    it("gives a challenge link whose ghost another visitor races, and which the desktop game scores alike", async () => {
        await open(page, "quick.html", STILL);
        await page.keyboard.press("m");
        await page.evaluate(() => {
            const key = Object.keys(localStorage).find((name) => name.endsWith("settings.json"));
            localStorage.setItem(key, JSON.stringify({ format: 1, name: "Zoe" }));
        });
        await open(page, "quick.html", STILL);
        await page.keyboard.press("Enter");
        await page.keyboard.down("Space");
        await soon(() => page.evaluate(() => raiders.result().outcome === "won"));
        await page.keyboard.up("Space");
        const { score, ticks } = await page.evaluate(() => raiders.result());
        const link = await soon(async () => {
            await page.keyboard.press("c");
            return page.$eval("#share", (bar) => !bar.hidden && bar.querySelector("textarea").value);
        });
        const scored = JSON.parse(games.run("bin/raiders", "quick.raiders", "--headless", "--challenge", link));
        assert.deepEqual([scored.score, scored.ticks], [score, ticks]);

        const racer = await newPage();
        await racer.goto(link);
        await racer.evaluate(() => raiders.ready);
        assert.equal(await racer.evaluate(() => location.hash), "");
        const broken = `Beat this!\n> ${link.replace(/.{40}/g, "$&\n> ")}\nZoë`;
        for (let times = 0; times < 2; times++) {
            await sleep(400);
            await racer.keyboard.press("Enter");
            await letPlay(racer, 5);
            await racer.evaluate((text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text", text);
                dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            }, broken);
            assert.ok(await isStill(racer));
        }

        // On a phone, it goes into a field.
        const phone = await newPage();
        await phone.setViewport({ width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
        await open(phone, "only-challenges.html");
        await phone.touchscreen.tap(195, 775);
        await soon(() => phone.$eval("#share", (bar) => !bar.hidden));
        await phone.keyboard.type(link.slice(link.indexOf("#")));
        await phone.tap("#share button");
        await soon(() => phone.evaluate(() => raiders.result()?.seed === 1));

        const ghostPixels = async (address) => {
            const visitor = await newPage();
            await visitor.goto(address);
            await visitor.evaluate(() => raiders.ready);
            await visitor.keyboard.press("Enter");
            await sleep(500);
            const image = await screenshot(visitor);
            return countPixels(image, ([r, g, b]) => r < 140 && g > 120 && b > g && b - r > 50 && b - g < 30);
        };
        assert.ok((await ghostPixels(link)) > (await ghostPixels(games.addressOf("quick.html", STILL))) + 50);
    });

    it("says that it is cut off, wherever that is, or damaged", async () => {
        const whole = games.read("glass.html");
        for (const length of [4000, 100_000, whole.length - 100]) {
            games.write(`cut${length}.html`, whole.subarray(0, length));
            await page.goto(games.addressOf(`cut${length}.html`));
            await soon(async () => assert.match(await messageOf(page), /cut off/));
        }
        games.write("damaged.html", Buffer.from(whole).fill("A", 200_000, 200_040));
        await page.goto(games.addressOf("damaged.html"));
        await soon(async () => assert.match(await messageOf(page), /damaged/));
    });
});
