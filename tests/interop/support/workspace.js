import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { encode } from "./image.js";

const PACKER = process.env.ATLAS_PACKER ?? "atlas-packer";

/** A temporary folder of atlases. Each is named "atlas" and has a subfolder to itself. */
export class Workspace {
    root = fs.mkdtempSync(path.join(os.tmpdir(), "atlas-interop-"));

    /**
     * @param {string} folder
     * @param {import("./sources.js").Sources} sources
     * @param {(string | number)[]} options For `atlas-packer pack`.
     * @returns {string} Its summary.
     */
    pack(folder, { images, sprites = {} }, options) {
        const input = path.join(folder, "sources");
        for (const [name, image] of images) {
            this.#write(path.join(input, `${name}.png`), encode(image));
        }
        this.#write(path.join(input, "sprites.json"), JSON.stringify({ format: 1, sprites }));
        const args = ["pack", input, "-o", path.join(folder, "atlas"), ...options.map(String)];
        return execFileSync(PACKER, args, { cwd: this.root, encoding: "utf8", stdio: "pipe" });
    }

    /**
     * @param {string} folder
     * @returns {Map<string, any>} The contents of each JSON file, by name.
     */
    documents(folder) {
        const read = (file) => fs.readFileSync(path.join(this.root, folder, file), "utf8");
        const files = fs.readdirSync(path.join(this.root, folder)).sort();
        const json = files.filter((file) => file.endsWith(".json"));
        return new Map(json.map((file) => [file, JSON.parse(read(file))]));
    }

    /**
     * @param {string} folder
     * @returns {any[]} The frames in any of the JSON formats, each with a `name` and its `image`.
     */
    frames(folder) {
        return [...this.documents(folder).values()].flatMap(pagesOf).flatMap((page) =>
            Object.entries(page.frames).map(([key, frame]) => ({
                ...frame,
                name: frame.filename ?? key,
                image: page.image ?? page.meta.image,
            })),
        );
    }

    /**
     * Copies a JSON atlas and changes each frame of the copy.
     * @param {string} folder
     * @param {(frame: any) => void} change
     * @returns {string} The copy's folder.
     */
    tamper(folder, change) {
        const copy = path.basename(fs.mkdtempSync(path.join(this.root, "tampered-")));
        fs.cpSync(path.join(this.root, folder), path.join(this.root, copy), { recursive: true });
        for (const [file, document] of this.documents(copy)) {
            pagesOf(document).flatMap((page) => Object.values(page.frames)).forEach(change);
            this.#write(path.join(copy, file), JSON.stringify(document));
        }
        return copy;
    }

        /**
     * Copies an atlas and changes the text of the copy's files that end so, of which there must be some.
     * @type {(folder: string, ending: string, change: (text: string) => string) => string}
     */
    rewrite(folder, ending, change) {
        const copy = path.basename(fs.mkdtempSync(path.join(this.root, "rewritten-")));
        fs.cpSync(path.join(this.root, folder), path.join(this.root, copy), { recursive: true });
        const files = fs.readdirSync(path.join(this.root, copy), { recursive: true }).filter((file) => file.endsWith(ending));
        assert.ok(files.length > 0);
        for (const file of files) {
            this.#write(path.join(copy, file), change(fs.readFileSync(path.join(this.root, copy, file), "utf8")));
        }
        return copy;
    }

remove() {
        fs.rmSync(this.root, { recursive: true, force: true });
    }

    #write(file, contents) {
        const target = path.join(this.root, file);
        fs.mkdirSync(path.dirname(target), { recursive: true });
        fs.writeFileSync(target, contents);
    }
}

const pagesOf = (document) => document.textures ?? [document];
