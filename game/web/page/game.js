import { Display, screenDensity } from "./display.js";
import { dropChallengeFromAddress, linkImports } from "./links.js";
import { Module } from "./module.js";
import { replayImports } from "./replay_files.js";
import { Speaker } from "./speaker.js";
import { GameStorage } from "./storage.js";
import { TEXT_ANSWERS, fontImports } from "./text.js";

/** What the module's drawFrame says of a frame. */
const FRAME = { goesOn: 1, needsPointer: 2, takesText: 4 };

/** Ties the module to the page's parts, and asks for frames only while they are wanted. */
export class Game {
    module = new Module();
    speaker = new Speaker(this.module);
    storage = new GameStorage();
    #display;
    #typing;
    #onFailure;
    #hasFailed = false;
    #isFrameDue = false;
    #lastFrame = 0;
    /** In milliseconds. A browser does not say, so it is the shortest usual time between frames. */
    #period = 1000 / 60;

    /**
     * @param {HTMLElement} area
     * @param {HTMLInputElement} typing
     * @param {(error: unknown) => void} onFailure
     */
    constructor(area, typing, onFailure) {
        this.#display = new Display(area, this.module);
        this.#typing = typing;
        this.#onFailure = onFailure;
    }

    /** @type {(code: Uint8Array<ArrayBuffer>, files: Uint8Array) => Promise<void>} */
    async load(code, files) {
        const imports = [this.#imports(), this.#display.imports(), fontImports(this.module)];
        imports.push(replayImports(this), linkImports(this));
        await this.module.start(code, Object.assign({}, ...imports));
        this.storage.prefix = `pixel-raiders/${encodeURIComponent(this.module.requestText("loadPack", files))}/`;
        this.start();
        this.#display.open(() => this.tell(() => {}));
        // A hidden tab has no frames, and is ready without one.
        if (!document.hidden) {
            await new Promise(requestAnimationFrame);
        }
    }

    /** Afresh, with the address's options. */
    start() {
        const options = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
        const usesTouch = matchMedia("(pointer: coarse)").matches;
        dropChallengeFromAddress();
        this.tell((call) => {
            this.module.send(JSON.stringify(options)).startGame(Boolean(document.fullscreenEnabled), usesTouch);
            call.noteFullScreen(Boolean(document.fullscreenElement));
            if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
                call.turnFlashesOff();
            }
            for (const copy of this.storage.takeCopies()) {
                this.module.send(copy).restoreScores();
            }
            if (this.storage.isDenied) {
                call.noteNoStorage();
            }
        });
    }

    /**
     * Does something with the module, and shows the result.
     * @param {(call: import("./module.js").Functions) => void} work
     */
    tell(work) {
        if (this.#hasFailed) {
            return;
        }
        try {
            const { call } = this.module;
            work(call);
            if (!this.storage.settle(() => call.dropReplay())) {
                call.noteFullStorage();
            }
        } catch (error) {
            this.#hasFailed = true;
            this.speaker.sleep();
            this.#onFailure(error);
        }
        if (!document.hidden && !this.#isFrameDue) {
            this.#isFrameDue = true;
            requestAnimationFrame((time) => this.#draw(time));
        }
    }

    /**
     * The same for what a device has done. A browser lets a press start the sound.
     * @param {(call: import("./module.js").Functions) => void} work
     */
    input(work, startsSound = true) {
        if (startsSound) {
            this.speaker.wake();
        }
        this.tell((call) => {
            call.setTime(performance.now());
            work(call);
        });
    }

    /** @param {number} time */
    #draw(time) {
        let frame = 0;
        if (!this.#display.isLost) {
            this.#display.fit();
            const { width, height } = this.#display.canvas;
            this.#period += (Math.min(time - this.#lastFrame, 1000 / 60) - this.#period) / 60;
            this.tell((call) => (frame = call.drawFrame(width, height, screenDensity(), time, this.#period)));
        }
        this.#lastFrame = time;
        this.#isFrameDue = false;
        this.#display.canvas.style.cursor = frame & FRAME.needsPointer ? "" : "none";
        if (frame & FRAME.takesText) {
            this.#typing.focus({ preventScroll: true });
        } else if (document.activeElement === this.#typing) {
            this.#typing.blur();
        }
        if (frame & FRAME.goesOn) {
            this.tell(() => {});
        }
    }

    /** @returns {import("./module.js").Functions} */
    #imports() {
        const { bytes, text } = this.module;
        /** @type {((about: string) => string | Uint8Array)[]} */
        const answers = [
            ...TEXT_ANSWERS,
            (name) => (this.storage.read(name) ? "1" : ""),
            (name) => this.storage.read(name) ?? "",
        ];
        return {
            answer: (question, address, size) => void this.module.send(answers[question](text(address, size))),
            writeFile: (name, nameSize, address, size) => this.storage.write(text(name, nameSize), bytes(address, size)),
            removeFile: (name, nameSize) => this.storage.remove(text(name, nameSize)),
            setFullScreen: (isOn) => {
                const settle = () => this.tell((call) => call.noteFullScreen(Boolean(document.fullscreenElement)));
                if (document.fullscreenEnabled && Boolean(isOn) !== Boolean(document.fullscreenElement)) {
                    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(settle);
                }
            },
        };
    }
}
