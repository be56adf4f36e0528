import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { asepriteSquare } from "./support/aseprite.js";
import { launchChromium } from "./support/browsers.js";
import { useRig } from "./support/rig.js";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const VITE = here("node_modules/vite/bin/vite.js");
const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const PAGE = `<script src="pixi.min.js"></script>
<script type="module">
    const app = new PIXI.Application();
    app.init({ width: 8, height: 8, preference: "webgl", autoStart: false }).then(async () => {
        await PIXI.Assets.load("atlas/sprites.json");
        window.shown = app.renderer.extract.pixels(PIXI.Sprite.from("hero")).pixels.slice(0, 4).join();
    });
</script>`;

/** The files are the manual's own, so that its recipe is what is tested. */
function fromManual(language) {
    const section = fs.readFileSync(here("../../docs/packer-start.md"), "utf8").split("## Vite\n")[1];
    return section.split("```" + language + "\n")[1].split("```")[0];
}

describe("The manual's recipe for Vite", () => {
    let options;
    const inProject = (file) => path.join(options.cwd, file);
    const save = (colour) => fs.writeFileSync(inProject("art/hero.aseprite"), asepriteSquare(8, colour));
    const rig = useRig(launchChromium, (workspace) => {
        const programs = path.dirname(process.env.ATLAS_PACKER ?? "");
        const env = { ...process.env, NO_COLOR: "1", PATH: programs + path.delimiter + process.env.PATH };
        options = { cwd: workspace.root, env };
        fs.mkdirSync(inProject("art"));
        fs.cpSync(here("node_modules/pixi.js/dist/pixi.min.js"), inProject("public/pixi.min.js"));
        fs.writeFileSync(inProject("package.json"), `{"type": "module"}`);
        fs.writeFileSync(inProject("index.html"), PAGE);
        fs.writeFileSync(inProject("atlases.json"), fromManual("json"));
        fs.writeFileSync(inProject("vite.config.js"), fromManual("js"));
    });
    const shows = (colour) => rig.page.waitForFunction((wanted) => window.shown === wanted, { timeout: 90_000 }, colour.join());

    it("shows a saved .aseprite in the running page", async () => {
        save(RED);
        const vite = spawn(process.execPath, [VITE, "--host", "127.0.0.1"], { ...options, stdio: ["ignore", "pipe", "inherit"] });
        const ended = once(vite, "close");
        try {
            const address = await new Promise((resolve, reject) => {
                vite.stdout.on("data", (text) => [...String(text).matchAll(/http:\S+/g)].forEach(([url]) => resolve(url)));
                ended.then(() => reject(new Error("Vite has ended")));
            });
            await rig.page.goto(address);
            await shows(RED);
            save(BLUE);
            await shows(BLUE);
        } finally {
            vite.kill();
            // The packer shares Vite's output, so this also waits for the packer to end.
            await ended;
        }
    });

    it("ships the newest sheet, and no other", async () => {
        for (const colour of [BLUE, RED]) {
            save(colour);
            execFileSync(process.execPath, [VITE, "build", "--base", "./"], { ...options, stdio: "pipe" });
            const images = fs.readdirSync(inProject("dist/atlas")).filter((file) => file !== "sprites.json");
            assert.match(images.join(), /^sprites\.\w{8}\.png$/);
            await rig.open("dist/index.html");
            await shows(colour);
        }
    });
});
