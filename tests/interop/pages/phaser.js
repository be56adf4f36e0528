/**
 * @param {{folder: string, files: string[], isMultiatlas: boolean, size: number, places: object[]}}
 *     scene A place has `x` and `y` (the top left corner, unless `atPivot`) and a frame's `name`.
 *     With a `width` and `height` it is a nine-slice. The scene's `engine` is the package to use.
 * @returns {Promise<string>} A PNG data URL.
 */
export async function draw({ folder, files, isMultiatlas, size, places, engine = "phaser" }) {
    const Phaser = await import(`/node_modules/${engine}/dist/phaser.esm.min.js`);
    const scene = await load(Phaser, size, (loader) => {
        loader.setPath(`/${folder}/`);
        for (const file of files) {
            if (isMultiatlas) {
                loader.multiatlas(file, file, `/${folder}/`);
            } else if (file.endsWith(".xml")) {
                loader.atlasXML(file, file.replace(/xml$/, "png"), file);
            } else {
                loader.atlas(file, file.replace(/json$/, "png"), file);
            }
        }
    });
    for (const { name, x, y, atPivot, width, height } of places) {
        const key = files.find((file) => scene.textures.get(file).has(name));
        if (!key) {
            throw new Error(`No page has the frame ${name}`);
        }
        const image = width ? scene.add.nineslice(x, y, key, name, width, height) : scene.add.image(x, y, key, name);
        if (!atPivot) {
            image.setOrigin(0);
        }
    }
    await new Promise((resolve) => scene.game.events.once("postrender", resolve));
    return scene.game.canvas.toDataURL();
}

function load(Phaser, size, enqueue) {
    return new Promise((resolve) => {
        new Phaser.Game({
            type: Phaser.WEBGL,
            width: size,
            height: size,
            audio: { noAudio: true },
            render: { preserveDrawingBuffer: true, pixelArt: true },
            scene: {
                preload() {
                    enqueue(this.load);
                },
                create() {
                    resolve(this);
                },
            },
        });
    });
}
