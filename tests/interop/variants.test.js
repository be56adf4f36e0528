import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";

import { launchChromium } from "./support/browsers.js";
import { Grid } from "./support/grid.js";
import { decode, paint, pixel, wrongPixels } from "./support/image.js";
import { useRig } from "./support/rig.js";
import { PAGE_SIZE, PANEL, panel, withPanel } from "./support/sources.js";

const sources = withPanel();
const grid = new Grid(sources.images.keys(), 96);
const doubled = (image) => paint(2 * image.width, 2 * image.height, (x, y) => pixel(image, x >> 1, y >> 1));
const large = { images: new Map([...sources.images].map(([name, image]) => [name, doubled(image)])) };

describe("Other formats and variants in Chromium", () => {
    const rig = useRig(launchChromium, (workspace) => {
        workspace.pack("plain", sources, []);
        workspace.pack("other-borders", withPanel([2, 4, 5, 2]), []);
        workspace.pack("sparrow", sources, ["--format", "sparrow", "--max-size", PAGE_SIZE]);
        workspace.pack("webp", sources, ["--image", "webp", "--rotate", "--max-size", PAGE_SIZE]);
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
