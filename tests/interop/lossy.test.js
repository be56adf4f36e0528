import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { launchChromium } from "./support/browsers.js";
import { Grid } from "./support/grid.js";
import { decode, pixel } from "./support/image.js";
import { useRig } from "./support/rig.js";
import { PAGE_SIZE, gradients } from "./support/sources.js";

const sources = gradients();
const grid = new Grid(sources.images.keys(), 96);
const ATLASES = {
    palette: ["--colours", 256],
    dithered: ["--colours", 128, "--dither"],
    webp: ["--image", "webp", "--quality", 80],
};

describe("Lossy atlases in Chromium", () => {
    const summaries = {};
    const rig = useRig(launchChromium, (workspace) => {
        for (const [kind, options] of Object.entries(ATLASES)) {
            for (const [page, format] of Object.entries({ pixi: "json-hash", phaser: "phaser" })) {
                summaries[`${page}-${kind}`] = workspace.pack(`${page}-${kind}`, sources, [...options, "--format", format, "--max-size", PAGE_SIZE]);
            }
        }
    });

    /** The PSNR of what the engine draws on black, over the frames' area, as the packer counts it. */
    async function decibelsDrawn(page, engine, folder) {
        await rig.open("pages/blank.html");
        const scene = { folder, engine, files: ["atlas.json"], isMultiatlas: page === "phaser", size: grid.size, places: grid.places };
        const picture = decode((await rig.call(page, "draw", scene)).split(",")[1]);
        let squares = 0;
        for (const { name, cell } of grid.cells(picture)) {
            for (let y = 0; y < cell.height; y++) {
                for (let x = 0; x < cell.width; x++) {
                    const [drawn, wanted] = [pixel(cell, x, y), pixel(sources.images.get(name), x - Grid.MARGIN, y - Grid.MARGIN)];
                    for (const channel of [0, 1, 2]) {
                        squares += (drawn[channel] - Math.round((wanted[channel] * wanted[3]) / 255)) ** 2;
                    }
                }
            }
        }
        const area = rig.workspace.frames(folder).reduce((sum, { frame }) => sum + frame.w * frame.h, 0);
        return 10 * Math.log10((4 * 255 ** 2 * area) / squares);
    }

    for (const [page, engine] of [["pixi", "PixiJS"], ["phaser", "phaser"], ["phaser", "phaser4"]]) {
        for (const kind of Object.keys(ATLASES)) {
            const folder = `${page}-${kind}`;
            it(`${engine} draws the ${kind} atlas with the error that the packer gave, and not when it is one pixel out`, async () => {
                const stated = Number(summaries[folder].match(/([\d.]+) dB/)[1]);
                const drawn = await decibelsDrawn(page, engine, folder);
                // On black the error of alpha does not show.
                assert.ok(drawn > stated - 0.1 && drawn < stated + 0.5, `${drawn} dB, not ${stated}`);
                const shifted = rig.workspace.tamper(folder, (frame) => (frame.spriteSourceSize.x -= Number(frame.trimmed)));
                assert.ok((await decibelsDrawn(page, engine, shifted)) < stated - 3);
            });
        }
    }
});
