/** A link that stayed there would start its race again at each reload. */
export function dropChallengeFromAddress() {
    const options = new URLSearchParams(location.hash.slice(1));
    if (options.has("challenge")) {
        options.delete("challenge");
        try {
            history.replaceState(null, "", location.href.split("#")[0] + (String(options) && `#${options}`));
        } catch {
            // A sandboxed frame may not change its address, which nobody sees there.
        }
    }
}

/**
 * A bar with a field for a link, to copy or to paste. A page in a frame may not be allowed to use
 * the clipboard by itself, and a phone has no Ctrl+V. Its words stand in its data attributes.
 * @param {import("./game.js").Game} game
 * @returns {import("./module.js").Functions}
 */
export function linkImports(game) {
    const bar = /** @type {HTMLElement} */ (document.getElementById("share"));
    const field = /** @type {HTMLTextAreaElement} */ (bar.querySelector("textarea"));
    const label = /** @type {HTMLElement} */ (bar.querySelector("span"));
    const [act, close] = bar.querySelectorAll("button");
    const words = /** @type {Record<string, string>} */ (bar.dataset);

    async function copyLink() {
        field.select();
        try {
            await navigator.clipboard.writeText(field.value);
            act.textContent = words.copied;
        } catch {
            act.textContent = document.execCommand("copy") ? words.copied : words.copy;
        }
    }
    function hide() {
        field.blur();
        bar.hidden = true;
    }
    /** @type {(title: string, action: string, link: string) => void} */
    function show(title, action, link) {
        [label.textContent, act.textContent, field.value, field.readOnly] = [title, action, link, link !== ""];
        bar.hidden = false;
    }
    /** @param {string} text */
    function race(text) {
        if (text.trim() !== "") {
            hide();
            game.input(() => game.module.send(text).raceLink());
        }
    }

    act.addEventListener("click", () => (field.readOnly ? copyLink() : race(field.value)));
    close.addEventListener("click", hide);
    field.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !event.repeat && !field.readOnly) {
            event.preventDefault();
            race(field.value);
        }
    });
    /** @param {Event} event A press that closes the bar does nothing else. */
    function dismiss(event) {
        if (!bar.hidden) {
            event.stopPropagation();
            hide();
        }
    }
    addEventListener("pointerdown", (event) => event.composedPath().includes(bar) || dismiss(event), true);
    addEventListener("keydown", (event) => {
        const isForField = event.ctrlKey || event.metaKey || event.repeat || !field.readOnly;
        return (event.key === "Escape" || !isForField) && dismiss(event);
    }, true);
    addEventListener("paste", (event) => {
        const text = event.clipboardData?.getData("text") ?? "";
        if (text.replace(/[\s>]/g, "").includes("challenge=")) {
            event.preventDefault();
            race(text);
        }
    });
    return {
        showLink(address, size) {
            const link = game.module.text(address, size);
            const isOwn = link.startsWith("#");
            const title = isOwn && location.protocol === "file:" ? words.file : isOwn && top === window ? words.send : words.enter;
            show(title, words.copy, isOwn ? location.href.split("#")[0] + link : link);
            copyLink();
        },
        askForLink() {
            show(words.paste, words.race, "");
            field.focus();
        },
    };
}
