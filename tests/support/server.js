// A game server of the test's own on loopback, and the people who reach it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { PHONE, program } from "./machine.js";
import { expect, Player, test as base, watchForErrors } from "./player.js";

export class Server {
  constructor(folder) {
    this.folder = folder;
    this.port = 0;
  }

  get address() {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start() {
    const options = ["--listen", `127.0.0.1:${this.port}`, "--data", this.folder, "--web", "dist/web"];
    this.process = spawn(program("kingme-server"), options, { stdio: ["ignore", "pipe", "inherit"] });
    this.port = Number(
      String((await once(this.process.stdout, "data"))[0])
        .split(":")
        .pop(),
    );
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** Stands between one player and the server, as a network that can fail. */
export class Wire {
  static async to(server) {
    const wire = new Wire();
    wire.listener = createServer((near) => {
      if (wire.isCut) return near.destroy();
      const far = connect(server.port, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        wire.sockets.push(from);
        from.on("error", () => to.destroy()).pipe(to);
      }
    });
    await once(wire.listener.listen(0, "127.0.0.1").unref(), "listening");
    wire.address = `http://127.0.0.1:${wire.listener.address().port}/`;
    return wire;
  }

  sockets = [];

  cut() {
    this.isCut = true;
    for (const socket of this.sockets.splice(0)) socket.destroy();
  }

  mend() {
    this.isCut = false;
  }
}

export class OnlinePlayer extends Player {
  /** Opens a room, and returns its code. */
  async invite() {
    await this.press("Online", "Invite a friend");
    return this.page.locator(".room-code").textContent();
  }

  async join(code) {
    await this.press("Online");
    await this.page.getByRole("textbox", { name: "Code or invitation" }).fill(code);
    await this.press("Join");
  }

  async isToMove() {
    await this.page.locator(".board.live").waitFor();
    return (await this.page.locator(".near .to-move").count()) > 0;
  }

  position() {
    const pieces = this.page.locator("[data-square][data-piece]");
    return pieces.evaluateAll((all) => all.map(({ dataset }) => `${dataset.square} ${dataset.piece}`).sort());
  }

  async expectToSee(other) {
    await expect.poll(async () => String(await this.position()) === String(await other.position())).toBe(true);
  }
}

/** The two players of a game, with the one who is to move first. */
export const inTurn = async (one, other) => ((await one.isToMove()) ? [one, other] : [other, one]);

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, { outputDir }) => {
    const server = new Server(join(outputDir, "server"));
    await server.start();
    await use(server);
    await server.kill();
  },

  /** Opens the app on a device of its own, with these settings. */
  person: async ({ browser, server }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (settings = {}, address = server.address) => {
      const context = await browser.newContext(PHONE);
      contexts.push(context);
      const person = new OnlinePlayer(await context.newPage());
      watchForErrors(person.page, errors);
      await person.open({ "settings.json": { version: 1, animation: "instant", ...settings } }, address);
      return person;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors.filter((error) => !error.startsWith("WebSocket connection"))).toEqual([]);
  },
});
