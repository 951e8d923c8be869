// wasm-bindgen's script imports this one, both in the page and in the engine's worker.

/**
 * The endgame database, which the page keeps because workers come and go.
 * @type {Promise<ArrayBuffer> | undefined}
 */
let endings;

/**
 * @param {URL} address
 * @returns {Promise<ArrayBuffer>}
 */
async function download(address) {
  const response = await fetch(address, { priority: "low" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Starts the engine's worker on the app's own script, so it needs no file of its own. The worker
 * plays without the database until that arrives, and the next worker retries a failed download.
 * @param {string} bindings The address of wasm-bindgen's script.
 * @param {WebAssembly.Module} module The app, already compiled.
 * @returns {Worker}
 */
export function startWorker(bindings, module) {
  const worker = new Worker(bindings, { type: "module", name: "engine" });
  worker.postMessage(module);
  endings ??= download(new URL("endings.bin", bindings));
  endings.then(
    (file) => worker.postMessage(file),
    (error) => {
      endings = undefined;
      console.info("playing without the endgame database:", error);
    },
  );
  return worker;
}

/**
 * Starts the module, whose `main` sees that it is in a worker and sets `onmessage`. Jobs that
 * arrive meanwhile are delivered after that, and after the database if it is among them.
 * @param {MessageEvent<WebAssembly.Module>} first
 */
async function boot(first) {
  /** @type {unknown[]} */
  const early = [];
  onmessage = ({ data }) => (data instanceof ArrayBuffer ? early.unshift(data) : early.push(data));
  await (await import(location.href)).default({ module_or_path: first.data });
  for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
}

if (!("document" in globalThis)) onmessage = (first) => boot(first).catch(reportError);
