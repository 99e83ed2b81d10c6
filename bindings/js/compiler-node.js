// Under Node the compiler is read from disk at once, so there is nothing to await.

import { readFileSync } from "node:fs";
import { initSync } from "./wasm/compiler.js";

initSync({ module: readFileSync(new URL("wasm/compiler_bg.wasm", import.meta.url)) });

export * from "./compiler.js";
