import { crop, wrongPixels } from "./image.js";

/**
 * @typedef {import("./image.js").Image} Image
 * @typedef {import("./image.js").Point} Point
 */

/** Gives each name a square cell with a margin, so that one picture can show every frame. */
export class Grid {
    static MARGIN = 8;

    /**
     * @param {Iterable<string>} names
     * @param {number} cellSize
     */
    constructor(names, cellSize) {
        const all = [...names];
        const columns = Math.ceil(Math.sqrt(all.length));
        this.cellSize = cellSize;
        this.size = columns * cellSize;
        /** Where to draw each frame's top left corner. */
        this.places = all.map((name, i) => ({
            name,
            x: (i % columns) * cellSize + Grid.MARGIN,
            y: Math.floor(i / columns) * cellSize + Grid.MARGIN,
        }));
    }

    /**
     * @param {Image} picture
     * @param {number} zoom
     * @returns {{name: string, cell: Image}[]}
     */
    cells(picture, zoom = 1) {
        const side = Math.floor(this.cellSize * zoom);
        const start = (at) => Math.round((at - Grid.MARGIN) * zoom);
        return this.places.map(({ name, x, y }) => ({
            name,
            cell: crop(picture, { x: start(x), y: start(y) }, side, side),
        }));
    }

    /**
     * @param {Image} picture
     * @param {Map<string, Image>} images
          * @param {number} [rounding] As for wrongPixels().
* @returns {string[]} The sorted names whose cells, margins included, are not their images.
     */
    misdrawn(picture, images, rounding) {
        const corner = { x: Grid.MARGIN, y: Grid.MARGIN };
        return this.cells(picture)
            .filter(({ name, cell }) => wrongPixels(cell, images.get(name), corner, rounding) > 0)
            .map(({ name }) => name)
            .sort();
    }
}
