const SAMPLE_RATE = 44100;
const CHUNK_FRAMES = 1024;
/** In seconds: enough to ride out a slow frame, and little enough that a shot is heard in time. */
const LEAD = 0.08;
const FEED_MILLISECONDS = 20;

/**
 * Plays the mixer, by queueing short buffers. An audio worklet would need a file of its own, and
 * could not share the module's memory.
 */
export class Speaker {
    /** @type {AudioContext | null} */
    #audio = null;
    #queuedUntil = 0;
    #timer = 0;
    #module;

    /** @param {import("./module.js").Module} module */
    constructor(module) {
        this.#module = module;
    }

    /** A browser allows this only in answer to input. */
    wake() {
        if (!globalThis.AudioContext) {
            return;
        }
        this.#audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
        this.#audio.resume().catch(() => {});
        this.#timer ||= setInterval(() => this.#feed(), FEED_MILLISECONDS);
    }

    sleep() {
        clearInterval(this.#timer);
        this.#timer = 0;
        this.#audio?.suspend().catch(() => {});
    }

    #feed() {
        const audio = this.#audio;
        if (audio?.state !== "running") {
            return;
        }
        // In whole frames, so that the buffers meet without a click.
        const now = Math.ceil(audio.currentTime * SAMPLE_RATE);
        if (this.#queuedUntil < now) {
            this.#queuedUntil = now + CHUNK_FRAMES;
        }
        while (this.#queuedUntil < now + LEAD * SAMPLE_RATE) {
            const bytes = this.#module.bytes(this.#module.call.renderSound(CHUNK_FRAMES), 0);
            const stereo = new Float32Array(bytes.buffer, bytes.byteOffset, 2 * CHUNK_FRAMES);
            const buffer = audio.createBuffer(2, CHUNK_FRAMES, SAMPLE_RATE);
            for (const side of [0, 1]) {
                buffer.getChannelData(side).set(stereo.filter((_, at) => at % 2 === side));
            }
            const source = new AudioBufferSourceNode(audio, { buffer });
            source.connect(audio.destination);
            source.start(this.#queuedUntil / SAMPLE_RATE);
            this.#queuedUntil += CHUNK_FRAMES;
        }
    }
}
