import { screenDensity } from "./display.js";

/** As in screen.h and touch_controls.h. */
const COMMANDS = { up: 2, down: 3, back: 5 };
const TOUCH_PHASES = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
const FINGER_PHASES = /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]);
const WHEEL_STEP = 50;
/** WebKit on Linux repeats a quick tap as a click of the mouse, within this time. */
const ECHO_MILLISECONDS = 500;

/**
 * Passes on the mouse and fingers, and keeps them from scrolling, zooming or selecting.
 * @param {import("./game.js").Game} game
 * @param {HTMLElement} area
 */
export function listenToPointer(game, area) {
    /** @type {(event: PointerEvent, phase: number) => void} */
    function mouse(event, phase) {
        const [x, y] = placeOf(event);
        if (event.type === "pointermove") {
            game.tell((call) => call.mouse(x, y, false));
        } else if (phase > 0) {
            game.tell((call) => call.mouseUp());
        } else if (event.button === 0) {
            game.input(false, (call) => call.mouse(x, y, true));
        } else if (event.button === 2) {
            game.input(false, (call) => call.command(COMMANDS.back));
        }
    }

    /** @type {(event: PointerEvent | Touch) => number[]} */
    const placeOf = (event) => [event.clientX, event.clientY].map((at) => Math.round(at * screenDensity()));

    let fingersArePointers = false;
    let lastFingerTime = -Infinity;
    TOUCH_PHASES.forEach((type, phase) =>
        area.addEventListener(type, (event) => {
            if (event.pointerType !== "mouse") {
                fingersArePointers = true;
                game.input(true, (call) => call.touch(event.pointerId, phase, ...placeOf(event)));
            } else if (performance.now() - lastFingerTime > ECHO_MILLISECONDS) {
                mouse(event, phase);
            }
        }),
    );
    // WebKit on Linux has no pointer events for fingers. Elsewhere those come first.
    FINGER_PHASES.forEach((type, phase) =>
        area.addEventListener(type, (event) => {
            if (!fingersArePointers) {
                event.preventDefault();
                lastFingerTime = performance.now();
                for (const finger of event.changedTouches) {
                    game.input(true, (call) => call.touch(finger.identifier, phase, ...placeOf(finger)));
                }
            }
        }),
    );
    // In a frame, the keys only come once the frame has the focus.
    area.addEventListener("pointerdown", () => focus());

    let turned = 0;
    area.addEventListener("wheel", (event) => {
        if (!event.ctrlKey) {
            event.preventDefault();
            turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
            if (Math.abs(turned) >= WHEEL_STEP) {
                game.tell((call) => call.command(turned < 0 ? COMMANDS.up : COMMANDS.down));
                turned = 0;
            }
        }
    });
    // Safari zooms at a double tap or a pinch whatever the style says.
    for (const type of ["contextmenu", "touchend", "touchmove", "gesturestart"]) {
        area.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
}
