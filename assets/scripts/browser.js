/* exported BrowserDevice, watchPreferences */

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

/** What a page can ask of the device. A browser that lacks one of these does nothing. */
class BrowserDevice {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    this.wakeLock = undefined;
    /** @type {BackButton | undefined} */
    this.backButton = undefined;
  }

  /** @param {Cue} cue */
  vibrate(cue) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[cue]);
  }

  /** @param {boolean} awake */
  keepAwake(awake) {
    this.wakeLock?.then((lock) => lock?.release());
    this.wakeLock = awake ? navigator.wakeLock?.request("screen").catch(console.warn) : undefined;
  }

  /** @param {number} depth */
  setDepth(depth) {
    // The iPhone's and the desktop's pages are not on the web, and have no Back button.
    if (location.protocol.startsWith("http")) (this.backButton ??= new BackButton(this.send)).follow(depth);
  }

  /** @param {string} colour */
  setGround(colour) {
    document.documentElement.style.background = colour;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  }

  /** @param {string} text */
  async share(text) {
    try {
      await navigator.share({ text });
    } catch (error) {
      const dismissed = error instanceof DOMException && error.name === "AbortError";
      if (!dismissed) await this.copy(text);
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {string} text */
  async copy(text) {
    const copied = this.writeClipboard(text).then(
      () => true,
      (error) => (console.warn(error), false),
    );
    this.send({ copied: await copied });
  }

  /** @param {string} text */
  async writeClipboard(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch (error) {
      // Without HTTPS, as on a home network, only the old way exists.
      const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
      document.body.append(field);
      field.select();
      const copied = document.execCommand("copy");
      field.remove();
      if (!copied) throw error;
    }
  }
}

/** An iPhone gives its text size only to text in a system style, where 17 px is normal. */
function followAppleTextSize() {
  if (!CSS.supports("(font: -apple-system-body) and (-webkit-touch-callout: none)")) return;
  const sample = document.body.appendChild(document.createElement("span"));
  sample.style.font = "-apple-system-body";
  const scale = parseFloat(getComputedStyle(sample).fontSize) / 17;
  sample.remove();
  document.documentElement.style.fontSize = `${Math.min(scale, 2) * 100}%`;
}

/** @param {Send} send */
function watchPreferences(send) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  stillness.addEventListener("change", () => send({ reducedMotion: stillness.matches }));
  if (stillness.matches) send({ reducedMotion: true });
  document.addEventListener("visibilitychange", followAppleTextSize);
  followAppleTextSize();
}
