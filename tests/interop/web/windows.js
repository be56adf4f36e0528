import { launchChromium, launchFirefox } from "../support/browsers.js";
import { addressOf } from "./games.js";
import { soon } from "./waiting.js";
import { launchWebKit } from "./webkit.js";

/** Of no round size, so that most zooms leave a fraction of a CSS pixel. */
const SIZE = { width: 1043, height: 701 };
export const ZOOMS = [0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];

async function firstPageOf(launching) {
    const browser = await launching;
    const [page] = await browser.pages();
    return { browser, page, close: () => browser.close() };
}

/** Each opens a real window on the X server, and gives its `page` and `close`. */
export const BROWSERS = {
    Chromium: (...args) =>
        firstPageOf(
            launchChromium({
                headless: false,
                defaultViewport: null,
                args: ["--window-position=0,0", `--window-size=${SIZE.width},${SIZE.height}`, "--test-type", ...args],
                ignoreDefaultArgs: ["--enable-automation", "--disable-backgrounding-occluded-windows"],
            }),
        ),
    Firefox: () =>
        firstPageOf(
            launchFirefox({
                headless: false,
                defaultViewport: null,
                env: { ...process.env, MOZ_USE_XINPUT2: "1" },
                args: ["--width", `${SIZE.width}`, "--height", `${SIZE.height}`],
                extraPrefsFirefox: { "toolkit.zoomManager.zoomValues": ZOOMS.join(), "webgl.force-enabled": true },
            }),
        ),
    WebKit: () => launchWebKit(SIZE, ZOOMS),
};

/** Loads a page from the disk afresh, and waits for its game. */
export async function open(page, name, options) {
    await page.goto("about:blank");
    await page.goto(addressOf(name, options));
    await page.evaluate(() => raiders.ready);
}

export const canvasOf = (page) =>
    page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        return { width: canvas.width, height: canvas.height, density: canvas.width / parseFloat(canvas.style.width) };
    });

export const ticksOf = (page) => page.evaluate(() => raiders.result().ticks);

/** Waits until the run has gone on for so many ticks, or has ended. */
export async function letPlay(page, ticks) {
    const end = (await ticksOf(page)) + ticks;
    await soon(() => page.evaluate((last) => raiders.result().ticks >= last || raiders.result().outcome !== "running", end));
}

/** The run's result and its replay, from one moment. */
export async function runOf(page) {
    // WebKit may run a frame during the wait.
    const [result, bytes] = await soon(() =>
        page.evaluate(async () => {
            const before = raiders.result();
            const recording = await raiders.recording();
            return raiders.result().ticks === before.ticks && [before, [...recording]];
        }),
    );
    return { result, replay: Buffer.from(bytes) };
}
