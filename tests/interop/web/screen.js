import { execFileSync } from "node:child_process";

export const SCREEN = { x: 0, y: 0, width: 1600, height: 1200 };

/** Real input, through the X server. */
export const xdotool = (...words) => execFileSync("xdotool", words.map(String));

/** A part of the X server's own pixels, which is what a user would see. */
export function grab({ x, y, width, height } = SCREEN) {
    // An XWD file: its header's size, its bits in a pixel, its bytes in a row, and its colour map's length.
    const file = execFileSync("xwd", ["-root", "-silent"], { maxBuffer: 1 << 24 });
    const [header, bits, stride, colours] = [0, 44, 48, 76].map((at) => file.readUInt32BE(at));
    const data = Buffer.alloc(width * height * 4, 255);
    for (let row = 0, to = 0; row < height; row++) {
        let from = header + 12 * colours + (y + row) * stride + (bits / 8) * x;
        for (let column = 0; column < width; column++, from += bits / 8, to += 4) {
            [data[to], data[to + 1], data[to + 2]] = [file[from + 2], file[from + 1], file[from]];
        }
    }
    return { width, height, data };
}

/** The box around the screen's magenta pixels, if they fill it. */
export function magentaBox() {
    const { width, data } = grab();
    const magenta = Buffer.from([255, 0, 255, 255]);
    const [first, last] = [data.indexOf(magenta) / 4, data.lastIndexOf(magenta) / 4];
    const [x, y] = [first % width, Math.floor(first / width)];
    return first < 0 ? null : { x, y, width: (last % width) - x + 1, height: Math.floor(last / width) - y + 1 };
}

/** Over the part that both have, with no tolerance. */
export function differences(a, b) {
    let count = 0;
    for (let y = 0; y < Math.min(a.height, b.height); y++) {
        for (let x = 0; x < Math.min(a.width, b.width); x++) {
            count += Number(a.data.readUIntBE(4 * (y * a.width + x), 3) !== b.data.readUIntBE(4 * (y * b.width + x), 3));
        }
    }
    return count;
}
