import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const TESTS = fileURLToPath(new URL("..", import.meta.url));
const TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".webp": "image/webp",
    ".xml": "text/xml",
};

/**
 * Serves `root` on the loopback address, with the test pages and the engines beside it.
 * @param {string} root
 * @returns {Promise<{origin: string, close: () => void}>}
 */
export async function serve(root) {
    const server = http.createServer(async (request, response) => {
        try {
            const file = path.normalize(decodeURIComponent(request.url.split("?")[0]));
            const base = /^\/(pages|node_modules)\//.test(file) ? TESTS : root;
            const body = await fs.readFile(path.join(base, file));
            response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] }).end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return {
        origin: `http://127.0.0.1:${server.address().port}`,
        close() {
            server.close();
            server.closeAllConnections();
        },
    };
}
