/** @type {(...numbers: number[]) => Buffer} Sixteen bits each, the lowest first. */
const words = (...numbers) => Buffer.from(numbers.flatMap((number) => [number & 255, number >> 8]));

/** @type {(...parts: Buffer[]) => Buffer} Behind the length of all of it. */
function sized(...parts) {
    const body = Buffer.concat(parts);
    return Buffer.concat([words(body.length + 4, 0), body]);
}

/**
 * An .aseprite file of one small square.
 * @param {number} side
 * @param {number[]} rgba
 */
export function asepriteSquare(side, rgba) {
    const layer = sized(words(0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 0));
    const pixels = Buffer.alloc(side * side * 4, Buffer.from(rgba));
    const cel = sized(words(0x2005, 0, 0, 0), Buffer.from([255]), Buffer.alloc(9), words(side, side), pixels);
    const frame = sized(words(0xf1fa, 2, 100, 0, 2, 0), layer, cel);
    return sized(words(0xa5e0, 1, side, side, 32, 1), Buffer.alloc(112), frame);
}
