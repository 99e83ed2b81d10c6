// Under Node the engine is read from disk at once, so there is nothing to await.

import { readFileSync } from "node:fs";
import { initSync } from "./wasm/engine.js";

initSync({ module: readFileSync(new URL("wasm/engine_bg.wasm", import.meta.url)) });

export * from "./index.js";
