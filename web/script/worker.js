// The worker's entry: loads its WebAssembly, whose `main` sets `onmessage`.

/** @type {MessageEvent[]} */
const early = [];
self.onmessage = (event) => early.push(event);

async function loadWorker() {
  const download = fetch("lockstep-worker_bg.wasm");
  importScripts("lockstep-worker.js");
  await wasm_bindgen({ module_or_path: download });
  for (const event of early.splice(0)) {
    self.onmessage?.(event);
  }
}

// Only an uncaught exception reaches the page's `error` event; a rejected promise does not.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  throw event.reason;
};

loadWorker();
