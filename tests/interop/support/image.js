import { PNG } from "pngjs";

/**
 * @typedef {{width: number, height: number, data: Buffer}} Image Straight 8-bit RGBA.
 * @typedef {number[]} Colour Red, green, blue and alpha.
 * @typedef {{x: number, y: number}} Point
 */

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => Colour} colourAt
 * @returns {Image}
 */
export function paint(width, height, colourAt) {
    const data = Buffer.alloc(width * height * 4);
    for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
            data.set(colourAt(x, y), (y * width + x) * 4);
        }
    }
    return { width, height, data };
}

/** @type {(image: Image) => Buffer} */
export const encode = (image) => PNG.sync.write(image);

/** @type {(base64: string) => Image} */
export const decode = (base64) => PNG.sync.read(Buffer.from(base64, "base64"));

/**
 * @param {Image} image
 * @param {number} x
 * @param {number} y
 * @returns {Colour} Transparent outside the image.
 */
export function pixel({ width, height, data }, x, y) {
    if (x < 0 || y < 0 || x >= width || y >= height) {
        return [0, 0, 0, 0];
    }
    const at = (y * width + x) * 4;
    return [data[at], data[at + 1], data[at + 2], data[at + 3]];
}

/** @type {(image: Image, corner: Point, width: number, height: number) => Image} */
export const crop = (image, corner, width, height) =>
    paint(width, height, (x, y) => pixel(image, corner.x + x, corner.y + y));

/**
 * @param {Image} image
 * @param {(colour: Colour, x: number, y: number) => boolean} matches
 * @returns {number}
 */
export function countPixels(image, matches) {
    let count = 0;
    for (let y = 0; y < image.height; y++) {
        for (let x = 0; x < image.width; x++) {
            count += Number(matches(pixel(image, x, y), x, y));
        }
    }
    return count;
}

/**
 * Counts the pixels where `drawn` is not `source` at `corner` on black. Opaque and empty pixels
 * must be exact; translucent ones may be off by one, as renderers round their blending differently.
 * @param {Image} drawn
 * @param {Image} source
  * @param {Point} corner
 * @param {number} rounding In place of that one.
 * @returns {number}
 */
export function wrongPixels(drawn, source, corner, rounding = 1) {
    return countPixels(drawn, (actual, x, y) => {
        const wanted = pixel(source, x - corner.x, y - corner.y);
        const alpha = wanted[3] / 255;
        const slack = Number.isInteger(alpha) ? 0 : rounding;
        return [0, 1, 2].some((c) => Math.abs(actual[c] - Math.round(wanted[c] * alpha)) > slack);
    });
}
