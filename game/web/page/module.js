const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** What a throw in C++ becomes, on its way to attempt(). */
const UNWINDING = Symbol("unwinding");
const NOT_SUPPORTED = 52;

/** @typedef {Record<string, (...values: any[]) => any>} Functions */

/** The WebAssembly module: its memory, its entry points, and what it needs of a system. */
export class Module {
    /** @type {Functions} Those of entry_points.cpp. */
    call = {};
    /** @type {WebAssembly.Memory} */
    #memory = new WebAssembly.Memory({ initial: 0 });
    #reply = new Uint8Array();

    /**
     * @param {Uint8Array<ArrayBuffer>} code
     * @param {Functions} imports The rest of page_imports.h.
     */
    async start(code, imports) {
        const page = { ...imports, ...this.#ownImports() };
        // The C library names more calls than the game makes.
        const system = new Proxy(this.#systemImports(), {
            get: (known, name) => known[String(name)] ?? (() => NOT_SUPPORTED),
        });
        const { instance } = await WebAssembly.instantiate(code, { page, wasi_snapshot_preview1: system });
        this.call = /** @type {Functions} */ (instance.exports);
        this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        this.call._initialize();
    }

    /** @type {(address: number, size: number) => Uint8Array<ArrayBuffer>} Until the next call. */
    bytes = (address, size) => new Uint8Array(this.#memory.buffer, address >>> 0, size);

    /** @type {(address: number, size: number) => string} */
    text = (address, size) => decoder.decode(this.bytes(address, size));

    /** @param {...(string | Uint8Array)} parts For the module's inbox. */
    send(...parts) {
        const all = parts.map((part) => (typeof part === "string" ? encoder.encode(part) : part));
        let address = this.call.openInbox(all.reduce((sum, part) => sum + part.length, 0));
        for (const part of all) {
            this.bytes(address, part.length).set(part);
            address += part.length;
        }
        return this.call;
    }

    /**
     * Calls an entry point that replies, and throws if it fails.
     * @param {string} name
     * @param {Uint8Array} [input]
     * @returns {Uint8Array<ArrayBuffer>}
     */
    request(name, input = new Uint8Array()) {
        if (!this.send(input)[name]()) {
            throw new Error(decoder.decode(this.#reply));
        }
        return this.#reply;
    }

    /** @type {(name: string, input?: Uint8Array) => string} */
    requestText = (name, input) => decoder.decode(this.request(name, input));

    /** @returns {Functions} */
    #ownImports() {
        return {
            reply: (address, size) => {
                this.#reply = this.bytes(address, size).slice();
            },
            unwind: () => {
                throw UNWINDING;
            },
            tryWork: (work) => {
                try {
                    this.call.runWork(work);
                    return true;
                } catch (error) {
                    if (error !== UNWINDING) {
                        throw error;
                    }
                    return false;
                }
            },
        };
    }

    /** @returns {Functions} */
    #systemImports() {
        const view = () => new DataView(this.#memory.buffer);
        return {
            clock_time_get: (clock, _precision, result) => {
                // Clock 0 is the calendar's.
                const milliseconds = clock === 0 ? Date.now() : performance.now();
                view().setBigUint64(result, BigInt(Math.round(milliseconds * 1e6)), true);
                return 0;
            },
            random_get: (address, size) => {
                crypto.getRandomValues(this.bytes(address, size));
                return 0;
            },
            environ_sizes_get: (count, size) => {
                view().setUint32(count, 0, true);
                view().setUint32(size, 0, true);
                return 0;
            },
            // "Bad file": there is no folder to open files in.
            fd_prestat_get: () => 8,
        };
    }
}
