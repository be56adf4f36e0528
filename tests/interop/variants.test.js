import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";

import { launchChromium } from "./support/browsers.js";
import { Grid } from "./support/grid.js";
import { crop, decode, paint, pixel, wrongPixels } from "./support/image.js";
import { useRig } from "./support/rig.js";
import { PAGE_SIZE, PANEL, panel, withPanel } from "./support/sources.js";

const sources = withPanel();
const grid = new Grid(sources.images.keys(), 96);
const doubled = (image) => paint(2 * image.width, 2 * image.height, (x, y) => pixel(image, x >> 1, y >> 1));
const large = { images: new Map([...sources.images].map(([name, image]) => [name, doubled(image)])) };

const DOOR = ["door_0", "door_1", "door_2", "door_3"];
const door = {
    images: new Map(DOOR.map((name, n) => [name, paint(12, 12, (x) => [60 * n, 20 * x, 90, 255])])),
    sprites: {
        close: { frames: DOOR, direction: "reverse", durations: [30, 40, 50, 60], repeat: 2 },
        swing: { frames: DOOR, direction: "pingpong", repeat: 2 },
    },
};

/** It lies across its neighbours, and is the one to be turned. */
const widePanel = {
    images: new Map([[PANEL.name, panel(40, 10)], ["bar", paint(11, 40, () => [9, 9, 9, 255])], ["rod", paint(21, 40, () => [7, 9, 9, 255])]]),
    sprites: { [PANEL.name]: { borders: PANEL.borders } },
};

