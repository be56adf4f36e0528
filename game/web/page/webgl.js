const VERTEX_BYTES = 20;
const UNIFORMS = ["scale", "stride", "divisor", "reciprocal", "toSheet"];

/** Carries out a mesh's batches in one WebGL 2 context. */
export class WebGlRenderer {
    /** @type {{program: WebGLProgram, uniforms: Record<string, WebGLUniformLocation | null>}[]} */
    #shaders = [];
    /** @type {Map<number, {texture: WebGLTexture, width: number, height: number}>} */
    #sheets = new Map();
    #lastName = 0;
    #gl;

    /** @param {WebGL2RenderingContext} gl */
    constructor(gl) {
        this.#gl = gl;
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        gl.vertexAttribPointer(0, 4, gl.SHORT, false, VERTEX_BYTES, 0);
        gl.vertexAttribIPointer(1, 2, gl.INT, VERTEX_BYTES, 8);
        gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
        [0, 1, 2].forEach((attribute) => gl.enableVertexAttribArray(attribute));
        gl.disable(gl.DITHER);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
        gl.clearColor(0, 0, 0, 1);
    }

    /** @type {(vertex: string, fragment: string) => void} */
    addShader(vertex, fragment) {
        const gl = this.#gl;
        const program = gl.createProgram();
        /** @type {(type: number, source: string) => void} */
        const attach = (type, source) => {
            const shader = /** @type {WebGLShader} */ (gl.createShader(type));
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        };
        attach(gl.VERTEX_SHADER, vertex);
        attach(gl.FRAGMENT_SHADER, fragment);
        gl.linkProgram(program);
        if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
            throw new Error(`WebGL refused a shader: ${gl.getProgramInfoLog(program)}`);
        }
        const places = UNIFORMS.map((name) => [name, gl.getUniformLocation(program, name)]);
        this.#shaders.push({ program, uniforms: Object.fromEntries(places) });
    }

    /** @type {(pixels: Uint8Array, width: number, height: number) => number} */
    addTexture(pixels, width, height) {
        const gl = this.#gl;
        const texture = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        this.#sheets.set(++this.#lastName, { texture, width, height });
        return this.#lastName;
    }

    /** @param {number} name */
    removeTexture(name) {
        this.#gl.deleteTexture(this.#sheets.get(name)?.texture ?? null);
        this.#sheets.delete(name);
    }

    /** @param {Uint8Array} indices */
    setIndices(indices) {
        this.#gl.bufferData(this.#gl.ELEMENT_ARRAY_BUFFER, indices, this.#gl.STATIC_DRAW);
    }

    /** @param {Uint8Array} vertices */
    setVertices(vertices) {
        const gl = this.#gl;
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    }

    /** @type {(...values: number[]) => void} As in page_imports.h. */
    drawBatch(shader, blends, name, zoomOver, zoomUnder, firstIndex, indices) {
        const gl = this.#gl;
        const { program, uniforms } = this.#shaders[shader];
        gl.useProgram(program);
        gl[blends ? "enable" : "disable"](gl.BLEND);
        gl.uniform2f(uniforms.scale, 2 / gl.canvas.width, -2 / gl.canvas.height);
        const sheet = this.#sheets.get(name);
        if (sheet) {
            const reciprocal = 0.5 / zoomOver;
            gl.bindTexture(gl.TEXTURE_2D, sheet.texture);
            gl.uniform1i(uniforms.stride, 2 * zoomUnder);
            gl.uniform1i(uniforms.divisor, 2 * zoomOver);
            gl.uniform1f(uniforms.reciprocal, reciprocal);
            gl.uniform2f(uniforms.toSheet, reciprocal / sheet.width, reciprocal / sheet.height);
        }
        gl.drawElements(gl.TRIANGLES, indices, gl.UNSIGNED_INT, 4 * firstIndex);
    }
}
