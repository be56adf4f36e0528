import { after, before } from "node:test";

import { serve } from "./server.js";
import { Workspace } from "./workspace.js";

/**
 * Gives the enclosing suite a workspace, and a browser tab to which that workspace is served.
 * @param {() => Promise<import("puppeteer-core").Browser>} launch
 * @param {(workspace: Workspace) => void} prepare
 */
export function useRig(launch, prepare) {
    let server;
    let browser;
    const rig = {
        /** @type {Workspace} */
        workspace: undefined,
        /** @type {import("puppeteer-core").Page} */
        page: undefined,
        /** @type {(file: string) => Promise<unknown>} */
        open: (file) => rig.page.goto(`${server.origin}/${file}`),
        /** @type {(module: string, name: string, argument?: object) => Promise<any>} In pages/. */
        call: (module, name, argument) =>
            rig.page.evaluate(
                async (url, name, argument) => (await import(url))[name](argument),
                `${server.origin}/pages/${module}.js`,
                name,
                argument,
            ),
    };
    before(async () => {
        rig.workspace = new Workspace();
        prepare(rig.workspace);
        server = await serve(rig.workspace.root);
        browser = await launch();
        rig.page = await browser.newPage();
    });
    after(async () => {
        server?.close();
        rig.workspace?.remove();
        await browser?.close();
    });
    return rig;
}
