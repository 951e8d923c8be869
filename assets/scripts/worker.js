// wasm-bindgen's script imports this one, both in the page and in the engine's worker.

/**
 * Starts the engine's worker on the app's own script, so it needs no file of its own.
 * @param {string} bindings The address of wasm-bindgen's script.
 * @param {WebAssembly.Module} module The app, already compiled.
 * @returns {Worker}
 */
export function startWorker(bindings, module) {
  const worker = new Worker(bindings, { type: "module", name: "engine" });
  worker.postMessage(module);
  return worker;
}

/**
 * Starts the module, whose `main` sees that it is in a worker and sets `onmessage`. Jobs that
 * arrive meanwhile are delivered after that.
 * @param {MessageEvent<WebAssembly.Module>} first
 */
async function boot(first) {
  /** @type {unknown[]} */
  const early = [];
  onmessage = ({ data }) => early.push(data);
  await (await import(location.href)).default({ module_or_path: first.data });
  for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
}

if (!("document" in globalThis)) onmessage = (first) => boot(first).catch(reportError);
