import * as PIXI from "/node_modules/pixi.js/dist/pixi.min.mjs";

/**
 * Loads the first page only: PixiJS must find the others through `related_multi_packs`.
 * @param {{folder: string, size: number, places: object[]}} scene A place has `x` and `y` (the top
 *     left corner, unless `atPivot`) and a frame's `name`, or an `animation` and its `step`.
 *     With a `width` and `height` it is a nine-slice.
 * @returns {Promise<string>} A PNG data URL.
 */
export async function draw({ folder, size, places, file = "atlas.json", zoom = 1 }) {
    PIXI.TextureSource.defaultOptions.scaleMode = "nearest";
    const app = new PIXI.Application();
    await app.init({ width: size, height: size, preference: "webgl", autoStart: false });
    const sheet = await PIXI.Assets.load(`/${folder}/${file}`);
    app.stage.scale.set(zoom);
    for (const { name, animation, step, x, y, atPivot, width, height } of places) {
        const still = () => (width ? new PIXI.NineSliceSprite({ texture: PIXI.Texture.from(name), width, height }) : PIXI.Sprite.from(name));
        const sprite = animation ? animated(sheet, animation, step) : still();
        if (!atPivot) {
            sprite.anchor.set(0);
        }
        app.stage.addChild(sprite).position.set(x / zoom, y / zoom);
    }
    app.render();
    return app.canvas.toDataURL();
}

function animated(sheet, animation, step) {
    const names = sheet.data.animations[animation];
    if (!names) {
        throw new Error(`The first page does not list the animation ${animation}`);
    }
    // `sheet.animations` holds only that page's own textures, so several pages need the names.
    const sprite =
        sheet.linkedSheets.length > 0
            ? PIXI.AnimatedSprite.fromFrames(names)
            : new PIXI.AnimatedSprite(sheet.animations[animation]);
    sprite.gotoAndStop(step);
    return sprite;
}
