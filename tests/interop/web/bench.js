// The exported page's size and speed, in Chromium. It is here for the browser and engine of these tests.
import fs from "node:fs";

import { launchChromium } from "../support/browsers.js";
import { encode, paint } from "../support/image.js";
import * as games from "./games.js";
import { open } from "./windows.js";

const SIZE = { width: 1280, height: 720 };
const [COLUMNS, ROWS, SIDE] = [50, 20, 10];
const FRAMES = 120;
const sprite = encode(paint(SIDE, SIDE, (x, y) => [25 * x, 25 * y, 200, (x + y) % 5 ? 255 : 0]));

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const report = (what, value, beside) => console.log(`${what.padEnd(48)}${value.padStart(10)}   ${beside}`);

async function medianOf(count, measure) {
    const values = [];
    while (values.length < count) {
        values.push(await measure());
    }
    return median(values);
}

function timed(work) {
    const start = performance.now();
    work();
    return performance.now() - start;
}

/** Runs in the page: times each frame's script, alone and until its pixels are there. */
function timeFrames() {
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (draw) =>
        request((time) => {
            const start = performance.now();
            draw(time);
            const script = performance.now() - start;
            const gl = document.querySelector("canvas").getContext("webgl2");
            gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
            window.frameTimes.push({ script, whole: performance.now() - start });
        });
}

async function frameTimesOf(page) {
    await page.evaluate(timeFrames);
    await page.waitForFunction((count) => window.frameTimes.length > 2 * count, { polling: 200, timeout: 0 }, FRAMES);
    const times = (await page.evaluate(() => window.frameTimes)).slice(-FRAMES);
    return Object.fromEntries(["script", "whole"].map((part) => [part, median(times.map((time) => time[part]))]));
}

function makeCrowd() {
    games.makeGame("crowd", () => {
        games.write("crowd/sprites/one.png", sprite);
        games.changeJson("crowd/kinds.json", ({ kinds }) => (kinds.grub.sprite = "one"));
        games.changeJson("crowd/levels/first.json", (level) => {
            level.settings = { fire_rate: 0, drop: 0, saucers: false };
            level.layers = { formation: { cell: [SIDE, SIDE], at: [[70, 40]], rows: Array(ROWS).fill("g".repeat(COLUMNS)) } };
        });
    });
}

/** Runs in the page. One picture of the canvas's size stands for our sky, city and HUD. */
async function drawWithPixi(size, images, { columns, rows, side }) {
    const { Application, Assets, Container, Sprite, TextureStyle } = window.PIXI;
    TextureStyle.defaultOptions.scaleMode = "nearest";
    const app = new Application();
    await app.init({ ...size, preference: "webgl", autoStart: false, antialias: false });
    document.body.append(app.canvas);
    const [scenery, alien] = await Promise.all(images.map((image) => Assets.load(`data:image/png;base64,${image}`)));
    app.stage.addChild(new Sprite(scenery));
    const scene = app.stage.addChild(new Container({ scale: 2 }));
    const aliens = Array.from({ length: columns * rows }, () => scene.addChild(new Sprite(alien)));
    const draw = (time) => {
        aliens.forEach((each, n) => each.position.set((n % columns) * side + ((time / 20) % 100), 40 + Math.floor(n / columns) * side));
        app.render();
        requestAnimationFrame(draw);
    };
    draw(0);
}

const browser = await launchChromium({ defaultViewport: SIZE });
const page = await browser.newPage();

games.run("bin/raiders-editor", "--new", "minimal");
const exports = {
    minimal: () => games.run("bin/raiders-editor", "--export", "minimal", "--web", "-o", "minimal.html"),
    bundled: games.makeBundledGame,
};
for (const [name, make] of Object.entries(exports)) {
    report(`Export of the ${name} game`, `${(await medianOf(3, () => timed(make))).toFixed(0)} ms`, "target: about 1 s");
    const limit = name === "minimal" ? 1 : 2;
    report("  its page", `${(games.read(`${name}.html`).length / 1000).toFixed(0)} kB`, `target: ${limit} MB`);
    const title = await medianOf(5, async () => {
        await page.goto("about:blank");
        const { identifier } = await page.evaluateOnNewDocument(() =>
            addEventListener("DOMContentLoaded", () => {
                window.shownAt = raiders.ready.then(() => new Promise(requestAnimationFrame)).then(() => performance.now());
            }),
        );
        await page.goto(games.addressOf(`${name}.html`));
        await page.removeScriptToEvaluateOnNewDocument(identifier);
        return page.evaluate(() => window.shownAt);
    });
    report("  from opening it to the title screen", `${title.toFixed(0)} ms`, "target: 1 s");
}

makeCrowd();
await open(page, "crowd.html", { level: "first", seed: 1 });
await page.keyboard.press("Enter");
const ours = await frameTimesOf(page);

games.write("pixi.html", "<body style='margin: 0'>");
await page.goto(games.addressOf("pixi.html"));
await page.addScriptTag({ content: fs.readFileSync(new URL("../node_modules/pixi.js/dist/pixi.min.js", import.meta.url), "utf8") });
const images = [encode(paint(SIZE.width, SIZE.height, (x, y) => [0, 0, y / 8, 255])), sprite];
await page.evaluate(drawWithPixi, SIZE, images.map((image) => image.toString("base64")), { columns: COLUMNS, rows: ROWS, side: SIDE });
const pixi = await frameTimesOf(page);
for (const [part, what] of Object.entries({ whole: "A frame of 1,000 sprites over scenery, 1280x720", script: "  of which the script and the module" })) {
    report(what, `${ours[part].toFixed(1)} ms`, `PixiJS: ${pixi[part].toFixed(1)} ms`);
}
await browser.close();
