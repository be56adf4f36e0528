/**
 * Unpacks what export has put into the page: a zlib stream, in base 64, of the module's size as
 * four bytes, the module, and the bundle of the pack's files.
 * @returns {Promise<{code: Uint8Array<ArrayBuffer>, files: Uint8Array}>}
 */
export async function unpackPayload() {
    const element = document.getElementById("payload");
    const text = element?.textContent?.trim() ?? "";
    if (!element || text.length < Number(element.dataset.length)) {
        throw new Error("This file is cut off, so the game cannot start. Download it again.");
    }
    if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
        throw new Error("This browser is too old for the game. Any from 2023 on will do.");
    }
    let bytes;
    try {
        const stream = new DecompressionStream("deflate");
        const unpacked = new Response(stream.readable).arrayBuffer();
        const writer = stream.writable.getWriter();
        [bytes] = await Promise.all([unpacked, writer.write(bytesOf(atob(text))), writer.close()]);
    } catch (cause) {
        throw new Error("This file is damaged, so the game cannot start. Download it again.", { cause });
    }
    element.remove();
    const size = new DataView(bytes).getUint32(0, true);
    return { code: new Uint8Array(bytes, 4, size), files: new Uint8Array(bytes, 4 + size) };
}

/**
 * @param {string} text One character for each byte.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function bytesOf(text) {
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) {
        bytes[index] = text.charCodeAt(index);
    }
    return bytes;
}
