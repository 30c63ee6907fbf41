/** Written into sw.js by the build. */
declare const RELEASE: {
  /** A hash of every file. */
  version: string;
  /** The folder that holds this release's code. */
  folder: string;
  /** Each file's path, with its integrity hash or "". */
  files: Record<string, string>;
};

/** Defined by the worker's generated bindings. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;