describe("Other formats and variants in Chromium", () => {
    const rig = useRig(launchChromium, (workspace) => {
        workspace.pack("plain", sources, []);
        workspace.pack("other-borders", withPanel([2, 4, 5, 2]), []);
        workspace.pack("sparrow", sources, ["--format", "sparrow", "--max-size", PAGE_SIZE]);
        workspace.pack("webp", sources, ["--image", "webp", "--rotate", "--max-size", PAGE_SIZE]);
        workspace.pack("untrimmed", sources, ["--format", "sparrow", "--no-trim"]);
        workspace.pack("door", door, []);
        workspace.pack("door-phaser", door, ["--format", "phaser", "--max-size", 24]);
        workspace.pack("turned-panel", widePanel, ["--rotate"]);
        workspace.pack("doubled", sources, ["--scales", "1,2"]);
        workspace.pack("halved", large, ["--scales", "1,0.5", "--max-size", 2 * PAGE_SIZE]);
    });

    async function draw(engine, folder, more = {}) {
        await rig.open("pages/blank.html");
        const files = fs.readdirSync(path.join(rig.workspace.root, folder)).filter((file) => /\.(json|xml)$/.test(file));
        const scene = { folder, files, size: grid.size, places: grid.places, ...more };
        return decode((await rig.call(engine, "draw", scene)).split(",")[1]);
    }
    const misdrawn = async (...scene) => grid.misdrawn(await draw(...scene), sources.images);

    it("Phaser 4 draws every frame of Sparrow XML as its source, and not with a wrong offset", async () => {
        assert.deepEqual(await misdrawn("phaser", "sparrow", { engine: "phaser4" }), []);
        const copy = rig.workspace.rewrite("sparrow", ".xml", (text) => text.replace(/(name="ship".*frameX=)"-2"/, '$1"-1"'));
        assert.deepEqual(await misdrawn("phaser", copy, { engine: "phaser4" }), ["ship"]);
    });

    it("PixiJS draws every frame of WebP pages as its source, and not from the wrong page", async () => {
        assert.deepEqual(await misdrawn("pixi", "webp"), []);
        const copy = rig.workspace.rewrite("webp", "atlas-1.json", (text) => text.replace("atlas-1.webp", "atlas.webp"));
        assert.notDeepEqual(await misdrawn("pixi", copy), []);
    });

    // Halving art whose pixels are doubled gives the sources, which an engine shows at the full size.
    for (const [folder, file, zoom] of [["doubled", "atlas@2x.json", 1], ["halved", "atlas@0.5x.json", 0.5]]) {
        it(`PixiJS draws ${file} at its scale, and not without that`, async () => {
            assert.deepEqual(await misdrawn("pixi", folder, { file, zoom }), []);
            const copy = rig.workspace.rewrite(folder, file, (text) => text.replace(/"scale": ".*"/, '"scale": "1"'));
            assert.ok((await misdrawn("pixi", copy, { file, zoom })).length > 5);
        });
    }

    it("PixiJS plays a tag in its direction", async () => {
        for (const [animation, order] of Object.entries({ close: [3, 2, 1, 0], swing: [0, 1, 2, 3, 2, 1, 0] })) {
            const places = order.map((_, step) => ({ animation, step, x: 16 * step, y: 0 }));
            const picture = await draw("pixi", "door", { places });
            const wrong = (frames) => places.filter((place, step) => wrongPixels(crop(picture, place, 16, 16), door.images.get(DOOR[frames[step]]), { x: 0, y: 0 }) > 0);
            assert.deepEqual(wrong(order), []);
            assert.notDeepEqual(wrong(order.map((_, step) => step % 4)), []);
        }
    });

    for (const engine of ["phaser", "phaser4"]) {
        it(`${engine} plays the animations with their directions, durations and repeats`, async () => {
            const play = async (animation) => {
                await rig.open("pages/blank.html");
                return rig.call("phaser", "play", { folder: "door-phaser", animation, engine, milliseconds: 1000 });
            };
            const closing = [["door_3", 60], ["door_2", 50], ["door_1", 40], ["door_0", 30]];
            assert.deepEqual(await play("close"), [...closing, ...closing]);
            assert.deepEqual(await play("swing"), [0, 1, 2, 3, 2, 1, 0].map((n) => [DOOR[n], 100]));
            assert.equal((await play("door")).length, 10);
        });
    }

    it("Phaser 3 flips an untrimmed Sparrow frame in its place, and a trimmed one out of it", async () => {
        const ship = sources.images.get("ship");
        const mirrored = paint(ship.width, ship.height, (x, y) => pixel(ship, ship.width - 1 - x, y));
        const place = { name: "ship", x: 40, y: 40, flip: true };
        const wrongIn = async (folder, engine) => wrongPixels(await draw("phaser", folder, { engine, places: [place] }), mirrored, place);
        assert.equal(await wrongIn("untrimmed", "phaser"), 0);
        assert.equal(await wrongIn("sparrow", "phaser4"), 0);
        assert.ok((await wrongIn("sparrow", "phaser")) > 0);
    });

    it("PixiJS keeps a nine-slice's corners at another scale, and not with the sheet's own borders", async () => {
        const place = { ...PANEL, x: 8, y: 8 };
        const wrongIn = async (folder) =>
            wrongPixels(await draw("pixi", folder, { file: "atlas@2x.json", places: [place] }), panel(PANEL.width, PANEL.height), place);
        assert.equal(await wrongIn("doubled"), 0);
        assert.ok((await wrongIn(rig.workspace.rewrite("doubled", "@2x.json", (text) => text.replace(/"borders": \{.*?\}/, (sides) => sides.replace(/\d+/g, (n) => 2 * n))))) > 0);
    });

    it("PixiJS stretches a nine-slice that was packed with --rotate", async () => {
        const place = { ...PANEL, x: 8, y: 8 };
        assert.ok(rig.workspace.frames("turned-panel").find(({ name }) => name === PANEL.name).rotated);
        assert.equal(wrongPixels(await draw("pixi", "turned-panel", { places: [place] }), panel(PANEL.width, PANEL.height), place), 0);
    });

    for (const [page, engine] of [["pixi", "PixiJS"], ["phaser", "phaser"], ["phaser", "phaser4"]]) {
        it(`${engine} stretches a nine-slice by its borders, and wrongly by others`, async () => {
            const place = { ...PANEL, x: 8, y: 8 };
            const wrongIn = async (folder) =>
                wrongPixels(await draw(page, folder, { engine, places: [place] }), panel(PANEL.width, PANEL.height), place);
            assert.equal(await wrongIn("plain"), 0);
            assert.ok((await wrongIn("other-borders")) > 0);
        });
    }
});
