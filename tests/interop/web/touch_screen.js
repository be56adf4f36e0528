import { once } from "node:events";
import net from "node:net";

import { SCREEN } from "./screen.js";

// The messages of Xorg's inputtest driver: a length, a type, and the type's own fields.
const MESSAGES = { version: 0, touch: 6 };
const TOUCH = { length: 1056, begin: 18, update: 19, end: 20, mask: 20, axes: 32, axisEnd: 0x10000 };

function message(type, length) {
    const bytes = Buffer.alloc(length);
    bytes.writeUInt32LE(length, 0);
    bytes.writeUInt32LE(type, 4);
    return bytes;
}

/** Real fingers, through the X server's touch screen, which takes one connection in its life. */
export async function connectTouchScreen() {
    const socket = net.connect(process.env.RAIDERS_TEST_TOUCH);
    const version = message(MESSAGES.version, 12);
    version.writeUInt16LE(1, 8);
    socket.write(version);
    await once(socket, "data");
    socket.unref();

    let fingers = 0;
    function send(finger, change, x, y) {
        const touch = message(MESSAGES.touch, TOUCH.length);
        touch.writeUInt32LE(finger, 8);
        touch.writeUInt32LE(change, 12);
        touch[TOUCH.mask] = 0b11;
        touch.writeDoubleLE((x * TOUCH.axisEnd) / SCREEN.width, TOUCH.axes);
        touch.writeDoubleLE((y * TOUCH.axisEnd) / SCREEN.height, TOUCH.axes + 8);
        socket.write(touch);
    }
    return {
        /** Puts a finger down at a pixel of the screen. */
        press(x, y) {
            const finger = ++fingers;
            send(finger, TOUCH.begin, x, y);
            return {
                slide: (right, down) => send(finger, TOUCH.update, (x += right), (y += down)),
                lift: () => send(finger, TOUCH.end, x, y),
            };
        },
    };
}
