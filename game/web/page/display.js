import { WebGlRenderer } from "./webgl.js";

/**
 * The screen's pixels in one of the page's. WebKit leaves the page's zoom out of devicePixelRatio,
 * but the thinnest border that it will draw is one of the screen's pixels wide.
 */
export function screenDensity() {
    if (!navigator.vendor.startsWith("Apple")) {
        return devicePixelRatio;
    }
    const hairline = /** @type {HTMLElement} */ (document.getElementById("hairline"));
    return 1 / parseFloat(getComputedStyle(hairline).borderLeftWidth) || devicePixelRatio;
}

/** The canvas. It has exactly the screen's pixels, so that the browser never resamples it. */
export class Display {
    canvas = document.createElement("canvas");
    /** @type {WebGL2RenderingContext | null} */
    #gl = null;
    /** @type {WebGlRenderer | null} */
    #renderer = null;
    #area;
    #module;
    #density = 0;

    /**
     * @param {HTMLElement} area What the canvas fills.
     * @param {import("./module.js").Module} module
     */
    constructor(area, module) {
        this.#area = area;
        this.#module = module;
        area.append(this.canvas);
    }

    /** @param {() => void} redraw Called when the canvas needs a new picture. */
    open(redraw) {
        this.#gl = this.canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
        this.#startRenderer();
        // Without preventDefault(), a lost context is never restored.
        this.canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault();
            this.#renderer = null;
            this.#module.call.interrupt();
        });
        this.canvas.addEventListener("webglcontextrestored", () => {
            this.#startRenderer();
            redraw();
        });
        new ResizeObserver(redraw).observe(this.#area);
        // A window that moves to another screen may keep its size.
        const watchDensity = () => {
            redraw();
            matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
        };
        watchDensity();
    }

    get isLost() {
        return this.#gl !== null && (this.#renderer === null || this.#gl.isContextLost());
    }

    /**
     * Sizes the canvas for the next frame. Its size on the page is worked out from its pixels, and
     * not the other way round, so the two agree however the browser rounds the area's.
     */
    fit() {
        const { width, height } = this.#area.getBoundingClientRect();
        const density = screenDensity();
        const size = [width, height].map((side) => Math.max(1, Math.round(side * density)));
        if (size[0] !== this.canvas.width || size[1] !== this.canvas.height || density !== this.#density) {
            this.#density = density;
            [this.canvas.width, this.canvas.height] = size;
            this.canvas.style.width = `${size[0] / density}px`;
            this.canvas.style.height = `${size[1] / density}px`;
        }
    }

    /** @returns {import("./module.js").Functions} */
    imports() {
        const { bytes, text } = this.#module;
        return {
            addShader: (vertex, size, fragment, fragmentSize) =>
                this.#renderer?.addShader(text(vertex, size), text(fragment, fragmentSize)),
            addTexture: (pixels, width, height) =>
                this.#renderer?.addTexture(bytes(pixels, 4 * width * height), width, height),
            removeTexture: (name) => this.#renderer?.removeTexture(name),
            setIndices: (address, size) => this.#renderer?.setIndices(bytes(address, size)),
            setVertices: (address, size) => this.#renderer?.setVertices(bytes(address, size)),
            drawBatch: (...values) => this.#renderer?.drawBatch(...values),
            showPixels: (address) => {
                const { width, height } = this.canvas;
                const { buffer, byteOffset, length } = bytes(address, 4 * width * height);
                const image = new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width);
                this.canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
            },
        };
    }

    #startRenderer() {
        if (this.#gl) {
            this.#renderer = new WebGlRenderer(this.#gl);
            this.#module.call.useWebGl(this.#gl.getParameter(this.#gl.MAX_TEXTURE_SIZE));
        }
    }
}
