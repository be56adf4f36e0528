import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { launchFirefox } from "./support/browsers.js";
import { Grid } from "./support/grid.js";
import { countPixels, crop, decode, wrongPixels } from "./support/image.js";
import { useRig } from "./support/rig.js";
import { ANIMATIONS, PAGE_SIZE, gradients, primaries } from "./support/sources.js";

const ZOOMS = [0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.33, 1.5, 1.75, 2, 2.4, 3];
const SCALINGS = {
    "CSS zoom": (zoom) => `zoom: ${zoom}`,
    "a scale transform": (zoom) => `transform: scale(${zoom})`,
};
const sources = gradients();
const tiles = primaries();

const classOf = (name) => `atlas-${name.replace(/[ /]/g, "-")}`;

// Puppeteer's own viewport needs a newer Firefox than Debian 12 has without its security updates.
const launch = () => launchFirefox({ defaultViewport: null, args: ["--width", "1000", "--height", "1100"] });

describe("In Firefox", () => {
    const rig = useRig(launch, (workspace) => {
        workspace.pack("gradients", sources, ["--format", "css", "--max-size", PAGE_SIZE]);
        workspace.pack("default", tiles, ["--format", "css"]);
        workspace.pack("gutterless", tiles, ["--format", "css", "--extrude", 0]);
    });

    async function screenshot(options) {
        return decode(await rig.page.screenshot({ ...options, encoding: "base64" }));
    }

    async function show(folder, places, size, style = "") {
        places = places.map((place) => ({ className: classOf(place.name), ...place }));
        await rig.call("css", "show", { folder, places, style });
        return screenshot({ clip: { x: 0, y: 0, width: size, height: size } });
    }

    /** @returns {Promise<Record<string, number>>} Foreign pixels, by each zoom that has any. */
    async function bleeding(folder, scaling) {
        await rig.open("pages/blank.html");
        // An odd pitch puts the sprites at many different fractions of a pixel.
        const grid = new Grid(tiles.images.keys(), 41);
        const found = {};
        for (const zoom of ZOOMS) {
            const size = Math.ceil(grid.size * zoom);
            const picture = await show(folder, grid.places, size, scaling(zoom));
            for (const { name, cell } of grid.cells(picture, zoom)) {
                const own = tiles.channels.get(name);
                const drawn = countPixels(cell, (colour) => colour[own] > 0);
                assert.ok(drawn >= (8 * zoom) ** 2, `${name} is missing at zoom ${zoom}`);
                const others = [0, 1, 2].filter((channel) => channel !== own);
                const foreign = countPixels(cell, (colour) => others.some((c) => colour[c] > 0));
                if (foreign > 0) {
                    found[zoom] = (found[zoom] ?? 0) + foreign;
                }
            }
        }
        return found;
    }

    for (const [way, scaling] of Object.entries(SCALINGS)) {
        it(`no sprite shows a foreign pixel under ${way} from 0.5 to 3`, async () => {
            assert.deepEqual(await bleeding("default", scaling), {});
        });

        it(`control: sprites without a gutter show foreign pixels under ${way}`, async (t) => {
            const found = await bleeding("gutterless", scaling);
            t.diagnostic(`foreign pixels by zoom: ${JSON.stringify(found)}`);
            assert.notDeepEqual(found, {});
            assert.equal(found[1], undefined, "unscaled sprites must be clean even so");
        });
    }

    it("every frame equals its source at zoom 1", async () => {
        await rig.open("pages/blank.html");
        const grid = new Grid(sources.images.keys(), 96);
        const picture = await show("gradients", grid.places, grid.size);
        assert.deepEqual(grid.misdrawn(picture, sources.images), []);
    });

    it("a paused animation shows the whole frame that is due, across pages", async () => {
        const { frames, durations } = ANIMATIONS.walk;
        const moments = [];
        let start = 0;
        for (const step of [...frames.keys(), 0, 1]) {
            const end = start + durations[step];
            for (const time of [start + 1, (start + end) / 2, end - 1]) {
                moments.push({ time, image: sources.images.get(frames[step]) });
            }
            start = end;
        }
        const due = new Map(moments.map(({ time, image }) => [`${time} ms`, image]));
        const grid = new Grid(due.keys(), 96);
        const places = grid.places.map((place, i) => ({
            ...place,
            className: classOf("walk"),
            time: moments[i].time,
        }));

        await rig.open("pages/blank.html");
        assert.deepEqual(grid.misdrawn(await show("gradients", places, grid.size), due), []);
        const pages = await rig.page.$$eval("span", (sprites) =>
            sprites.map((sprite) => getComputedStyle(sprite).backgroundImage),
        );
        assert.ok(new Set(pages).size > 1, "the animation must span pages");
    });

    it("the preview page shows every frame under its name, however awkward", async () => {
        await rig.open("gradients/atlas.html");
        const entries = await rig.call("css", "readPreview");
        const names = [...sources.images.keys(), ...Object.keys(ANIMATIONS)];
        assert.deepEqual(
            Object.fromEntries(entries.map(({ name, className }) => [name, className])),
            Object.fromEntries(names.map((name) => [name, classOf(name)])),
        );

        const picture = await screenshot({ fullPage: true });
        for (const { name, box } of entries.filter((entry) => sources.images.has(entry.name))) {
            const source = sources.images.get(name);
            const size = [Math.round(box.width), Math.round(box.height)];
            assert.deepEqual(size, [source.width, source.height], name);
            const drawn = crop(picture, { x: Math.round(box.x), y: Math.round(box.y) }, ...size);
            assert.equal(wrongPixels(drawn, source, { x: 0, y: 0 }), 0, name);
        }
    });
});
