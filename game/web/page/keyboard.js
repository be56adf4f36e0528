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
    Alt: 0x01000023,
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
        const isShortcut = event.metaKey || (event.ctrlKey && isLetter) || (event.altKey && !["Enter", "Alt"].includes(event.key));
        const isForField = event.target === typing ? isLetter : event.target instanceof HTMLTextAreaElement;
        if (!key || isShortcut || event.isComposing || isForField) {
            return;
        }
        event.preventDefault();
        const place = /^Key[A-Z]$/.test(event.code) ? event.code.charCodeAt(3) : event.code ? -1 : 0;
        game.input(() =>
            game.module.send(isLetter ? event.key : "").keyDown(key, sourceOf(event), event.repeat, event.altKey, place),
        );
    });
    addEventListener("keyup", (event) => game.input((call) => call.keyUp(sourceOf(event)), false));

    const takeTyping = () => {
        const text = typing.value;
        typing.value = "";
        game.tell(() => game.module.send(text).keyDown(0, 0, false, false, 0));
    };
    typing.addEventListener("compositionend", takeTyping);
    typing.addEventListener("input", (event) => {
        if (!(/** @type {InputEvent} */ (event).isComposing)) {
            takeTyping();
        }
    });
}
