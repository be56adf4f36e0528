// usage: node asset_pack.mjs FOLDER OUTPUT_FOLDER
// PixiJS's AssetPack, with its default packing and compression, at one resolution.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import process from "node:process";

import { AssetPack } from "@assetpack/core";
import { compress } from "@assetpack/core/image";
import { texturePacker } from "@assetpack/core/texture-packer";

const [input, output] = process.argv.slice(2);
const entry = fs.mkdtempSync(path.join(os.tmpdir(), "asset-pack-"));
fs.cpSync(input, path.join(entry, "sheet{tps}"), { recursive: true });
await new AssetPack({
    entry,
    output,
    cache: false,
    logLevel: "error",
    pipes: [texturePacker({ resolutionOptions: { resolutions: { default: 1 } } }), compress({ png: false })],
}).run();
fs.rmSync(entry, { recursive: true });
