/** As in input_events.h. */
const PAD_EVENTS = { connected: 0, disconnected: 1, pressed: 2, released: 3 };
/**
 * By PadButton: the standard layout's buttons, and a stick's axis and side. Of a pad without that
 * layout, only the first stick and the first four buttons are known to be such.
 */
const PAD_BUTTONS = [
    { buttons: [14], axis: 0, side: -1 },
    { buttons: [15], axis: 0, side: 1 },
    { buttons: [12], axis: 1, side: -1 },
    { buttons: [13], axis: 1, side: 1 },
    { buttons: [0], unmapped: [0, 1, 2, 3] },
    { buttons: [1] },
    { buttons: [2, 3, 7] },
    { buttons: [9] },
];
/** A stick counts as pushed beyond the first and as let go within the second. */
const [PUSHED, LET_GO] = [0.5, 0.3];
const POLL_MILLISECONDS = 8;

/**
 * Passes on every connected gamepad, as if they were one. They are only polled while there is one.
 * @param {import("./game.js").Game} game
 */
export function listenToGamepads(game) {
    const held = PAD_BUTTONS.map(() => false);
    let timer = 0;
    /** @type {Set<string>} */
    const centred = new Set();

    /** @type {(pad: Gamepad, axis: number) => boolean} A pedal or a trigger rests at one end. */
    function isStick(pad, axis) {
        const name = `${pad.index} ${pad.id} ${axis}`;
        if (pad.mapping === "standard" || Math.abs(pad.axes[axis]) < LET_GO) {
            centred.add(name);
        }
        return centred.has(name);
    }

    function poll() {
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        PAD_BUTTONS.forEach(({ buttons, unmapped = [], axis = 0, side = 0 }, index) => {
            const isHeld = pads.some(
                (pad) =>
                    (pad.mapping === "standard" ? buttons : unmapped).some((button) => pad.buttons[button]?.pressed) ||
                    (isStick(pad, axis) && pad.axes[axis] * side > (held[index] ? LET_GO : PUSHED)),
            );
            if (isHeld && !held[index] && document.hasFocus()) {
                game.input((call) => call.padEvent(PAD_EVENTS.pressed, index));
            } else if (!isHeld && held[index]) {
                game.input((call) => call.padEvent(PAD_EVENTS.released, index), false);
            }
            held[index] = isHeld;
        });
        clearTimeout(timer);
        timer = pads.length > 0 && !document.hidden ? setTimeout(poll, POLL_MILLISECONDS) : 0;
    }

    addEventListener("gamepadconnected", ({ gamepad }) => {
        // What follows the name is the maker's number.
        game.tell(() => game.module.send(gamepad.id.replace(/\s*\(.*/, "")).padEvent(PAD_EVENTS.connected, 0));
        document.addEventListener("visibilitychange", poll);
        poll();
    });
    addEventListener("gamepaddisconnected", () => game.tell((call) => call.padEvent(PAD_EVENTS.disconnected, 0)));
}
