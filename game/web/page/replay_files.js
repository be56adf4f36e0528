/** Far more than a replay of a whole day takes. */
const LARGEST_REPLAY = 32 << 20;

/**
 * @param {import("./game.js").Game} game
 * @param {File | undefined} file
 */
async function watchFile(game, file) {
    if (file) {
        const name = new TextEncoder().encode(file.name);
        const bytes = new Uint8Array(await file.slice(0, LARGEST_REPLAY).arrayBuffer());
        game.tell(() => game.module.send(name, bytes).watchReplay(name.length));
    }
}

/** @param {import("./game.js").Game} game */
export function listenToDrops(game) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        watchFile(game, event.dataTransfer?.files[0]);
    });
}

/**
 * @param {import("./game.js").Game} game
 * @returns {import("./module.js").Functions}
 */
export function replayImports(game) {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.addEventListener("change", () => watchFile(game, chooser.files?.[0]));
    const link = document.createElement("a");
    return {
        chooseReplay() {
            chooser.value = "";
            chooser.click();
        },
        download(name, nameSize, bytes, size) {
            URL.revokeObjectURL(link.href);
            link.href = URL.createObjectURL(new Blob([game.module.bytes(bytes, size)], { type: "application/octet-stream" }));
            link.download = game.module.text(name, nameSize);
            link.click();
        },
    };
}
