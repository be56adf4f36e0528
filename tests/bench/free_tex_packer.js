// usage: node free_tex_packer.js FOLDER OUTPUT_FOLDER
// The peer, with the settings that atlas-packer is measured with.
const fs = require("node:fs");
const path = require("node:path");
const { packAsync } = require("free-tex-packer-core");

/** @type {(folder: string) => string[]} */
const filesUnder = (folder) =>
    fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const file = path.join(folder, entry.name);
        return entry.isDirectory() ? filesUnder(file) : [file];
    });

const [input, output] = process.argv.slice(2);
const images = filesUnder(input).map((file) => ({
    path: path.relative(input, file),
    contents: fs.readFileSync(file),
}));
packAsync(images, {
    textureName: "sheet",
    width: 4096,
    height: 4096,
    allowRotation: false,
    allowTrim: true,
    detectIdentical: true,
    padding: 0,
    extrude: 0,
}).then((files) => {
    for (const file of files) {
        fs.writeFileSync(path.join(output, file.name), file.buffer);
    }
});
