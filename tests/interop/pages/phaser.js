import * as Phaser from "/node_modules/phaser/dist/phaser.esm.min.js";

/**
 * @param {{folder: string, files: string[], isMultiatlas: boolean, size: number, places: object[]}}
 *     scene A place has `x` and `y` (the top left corner, unless `atPivot`) and a frame's `name`.
 * @returns {Promise<string>} A PNG data URL.
 */
export async function draw({ folder, files, isMultiatlas, size, places }) {
    const scene = await load(size, (loader) => {
        loader.setPath(`/${folder}/`);
        for (const file of files) {
            if (isMultiatlas) {
                loader.multiatlas(file, file, `/${folder}/`);
            } else {
                loader.atlas(file, file.replace(/json$/, "png"), file);
            }
        }
    });
    for (const { name, x, y, atPivot } of places) {
        const key = files.find((file) => scene.textures.get(file).has(name));
        if (!key) {
            throw new Error(`No page has the frame ${name}`);
        }
        const image = scene.add.image(x, y, key, name);
        if (!atPivot) {
            image.setOrigin(0);
        }
    }
    await new Promise((resolve) => scene.game.events.once("postrender", resolve));
    return scene.game.canvas.toDataURL();
}

function load(size, enqueue) {
    return new Promise((resolve) => {
        new Phaser.Game({
            type: Phaser.WEBGL,
            width: size,
            height: size,
            audio: { noAudio: true },
            render: { preserveDrawingBuffer: true },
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
