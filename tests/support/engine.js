// Looks in on the engine's worker, and not on the library's, which Home may have started first.

/** Runs in the page. */
function listen(firstJobMs) {
  const seen = (window.engine = { jobs: 0, stopped: 0, nodes: [] });
  class Engine extends Worker {
    constructor(...words) {
      super(...words);
      this.addEventListener("message", ({ data }) => {
        const report = JSON.parse(data).news.Done;
        if (report) seen.nodes.push(report.nodes);
      });
    }

    postMessage(message) {
      const isFirstJob = typeof message === "string" && ++seen.jobs === 1;
      if (!isFirstJob || !firstJobMs) return super.postMessage(message);
      const timed = message.replace(/"limits":{[^}]*}/, `"limits":{"time_ms":${firstJobMs}}`);
      super.postMessage(timed.replace(/"others":\d+/, '"others":0'));
    }

    terminate() {
      seen.stopped++;
      super.terminate();
    }
  }
  window.Worker = new Proxy(Worker, {
    construct: (Plain, [address, options]) => new (options?.name === "engine" ? Engine : Plain)(address, options),
  });
}

/**
 * Returns a function that reads, since the page last loaded, how many `jobs` the engine has had, how often it was
 * `stopped`, and the `nodes` of each finished search. With `firstJobMs`, its first job is a plain search of that length.
 */
export async function watchEngine(page, { firstJobMs } = {}) {
  await page.addInitScript(listen, firstJobMs);
  return () => page.evaluate(() => window.engine);
}
