import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, describe, it } from "node:test";

import { Grid } from "../support/grid.js";
import { decode, wrongPixels } from "../support/image.js";
import { ANIMATIONS, PAGE_SIZE, PANEL, panel, withPanel } from "../support/sources.js";
import { Workspace } from "../support/workspace.js";

const sources = withPanel();
const grid = new Grid(sources.images.keys(), 96);
const workspace = new Workspace();
after(() => workspace.remove());

/**
 * Runs the commands beside an atlas, with this folder's programs and a file "places". Its first line is
 * the picture's size, and each other one is KIND, X, Y, A, B and NAME with tabs between them: a
 * "frame", a "step" number A of an animation, or a "panel" of A by B. They write drawn.png.
 */
function draw(folder, places, commands) {
    const cwd = path.join(workspace.root, folder);
    fs.cpSync(new URL("programs", import.meta.url), cwd, { recursive: true });
    fs.writeFileSync(path.join(cwd, "sources/.gdignore"), "");
    const lines = places.map(({ kind = "frame", x, y, a = 0, b = 0, name }) => [kind, x, y, a, b, name].join("\t"));
    fs.writeFileSync(path.join(cwd, "places"), [grid.size, ...lines, ""].join("\n"));
    fs.rmSync(path.join(cwd, "drawn.png"), { force: true });
    for (const [program, ...words] of commands) {
        execFileSync(program, words, { cwd, stdio: "pipe", timeout: 120_000, env: { ...process.env, HOME: workspace.root } });
    }
    return decode(fs.readFileSync(path.join(cwd, "drawn.png"), "base64"));
}

const sdlFlags = execSync("pkg-config --cflags --libs sdl2 SDL2_image", { encoding: "utf8" }).trim().split(" ");
const STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];

/** `shift` moves the frame "ship" by one pixel in the files that end in `ending`. */
const ENGINES = {
    "Godot 3": {
        options: ["--format", "godot"],
        commands: [
            ["godot3-server", "--path", ".", "-e", "-q"],
            ["godot3", "--audio-driver", "Dummy", "--video-driver", "GLES2", "--path", ".", "-s", "draw.gd"],
        ],
        ending: "ship.tres",
        shift: (text) => text.replace("margin = Rect2( 2,", "margin = Rect2( 1,"),
        // It has one speed, so the frames of "walk" are listed once for each 10 ms.
        stepOf: (index) => ANIMATIONS.walk.durations.slice(0, index + 1).reduce((a, b) => a + b) / 10 - 1,
    },
    LÖVE: {
        options: ["--format", "lua", "--rotate"],
        commands: [["love", "."]],
        ending: "atlas.lua",
        shift: (text) => text.replace(/(\["ship"\].*ox = )2/, "$11"),
    },
    SDL2: {
        options: ["--format", "c", "--rotate", "--image", "webp"],
        commands: [
            ["c++", "-fsyntax-only", "-x", "c++", "-include", "atlas.h", ...STRICT, "/dev/null"],
            ["cc", "-std=c99", ...STRICT, "draw.c", "-o", "draw", ...sdlFlags],
            ["./draw"],
        ],
        // Its software renderer cuts off twice as it blends.
        rounding: 2,
        ending: "atlas.h",
        shift: (text) => text.replace(/(\{"ship", (\d+, ){6})2/, "$11"),
    },
};

for (const [name, { options, commands, ending, shift, rounding, stepOf = (index) => index }] of Object.entries(ENGINES)) {
    describe(name, () => {
        const folder = options[1];
        workspace.pack(folder, sources, [...options, "--max-size", PAGE_SIZE]);

        it("draws every frame as its source, trimmed and on later pages too", () => {
            assert.deepEqual(grid.misdrawn(draw(folder, grid.places, commands), sources.images, rounding), []);
        });

        it("control: misdraws just the frame whose offset is one pixel out", () => {
            const copy = workspace.rewrite(folder, ending, shift);
            assert.deepEqual(grid.misdrawn(draw(copy, grid.places, commands), sources.images, rounding), ["ship"]);
        });

        it("plays an animation in its order", () => {
            const steps = new Grid(ANIMATIONS.walk.frames, grid.cellSize);
            const places = steps.places.map(({ x, y }, index) => ({ kind: "step", name: "walk", a: stepOf(index), x, y }));
            assert.deepEqual(steps.misdrawn(draw(folder, places, commands), sources.images), []);
        });
    });
}

it("Godot 3 stretches a nine-slice by its borders, and wrongly by others", () => {
    const place = { kind: "panel", name: PANEL.name, x: 8, y: 8, a: PANEL.width, b: PANEL.height };
    const wrongIn = (folder) => wrongPixels(draw(folder, [place], ENGINES["Godot 3"].commands), panel(PANEL.width, PANEL.height), place);
    assert.equal(wrongIn("godot"), 0);
    assert.ok(wrongIn(workspace.rewrite("godot", ".stylebox.tres", (text) => text.replace("left = 3", "left = 2"))) > 0);
});
