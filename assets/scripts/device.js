/* exported vibrate, ScreenLock, BackButton, watchDevice */

/** @type {Record<Cue, number[]>} */
const VIBRATIONS = {
  move: [8],
  capture: [22],
  crown: [35, 60, 12, 70, 12],
  lowTime: [15, 150, 15],
  win: [20, 80, 20, 80, 45],
  loss: [45],
  draw: [20, 120, 20],
};

/** @param {Cue} cue */
function vibrate(cue) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[cue]);
}

/** Keeps the screen on, where the browser allows it. */
class ScreenLock {
  constructor() {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    this.held = undefined;
  }

  /** @param {boolean} awake */
  set(awake) {
    this.held?.then((lock) => lock?.release());
    this.held = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}

/** Mirrors the app's depth in the browser's history, so that Back leaves only from Home. */
class BackButton {
  /** @param {Send} send */
  constructor(send) {
    this.wanted = 0;
    this.current = 0;
    /** Whether a move through history that this class began is still under way. */
    this.travelling = false;
    addEventListener("popstate", (event) => {
      const byPlayer = !this.travelling;
      this.travelling = false;
      this.current = event.state?.depth ?? 0;
      if (byPlayer && this.current < this.wanted) send("back");
      else this.follow(this.wanted);
    });
  }

  /** @param {number} depth */
  follow(depth) {
    this.wanted = depth;
    if (this.travelling) return;
    // After a reload the app is at Home, whatever this entry said.
    if (this.current === 0) history.replaceState({ depth: 0 }, "");
    while (this.current < depth) history.pushState({ depth: ++this.current }, "");
    this.travelling = this.current > depth;
    if (this.travelling) history.go(depth - this.current);
  }
}

/** @param {Send} send */
function watchDevice(send) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  stillness.addEventListener("change", () => send({ reducedMotion: stillness.matches }));
  if (stillness.matches) send({ reducedMotion: true });
  document.addEventListener("visibilitychange", () => send({ hidden: document.hidden }));
}
