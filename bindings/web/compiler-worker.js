// Runs the compiler off the main thread. `in-worker.js` starts this.

import * as compiler from "./engine/compiler.js";

addEventListener("message", async ({ data: { job, file, options } }) => {
  try {
    await compiler.init();
  } catch {
    return postMessage({ isOffline: true });
  }
  try {
    /** @type {string[]} */
    const warnings = [];
    const onWarning = (/** @type {string} */ line) => warnings.push(line);
    const result = compiler[/** @type {"compile"} */ (job)](file, { ...options, onWarning });
    postMessage({ result, warnings });
  } catch (error) {
    // An error that is posted whole loses the properties that the library gave it.
    const { message, code, candidates } = /** @type {any} */ (error);
    postMessage({ error: { message, code, candidates } });
  }
});
