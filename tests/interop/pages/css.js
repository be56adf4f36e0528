/**
 * Replaces the page with sprites in the style sheet of the atlas in `folder`.
 * @param {{folder: string, places: object[], style: string}} scene A place has `x`, `y`, a
 *     `className` and, for an animation, the `time` in ms to pause it at. `style` is the parent's.
 */
export async function show({ folder, places, style }) {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: `/${folder}/atlas.css` });
    const stage = document.createElement("div");
    stage.style.cssText = `position: absolute; transform-origin: 0 0; ${style}`;
    await new Promise((resolve, reject) => {
        Object.assign(link, { onload: resolve, onerror: reject });
        document.body.replaceChildren(link, stage);
    });
    for (const { className, x, y, time } of places) {
        const sprite = stage.appendChild(document.createElement("span"));
        sprite.className = className;
        sprite.style.cssText = `position: absolute; left: ${x}px; top: ${y}px`;
        if (time !== undefined) {
            const [animation] = sprite.getAnimations();
            animation.pause();
            animation.currentTime = time;
        }
    }
    await backgroundsLoaded(stage.children);
}

/** @param {Iterable<Element>} elements */
export async function backgroundsLoaded(elements) {
    const urlOf = (element) => /url\("(.*)"\)/.exec(getComputedStyle(element).backgroundImage)?.[1];
    for (const src of new Set([...elements].map(urlOf).filter(Boolean))) {
        await Object.assign(new Image(), { src }).decode();
    }
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/**
 * Blackens the checks behind the sprites of a preview page and lists what it shows.
 * @returns {Promise<{name: string, className: string, box: object}[]>}
 */
export async function readPreview() {
    const sprites = [...document.querySelectorAll("figure span")];
    for (const sprite of sprites) {
        sprite.parentElement.style.background = "black";
    }
    await backgroundsLoaded(sprites);
    return sprites.map((sprite) => ({
        name: sprite.closest("figure").querySelector("figcaption").firstChild.textContent,
        className: sprite.className,
        box: sprite.getBoundingClientRect().toJSON(),
    }));
}
