import { bytesOf } from "./payload.js";

const SCORES = "scores.json";

/** A game's files in the browser's storage. What that refuses is kept until the page is closed. */
export class GameStorage {
    /** Each game has its own, since all pages from one site, or from a disk, share the storage. */
    prefix = "";
    /** @type {Map<string, string>} */
    #unkept = new Map();
    #isShortOfRoom = false;
    /** Two tabs that close at once may both write the scores, and so each leaves a copy. */
    #copyName = `${SCORES}/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

    get isDenied() {
        try {
            return !localStorage;
        } catch {
            return true;
        }
    }

    /** @type {(name: string) => Uint8Array | null} */
    read(name) {
        const text = this.#unkept.get(name) ?? (this.isDenied ? null : localStorage.getItem(this.prefix + name));
        return text === null ? null : bytesOf(text);
    }

    /** @type {(name: string, bytes: Uint8Array) => void} */
    write(name, bytes) {
        this.#unkept.set(name, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
        if (!this.#keep(name) && !this.isDenied) {
            this.#isShortOfRoom = true;
        }
    }

    /**
     * After a write that found no room, tries again for as long as some can be made.
     * @param {() => boolean} makeRoom
     * @returns {boolean} Whether that write will outlast the page.
     */
    settle(makeRoom) {
        const keepsAll = () => [...this.#unkept.keys()].map((name) => this.#keep(name)).every(Boolean);
        let isKept = !this.#isShortOfRoom;
        this.#isShortOfRoom = false;
        while (!isKept && makeRoom()) {
            isKept = keepsAll();
        }
        return isKept;
    }

    /** @type {(name: string) => boolean} */
    #keep(name) {
        const text = this.#unkept.get(name) ?? "";
        try {
            localStorage.setItem(this.prefix + name, text);
            this.#unkept.delete(name);
            if (name === SCORES) {
                localStorage.setItem(this.prefix + this.#copyName, text);
            }
        } catch {
            // The copy may fail by itself, which loses nothing.
        }
        return !this.#unkept.has(name);
    }

    /** @returns {Uint8Array[]} The copies of the scores that other tabs have left. It removes them. */
    takeCopies() {
        const names = Object.keys(this.isDenied ? {} : localStorage)
            .filter((key) => key.startsWith(`${this.prefix}${SCORES}/`))
            .map((key) => key.slice(this.prefix.length));
        const copies = names.map((name) => this.read(name) ?? new Uint8Array());
        names.forEach((name) => this.remove(name));
        return copies;
    }

    /** @param {string} name */
    remove(name) {
        this.#unkept.delete(name);
        if (!this.isDenied) {
            localStorage.removeItem(this.prefix + name);
        }
    }
}
