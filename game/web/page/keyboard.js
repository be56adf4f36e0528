/** @type {Record<string, number>} Qt's codes, as in keys.h. */
const NAMED_KEYS = {
    Escape: 0x01000000,
    Backspace: 0x01000003,
    Enter: 0x01000004,
    Insert: 0x01000006,
    Delete: 0x01000007,
    Home: 0x01000010,
    End: 0x01000011,
    ArrowLeft: 0x01000012,
    ArrowUp: 0x01000013,
    ArrowRight: 0x01000014,
    ArrowDown: 0x01000015,
    PageUp: 0x01000016,
    PageDown: 0x01000017,
    Shift: 0x01000020,
    Control: 0x01000021,
    F3: 0x01000032,
};

/**
 * Passes keys on, but leaves the browser its own: Tab, the other function keys, and shortcuts.
 * @param {import("./game.js").Game} game
 * @param {HTMLInputElement} typing Has the focus while a name is typed, for accents and input methods.
 */
export function listenToKeyboard(game, typing) {
    /** @type {string[]} */
    const known = [];
    /** @type {(event: KeyboardEvent) => number} The same for a release, whatever Shift does. */
    const sourceOf = ({ code }) => known.indexOf(code) + 1 || known.push(code);

    addEventListener("keydown", (event) => {
        const isLetter = [...event.key].length === 1;
        const key = isLetter ? event.key.toUpperCase().codePointAt(0) : NAMED_KEYS[event.key];
        const isShortcut = event.metaKey || (event.ctrlKey && isLetter) || (event.altKey && event.key !== "Enter");
        if (!key || isShortcut || event.isComposing || (isLetter && event.target === typing)) {
            return;
        }
        event.preventDefault();
        game.input(false, () =>
            game.module.send(isLetter ? event.key : "").keyDown(key, sourceOf(event), event.repeat, event.altKey),
        );
    });
    addEventListener("keyup", (event) => game.tell((call) => call.keyUp(sourceOf(event))));

    const takeTyping = () => {
        const text = typing.value;
        typing.value = "";
        game.tell(() => game.module.send(text).keyDown(0, 0, false, false));
    };
    typing.addEventListener("compositionend", takeTyping);
    typing.addEventListener("input", (event) => {
        if (!(/** @type {InputEvent} */ (event).isComposing)) {
            takeTyping();
        }
    });
}
