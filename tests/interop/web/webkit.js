import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { fileURLToPath } from "node:url";

import { findOnPath } from "../support/browsers.js";
import { soon } from "./waiting.js";

async function freePort() {
    const server = net.createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

/** WebKit through its own WebDriver, with as much of a Puppeteer page as the tests use. */
export async function launchWebKit({ width, height }, zooms) {
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    async function send(method, address, body) {
        const response = await fetch(`http://127.0.0.1:${port}/${address}`, { method, body: JSON.stringify(body) });
        const { value } = await response.json();
        if (!response.ok) {
            throw new Error(`WebKit: ${value.error}: ${value.message}`);
        }
        return value;
    }
    await soon(() => send("GET", "status"));
    const args = ["-m", fileURLToPath(new URL("webkit_window.js", import.meta.url)), ...zooms.map(String)];
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary: findOnPath("gjs"), args } } };
    const session = `session/${(await send("POST", "session", { capabilities })).sessionId}`;
    await send("POST", `${session}/window/rect`, { x: 0, y: 0, width, height });

    const evaluate = (work, ...args) =>
        send("POST", `${session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
    return {
        page: { goto: (url) => send("POST", `${session}/url`, { url }), evaluate },
        close: () => send("DELETE", session).finally(() => driver.kill()),
    };
}
