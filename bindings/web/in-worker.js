// The compiler, which is downloaded only when a visitor first gives the page a file.

import { DownloadError } from "./indexes.js";

/**
 * Each job has a worker of its own, so that its memory is released afterwards.
 * @param {"compile" | "readPuzzles" | "readWords" | "readClues"} job
 * @param {import("./engine/types.js").Words} file
 * @param {import("./engine/types.js").CompileOptions} [options]
 * @returns {Promise<{ result: any, warnings: string[] }>}
 */
export function inWorker(job, file, options) {
  const worker = new Worker(new URL("compiler-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new DownloadError());
    };
    worker.onmessage = ({ data }) => {
      if (data.isOffline) reject(new DownloadError());
      else if (data.error) reject(Object.assign(new Error(), data.error));
      else resolve(data);
    };
    worker.postMessage({ job, file, options });
  }).finally(() => worker.terminate());
}
