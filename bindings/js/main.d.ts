// The package's types: the classes, and every shape of option and result.

export * from "./index.js";
export type * from "./types.js";
