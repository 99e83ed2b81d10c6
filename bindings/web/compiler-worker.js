// Runs the compiler off the main thread. `in-worker.js` starts this.

import { compile, init, readPuzzles } from "./engine/compiler.js";

addEventListener("message", async ({ data: { job, file, options } }) => {
  try {
    await init();
  } catch {
    return postMessage({ isOffline: true });
  }
  try {
    /** @type {string[]} */
    const warnings = [];
    const onWarning = (/** @type {string} */ line) => warnings.push(line);
    const result = job === "compile" ? compile(file, { ...options, onWarning }) : readPuzzles(file);
    postMessage({ result, warnings });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
