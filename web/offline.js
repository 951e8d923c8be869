// Keeps the app for use offline, and swaps a new version in only while no game is on the screen.

/** Browsers offer service workers only over HTTPS and on localhost. */
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

const atHome = () => document.querySelector(".home") !== null;

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  let reloadWanted = false;
  const tryUpdate = () => {
    if (!registration.waiting) return;
    reloadWanted = true;
    registration.waiting.postMessage("take over");
  };
  workers?.addEventListener("controllerchange", () => reloadWanted && location.reload());
  document.addEventListener("visibilitychange", () => {
    // An installed app may stay open for weeks, with no visit to prompt a check.
    if (!document.hidden) registration.update().catch(() => console.info("no update check while offline"));
    else if (atHome()) tryUpdate();
  });
  if (!document.querySelector(".game")) tryUpdate();
}

/** Firefox asks the player, so this waits until there is a game to keep. */
function keepStorage() {
  const done = new AbortController();
  /** @type {(event: Event) => void} */
  const ask = ({ target }) => {
    if (!(target instanceof Element && target.closest(".board.live, [data-pick], textarea"))) return;
    done.abort();
    navigator.storage?.persist?.().catch(console.warn);
  };
  for (const type of ["pointerup", "keyup"]) addEventListener(type, ask, { signal: done.signal });
}

export function goOffline() {
  keepStorage();
  workers?.register("service-worker.js").then(watchForUpdates, console.warn);
}
