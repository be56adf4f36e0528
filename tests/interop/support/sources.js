import { paint } from "./image.js";

/**
 * @typedef {import("./image.js").Image} Image
 * @typedef {{images: Map<string, Image>, sprites?: object}} Sources
 */

/** @type {(seed: number) => (low: number, high: number) => number} Both ends are included. */
function randomIntegers(seed) {
    return (low, high) => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        return low + Math.floor((seed / 2 ** 32) * (high - low + 1));
    };
}

/**
 * @param {Image} image
 * @param {number[]} borders Transparent pixels to add on the left, top, right and bottom.
 * @returns {Image}
 */
function bordered(image, [left, top, right, bottom]) {
    const result = paint(left + image.width + right, top + image.height + bottom, () => []);
    const stride = image.width * 4;
    for (let y = 0; y < image.height; y++) {
        const target = ((top + y) * result.width + left) * 4;
        image.data.copy(result.data, target, y * stride, (y + 1) * stride);
    }
    return result;
}

export const PAGE_SIZE = 96;
export const PIVOT = { frame: "ship", x: 6, y: 12 };
const AWKWARD_NAMES = [`it's a "quoted" name`, "<b>bold&amp;", "a} b{c;", "9 lives.v2", "敵"];

/** The frames of `walk` are too large to share a page of PAGE_SIZE. */
export const ANIMATIONS = {
    walk: { frames: ["walk_1", "walk_2", "walk_3", "walk_10"], durations: [100, 50, 250, 70] },
    blink: { frames: ["blink_1", "blink_2", "blink_3"], durations: [40, 40, 40] },
};

/**
 * Gradients that no turn, flip or shift maps onto themselves, for several pages of PAGE_SIZE.
 * @returns {Sources}
 */
export function gradients() {
    const random = randomIntegers(1);
    const gradient = (width, height, alphaAt = () => 255) => {
        const blue = random(40, 255);
        const ramp = (at, length) => 30 + Math.floor((225 * at) / length);
        return paint(width, height, (x, y) => [ramp(x, width), ramp(y, height), blue, alphaAt(x)]);
    };
    const unevenBorders = () => [random(1, 3), random(4, 6), random(4, 6), random(0, 3)];
    const images = new Map();

    for (const letter of "abcdefghijklmnop") {
        const sides = [random(30, 70), random(5, 16)];
        const bar = gradient(...(random(0, 1) ? sides : sides.reverse()));
        images.set(`bars/${letter}`, random(0, 3) ? bordered(bar, unevenBorders()) : bar);
    }
    const twin = gradient(13, 7);
    images.set("twin-left", bordered(twin, [1, 2, 8, 5]));
    images.set("twin-right", bordered(twin, [7, 6, 2, 1]));
    images.set("nothing", paint(11, 6, () => []));
    images.set("glass", gradient(21, 9, (x) => 20 + 11 * x));
    images.set("dot", bordered(gradient(1, 1), [3, 1, 0, 4]));
    images.set(PIVOT.frame, bordered(gradient(17, 10), [2, 5, 5, 1]));
    for (const name of AWKWARD_NAMES) {
        images.set(name, bordered(gradient(random(12, 20), random(5, 9)), unevenBorders()));
    }
    ANIMATIONS.walk.frames.forEach((name, i) => {
        images.set(name, bordered(gradient(60 - i, 50 + i), [2 * i, 7 - i, 6 - i, 1]));
    });
    ANIMATIONS.blink.frames.forEach((name, i) => {
        images.set(name, bordered(gradient(9 + i, 14), [i, 3 - i, 6 - 2 * i, i]));
    });

    const sprites = { [PIVOT.frame]: { pivot: [PIVOT.x, PIVOT.y] } };
    for (const [name, { durations }] of Object.entries(ANIMATIONS)) {
        sprites[name] = { durations };
    }
    return { images, sprites };
}

export const PANEL = { name: "panel", borders: [3, 4, 5, 2], width: 40, height: 30 };

/**
 * A nine-slice of this size. Its middle row and column are even, so any stretching is exact.
 * @type {(width: number, height: number) => Image}
 */
export function panel(width, height) {
    const [left, top, right, bottom] = PANEL.borders;
    const step = (at, before, length, after) => Math.min(at, before) + Math.max(0, at - (length - after) + 1);
    return paint(width, height, (x, y) => [40 + 22 * step(x, left, width, right), 40 + 28 * step(y, top, height, bottom), 90, 255]);
}

/** @type {(borders?: number[]) => Sources} The gradients and a nine-slice. */
export function withPanel(borders = PANEL.borders) {
    const { images, sprites } = gradients();
    return { images: images.set(PANEL.name, panel(12, 10)), sprites: { ...sprites, [PANEL.name]: { borders } } };
}

/**
 * Sprites that are purely red, green or blue, so that each is poison to most of its neighbours.
 * Every other one has a border to trim.
 * @returns {Sources & {channels: Map<string, number>}} With each sprite's own colour channel.
 */
export function primaries() {
    const random = randomIntegers(2);
    const images = new Map();
    const channels = new Map();
    for (let i = 0; i < 48; i++) {
        const name = `tile${i}x`;
        const channel = i % 3;
        const tile = paint(random(9, 17), random(9, 17), () =>
            [0, 0, 0, 255].map((value, c) => (c === channel ? random(160, 255) : value)),
        );
        images.set(name, bordered(tile, [0, 0, 0, 0].map(() => (i % 2) * random(1, 4))));
        channels.set(name, channel);
    }
    return { images, channels };
}
