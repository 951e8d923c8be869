/**
 * The worker's whole script. It starts the app's own module, whose `main` sees that it is in a
 * worker and sets `onmessage`. Jobs that arrive meanwhile are delivered after that.
 */
function boot() {
  /** @type {MessageEvent[]} */
  const early = [];
  onmessage = async ({ data: { bindings, module } }) => {
    onmessage = (event) => early.push(event);
    try {
      await (await import(bindings)).default({ module_or_path: module });
      for (const event of early) dispatchEvent(new MessageEvent("message", { data: event.data }));
    } catch (error) {
      reportError(error);
    }
  };
}

/** @type {string | undefined} */
let bootUrl;

/**
 * Starts the engine's worker from a module that is already compiled, so it needs no file of its own.
 * @param {string} bindings The address of wasm-bindgen's script.
 * @param {WebAssembly.Module} module
 * @returns {Worker}
 */
export function startWorker(bindings, module) {
  bootUrl ??= URL.createObjectURL(new Blob([`(${boot})()`], { type: "text/javascript" }));
  const worker = new Worker(bootUrl, { type: "module", name: "engine" });
  worker.postMessage({ bindings, module });
  return worker;
}
