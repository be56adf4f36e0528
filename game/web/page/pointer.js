import { screenDensity } from "./display.js";

/** In the order of input_events.h. */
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
        if (phase > 0 || event.button === 0) {
            game.input((call) => call.mouse(phase, ...placeOf(event)), phase === 0);
        } else if (event.button === 2) {
            game.input((call) => call.rightClick());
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
                game.input((call) => call.touch(event.pointerId, phase, ...placeOf(event)));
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
                    game.input((call) => call.touch(finger.identifier, phase, ...placeOf(finger)));
                }
            }
        }),
    );
    // In a frame, the keys only come once the frame has the focus.
    area.addEventListener("pointerdown", ({ pointerId }) => {
        focus();
        // A button that is let go outside the frame is heard of too.
        area.setPointerCapture(pointerId);
    });

    let turned = 0;
    area.addEventListener("wheel", (event) => {
        if (!event.ctrlKey) {
            event.preventDefault();
            turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
            if (Math.abs(turned) >= WHEEL_STEP) {
                game.tell((call) => call.turnWheel(Math.sign(turned)));
                turned = 0;
            }
        }
    });
    // Safari zooms at a double tap or a pinch whatever the style says.
    for (const type of ["contextmenu", "touchend", "touchmove", "gesturestart"]) {
        area.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
}
