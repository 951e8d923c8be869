/** Loads the app, or says on the splash why it could not. */
async function start() {
  try {
    const bindings = "./kingme.js";
    await (await import(bindings)).default();
  } catch (error) {
    const line = document.querySelector("#splash span");
    if (line) line.textContent = `King Me could not start: ${error instanceof Error ? error.message : error}`;
    throw error;
  }
}

await start();
// Only now, so that the first visit's download is not shared with the offline copy's.
(await import("./offline.js")).goOffline();

export {};
