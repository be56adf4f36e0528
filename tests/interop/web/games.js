import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import zlib from "node:zlib";

import { encode, paint } from "../support/image.js";

/** The first level of each mode in the bundled game. */
export const LEVELS = {
    raiders: "first-light",
    volley: "first-drop",
    snake: "the-lawn",
    racer: "crop-dusters",
    bee: "moonrise",
    flight: "coral-run",
};
export const BUTTONS = { left: 1, right: 2, up: 4, fire: 16 };

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "web pages é "));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

/** Runs one of the build's programs in the folder, and returns its output. */
export const run = (program, ...words) =>
    execFileSync(path.join(process.env.RAIDERS_BUILD, program), words.map(String), {
        cwd: folder,
        maxBuffer: Infinity,
        stdio: ["ignore", "pipe", "pipe"],
    });

export const addressOf = (name, options = {}) =>
    `${pathToFileURL(path.join(folder, name))}#${new URLSearchParams(options)}`;

export const read = (name) => fs.readFileSync(path.join(folder, name));
export function write(name, bytes) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
}

/** A mono WAV file at 44,100 Hz. */
export function tone(seconds, loudness) {
    const samples = Int16Array.from({ length: 44_100 * seconds }, (_, at) => 12_000 * loudness * Math.sin(at / 16));
    const header = Buffer.from("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data....", "latin1");
    header.writeUInt32LE(36 + samples.byteLength, 4);
    header.writeUInt32LE(samples.byteLength, 40);
    return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

/** Of each type of function in one of the build's WebAssembly modules. */
export function argumentCounts(module) {
    const types = execFileSync("wasm-objdump", ["--details", "--section=Type", path.join(process.env.RAIDERS_BUILD, module)]);
    return [...String(types).matchAll(/\((.*)\) ->/g)].map(([, list]) => list.split(",").length);
}

export function changeJson(name, change) {
    const value = JSON.parse(read(name));
    change(value);
    write(name, JSON.stringify(value));
}

/** Exports NAME.html and NAME.raiders from a new project, after `change`. */
export function makeGame(name, change = () => {}, mode = "raiders") {
    run("bin/raiders-editor", "--new", name, "--mode", mode);
    change();
    run("bin/raiders-editor", "--export", name, "--web", "-o", `${name}.html`);
    run("bin/raiders-editor", "--export", name, "-o", `${name}.raiders`);
}

export function makeBundledGame() {
    const project = fileURLToPath(new URL("../../../assets", import.meta.url));
    run("bin/raiders-editor", "--export", project, "--web", "-o", "bundled.html");
}

/** A snake level with a row of fruit above the start, so that a turn upward scores. */
export function makeOrchard(name) {
    const rows = Array.from({ length: 15 }, (_, row) => (row === 7 ? "........>........" : row === 6 ? "p".repeat(17) : ".".repeat(17)));
    makeGame(name, () => changeJson(`${name}/levels/first.json`, (level) => (level.layers.board.rows = rows)), "snake");
}

/** Its aliens and blocks have every degree of transparency, and no two neighbouring pixels alike. */
export function makeTranslucentGame(name) {
    makeGame(name, () => {
        for (const [kind, side] of Object.entries({ aliens: 22, blocks: 8 })) {
            fs.readdirSync(path.join(folder, name, "sprites", kind)).forEach((file, n) => {
                const colourAt = (x, y) => [x * 53 + n, y * 97, (x + y) * 31, (x + y * side) * 7 + 3].map((c) => c % 256);
                write(`${name}/sprites/${kind}/${file}`, encode(paint(side, side, colourAt)));
            });
        }
    });
}

/** The first screen, drawn on the processor. */
export const reference = (name, options, width, height, density = 1) => ({
    width,
    height,
    data: run("tests/interop/page_reference", width, height, density, `${name}.raiders`, JSON.stringify(options)),
});

/** What the desktop game makes of a replay. */
export function nativeResult(replay, ...pack) {
    write("run.replay", replay);
    return JSON.parse(run("bin/raiders", ...pack, "--replay", "run.replay", "--headless"));
}

/** Each set of buttons that was held at once in a replay. */
export const buttonsIn = (replay) =>
    JSON.parse(zlib.inflateSync(replay)).segments[0].inputs.split(" ").map((word) => parseInt(word, 10));
