import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = Number(process.env.RAIDERS_PATIENCE ?? 60_000);

/** Repeats `attempt` until it neither throws nor returns something false, and returns that. */
export async function soon(attempt) {
    for (const end = Date.now() + PATIENCE; ; await sleep(50)) {
        try {
            const result = await attempt();
            if (result || result === undefined) {
                return result;
            }
            throw new Error(`This never came true: ${attempt}`);
        } catch (error) {
            if (Date.now() > end) {
                throw error;
            }
        }
    }
}
