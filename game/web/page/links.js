/**
 * A bar with the link in a field, since a page in a frame may not be allowed to use the clipboard.
 * @param {import("./game.js").Game} game
 * @returns {import("./module.js").Functions}
 */
export function linkImports(game) {
    const bar = /** @type {HTMLElement} */ (document.getElementById("share"));
    const field = /** @type {HTMLInputElement} */ (bar.querySelector("input"));
    const label = /** @type {HTMLElement} */ (bar.querySelector("span"));
    const [copy, close] = bar.querySelectorAll("button");
    async function copyLink() {
        field.select();
        try {
            await navigator.clipboard.writeText(field.value);
            copy.textContent = "Copied";
        } catch {
            copy.textContent = document.execCommand("copy") ? "Copied" : "Copy";
        }
    }
    const hide = () => {
        field.blur();
        bar.hidden = true;
    };
    copy.addEventListener("click", copyLink);
    close.addEventListener("click", hide);
    addEventListener("pointerdown", ({ target }) => bar.contains(/** @type {Node} */ (target)) || hide(), true);
    addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || hide(), true);
    return {
        showLink(fragment, size) {
            field.value = location.href.split("#")[0] + game.module.text(fragment, size);
            label.textContent = location.protocol === "file:" ? "Put the game on a site, or send its file too:" : "Send this link:";
            copy.textContent = "Copy";
            bar.hidden = false;
            copyLink();
        },
    };
}

/** Pasting a challenge opens it, also where the page's address is out of reach. */
export function listenToPasting() {
    addEventListener("paste", ({ clipboardData }) => {
        const [fragment] = clipboardData?.getData("text").match(/challenge=[\w-]*/) ?? [];
        if (fragment) {
            location.hash = fragment;
        }
    });
}
