// usage: play_page.js PAGE SCREENSHOT
// Plays an exported page by keys in Chromium, and fails unless that scores.
import { pathToFileURL } from "node:url";

import { launchChromium } from "../support/browsers.js";

const [file, screenshot] = process.argv.slice(2);
const browser = await launchChromium();
try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    await page.evaluate("raiders.ready");
    for (let presses = 0; presses < 20 && !(await page.evaluate("raiders.result()?.ticks")); ++presses) {
        await page.keyboard.press("Enter", { delay: 500 });
    }
    await page.keyboard.down("Space");
    await page.waitForFunction("raiders.result()?.score > 0");
    await page.screenshot({ path: screenshot });
    console.log("The page plays.");
} finally {
    await browser.close();
}
