const LAYOUT_SIZE = 60;
const FONT = `${LAYOUT_SIZE}px sans-serif`;
/** Scripts that are written without spaces, and what may not start a line in them. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}、。]/u;
const NO_LINE_START = /^[\s\p{Pe}\p{Pf}\p{Po}ー]/u;

/** @type {Map<string, Intl.Segmenter>} */
const segmenters = new Map();

/**
 * @param {string} text
 * @param {"grapheme" | "word"} granularity
 * @returns {string[]}
 */
function partsOf(text, granularity) {
    if (!Intl.Segmenter) {
        return [...text];
    }
    const segmenter = segmenters.get(granularity) ?? new Intl.Segmenter(undefined, { granularity });
    segmenters.set(granularity, segmenter);
    return Array.from(segmenter.segment(text), (part) => part.segment);
}

/**
 * @param {string[]} parts
 * @param {(part: string, next: string) => boolean} isEnd
 * @returns {Uint8Array} The ends of some parts and of the last, as offsets into UTF-8.
 */
function endsOf(parts, isEnd) {
    const utf8 = new TextEncoder();
    let offset = 0;
    const ends = parts.flatMap((part, index) => {
        offset += utf8.encode(part).length;
        return index + 1 === parts.length || isEnd(part, parts[index + 1]) ? [offset] : [];
    });
    return new Uint8Array(Uint32Array.from(ends).buffer);
}

/** @type {(part: string, next: string) => boolean} A browser tells of words, but not of lines. */
const mayBreak = (part, next) =>
    (/[ \t\-–—\u3000]$/.test(part) && /^\S/.test(next)) ||
    (UNSPACED.test(part.slice(-1) + next[0]) && !NO_LINE_START.test(next) && !/\p{Ps}$/u.test(part));

/** @type {((text: string) => string | Uint8Array)[]} In the order of page_imports.h's Question. */
export const TEXT_ANSWERS = [
    (text) => text.normalize("NFC"),
    (text) => text.toUpperCase(),
    (text) => text,
    (text) => text.trim(),
    (text) => endsOf(partsOf(text, "grapheme"), () => true),
    (text) => endsOf(partsOf(text, "word"), mayBreak),
];

/**
 * @param {import("./module.js").Module} module
 * @returns {import("./module.js").Functions}
 */
export function fontImports(module) {
    const canvas = document.createElement("canvas");
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    return {
        textWidth(address, size) {
            pen.font = FONT;
            return pen.measureText(module.text(address, size)).width / LAYOUT_SIZE;
        },
        drawText(address, size, fontSize, baseline, pixels, width, height) {
            Object.assign(canvas, { width, height });
            pen.font = FONT;
            pen.setTransform(fontSize / LAYOUT_SIZE, 0, 0, fontSize / LAYOUT_SIZE, 0, baseline);
            pen.fillText(module.text(address, size), 0, 0);
            const drawn = pen.getImageData(0, 0, width, height).data;
            module.bytes(pixels, drawn.length).set(drawn.map((value, at) => (at % 4 === 3 ? value : 255)));
        },
    };
}
