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
    for (const { name, x, y, atPivot, width, height, flip = false } of places) {
        const key = files.find((file) => scene.textures.get(file).has(name));
        if (!key) {
            throw new Error(`No page has the frame ${name}`);
        }
        const image = width ? scene.add.nineslice(x, y, key, name, width, height) : scene.add.image(x, y, key, name);
        image.flipX = flip;
        if (!atPivot) {
            image.setOrigin(0);
        }
    }
    await new Promise((resolve) => scene.game.events.once("postrender", resolve));
    return scene.game.canvas.toDataURL();
}

/**
 * Loads an atlas as the manual says, and plays an animation in steps of 10 ms.
 * @returns {Promise<[string, number][]>} Each frame that was shown, and for how long.
 */
export async function play({ folder, animation, engine, milliseconds }) {
    const Phaser = await import(`/node_modules/${engine}/dist/phaser.esm.min.js`);
    const scene = await load(Phaser, 16, (loader) => {
        loader.multiatlas("atlas", `/${folder}/atlas.json`, `/${folder}/`);
        loader.animation("animations", `/${folder}/atlas.json`);
    });
    const sprite = scene.add.sprite(0, 0, "atlas").play(animation);
    const shown = [];
    for (let time = 0; time < milliseconds && sprite.anims.isPlaying; time += 10) {
        if (shown.at(-1)?.[0] !== sprite.frame.name) {
            shown.push([sprite.frame.name, 0]);
        }
        shown.at(-1)[1] += 10;
        sprite.anims.update(time, 10);
    }
    return shown;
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
