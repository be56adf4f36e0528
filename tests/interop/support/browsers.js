import fs from "node:fs";
import path from "node:path";

import puppeteer from "puppeteer-core";

/** @type {(...names: string[]) => string} */
export function findOnPath(...names) {
    const folders = process.env.PATH.split(path.delimiter);
    const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
    const found = candidates.find((file) => fs.existsSync(file));
    if (!found) {
        throw new Error(`None of these is on PATH: ${names.join(", ")}`);
    }
    return found;
}

/** @typedef {(options?: import("puppeteer-core").LaunchOptions) => Promise<import("puppeteer-core").Browser>} Launch */

/** @type {Launch} */
export function launchChromium({ args = [], ...options } = {}) {
    return puppeteer.launch({
        ...options,
        executablePath: findOnPath("chromium", "chromium-browser", "google-chrome"),
        pipe: true,
        args: [
            ...args,
            "--disable-component-update",
            "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            // Software WebGL draws the same on every machine, with a GPU or without.
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
    });
}

/** @type {Launch} */
export function launchFirefox({ extraPrefsFirefox, ...options } = {}) {
    return puppeteer.launch({
        ...options,
        browser: "firefox",
        executablePath: findOnPath("firefox-esr", "firefox"),
        // Keeps Firefox's own background services off the network.
        extraPrefsFirefox: { ...extraPrefsFirefox, "network.dns.disabled": true },
    });
}
