import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { launchChromium } from "./support/browsers.js";
import { Grid } from "./support/grid.js";
import { decode, wrongPixels } from "./support/image.js";
import { useRig } from "./support/rig.js";
import { ANIMATIONS, PAGE_SIZE, PIVOT, gradients } from "./support/sources.js";

const PAGED = ["--max-size", PAGE_SIZE];
const ATLASES = {
    "json-hash": ["--format", "json-hash", ...PAGED],
    "json-hash-rotated": ["--format", "json-hash", "--rotate", ...PAGED],
    "json-hash-one-page": ["--format", "json-hash", "--rotate"],
    "json-array": ["--format", "json-array", ...PAGED],
    multiatlas: ["--format", "phaser", ...PAGED],
    hashed: ["--format", "json-hash", "--format", "phaser", "--hash", ...PAGED],
    "multiatlas-rotated": ["--format", "phaser", "--rotate", ...PAGED],
};
const sources = gradients();
const grid = new Grid(sources.images.keys(), 96);

describe("In Chromium", () => {
    const rig = useRig(launchChromium, (workspace) => {
        for (const [folder, options] of Object.entries(ATLASES)) {
            workspace.pack(folder, sources, options);
        }
    });

    /** A fresh page each time, so that no engine can answer from its cache of another atlas. */
    async function draw(engine, folder, places) {
        await rig.open("pages/blank.html");
        const documents = rig.workspace.documents(folder);
        const isMultiatlas = "textures" in documents.get("atlas.json");
        const scene = { folder, files: [...documents.keys()], isMultiatlas, size: grid.size };
        return decode((await rig.call(engine, "draw", { ...scene, places })).split(",")[1]);
    }

    async function misdrawn(engine, folder) {
        return grid.misdrawn(await draw(engine, folder, grid.places), sources.images);
    }

    /** The sorted names of the frames that match, of which there must be some. */
    function framesWhere(folder, matches) {
        const frames = rig.workspace.frames(folder).filter(matches);
        assert.ok(frames.length > 0, `${folder} has no frame where ${matches}`);
        return frames.map((frame) => frame.name).sort();
    }

    function itReads(engine, folder) {
        it("draws every frame as its source, trimmed and on later pages too", async () => {
            framesWhere(folder, (frame) => frame.trimmed && frame.image !== "atlas.png");
            framesWhere(folder, (frame) => !frame.trimmed);
            const [a, b] = rig.workspace.frames(folder).filter(({ name }) => /^twin-/.test(name));
            assert.deepEqual([a.image, a.frame], [b.image, b.frame], "twins are stored once");

            assert.deepEqual(await misdrawn(engine, folder), []);
        });

        it("puts a frame's pivot at the sprite's position", async () => {
            const place = { name: PIVOT.frame, x: 40, y: 40, atPivot: true };
            const corner = { x: place.x - PIVOT.x, y: place.y - PIVOT.y };
            const picture = await draw(engine, folder, [place]);
            assert.equal(wrongPixels(picture, sources.images.get(PIVOT.frame), corner), 0);
        });

        it("control: misdraws just the frames whose offset is one pixel out", async () => {
            const isChosen = (frame) => frame.spriteSourceSize.x === 2;
            const copy = rig.workspace.tamper(folder, (frame) => {
                frame.spriteSourceSize.x -= Number(isChosen(frame));
            });
            assert.deepEqual(await misdrawn(engine, copy), framesWhere(folder, isChosen));
        });
    }

    describe("PixiJS, given json-hash with rotated frames", () => {
        const rotated = "json-hash-rotated";
        itReads("pixi", rotated);

        it("control: misdraws just the rotated frames when their flags are cleared", async () => {
            framesWhere(rotated, (f) => f.rotated && f.trimmed && f.image !== "atlas.png");
            const copy = rig.workspace.tamper(rotated, (frame) => (frame.rotated = false));
            assert.deepEqual(await misdrawn("pixi", copy), framesWhere(rotated, (f) => f.rotated));
        });

        async function assertPlays(folder, animation) {
            const steps = new Grid(ANIMATIONS[animation].frames, grid.cellSize);
            const places = steps.places.map(({ x, y }, step) => ({ animation, step, x, y }));
            const picture = await draw("pixi", folder, places);
            assert.deepEqual(steps.misdrawn(picture, sources.images), []);
        }

        it("plays an animation in numeric order", () => assertPlays("json-hash-one-page", "walk"));

        it("finds every animation from the first page, wherever its frames lie", async () => {
            framesWhere(rotated, (f) => /^walk_/.test(f.name) && f.image !== "atlas.png");
            for (const animation of Object.keys(ANIMATIONS)) {
                await assertPlays(rotated, animation);
            }
        });
    });

    for (const folder of ["multiatlas", "json-hash", "json-array"]) {
        describe(`Phaser, given ${folder}`, () => itReads("phaser", folder));
    }

    describe("Both engines, given their formats of one atlas with hashed images", () => {
        async function misdrawnOf(engine, folder) {
            await rig.open("pages/blank.html");
            const scene = { folder, files: ["atlas.phaser.json"], isMultiatlas: true, size: grid.size };
            const url = await rig.call(engine, "draw", { ...scene, places: grid.places });
            return grid.misdrawn(decode(url.split(",")[1]), sources.images);
        }

        for (const engine of ["pixi", "phaser"]) {
            it(`${engine} draws every frame as its source`, async () => {
                framesWhere("hashed", (frame) => /^atlas-1\.\w{8}\.png$/.test(frame.image));
                assert.deepEqual(await misdrawnOf(engine, "hashed"), []);
            });

            it(`control: ${engine} misdraws frames when two pages have each other's image`, async () => {
                const documents = rig.workspace.documents("hashed");
                const [a, b] = ["atlas.json", "atlas-1.json"].map((file) => documents.get(file).meta.image);
                const swapped = (text) => text.replace(new RegExp(`${a}|${b}`, "g"), (image) => (image === a ? b : a));
                const copy = rig.workspace.rewrite("hashed", ".json", swapped);
                assert.notDeepEqual(await misdrawnOf(engine, copy), []);
            });
        }
    });

    // Phaser parses `rotated`, but its renderer can only mirror a frame, never turn it.
    describe("Phaser, given an atlas packed with --rotate", () => {
        it("draws every frame of its own format as its source", async () => {
            assert.deepEqual(await misdrawn("phaser", "multiatlas-rotated"), []);
        });

        it("control: misdraws just the rotated frames of json-hash", async () => {
            const rotated = framesWhere("json-hash-rotated", (frame) => frame.rotated);
            assert.deepEqual(await misdrawn("phaser", "json-hash-rotated"), rotated);
        });
    });
});
