// The desktop window, which has the phones' renderer, on a virtual screen.
import { expect } from "@playwright/test";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program } from "./support/machine.js";
import { Player } from "./support/player.js";
import { stillness } from "./support/screens.js";
import { test as base } from "./support/server.js";

const SETTINGS = {
  version: 1,
  sound: false,
  tutorial_offered: true,
  choices: { side: "first", level: 1, unrated: true },
};

/** The window has no accessibility bridge here, so the web build says where things are. */
async function findTargets(page) {
  const player = new Player(page);
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return `mousemove ${Math.round(x + width / 2)} ${Math.round(y + height / 2)} sleep 0.2`;
  };
  await player.open({ "settings.json": SETTINGS });
  const at = { play: await middle(player.button("Play")) };
  at.online = await middle(player.button("Online"));
  await player.press("Online");
  at.invitation = await middle(page.getByRole("textbox", { name: "Code or invitation" }));
  await player.press("Back", "Play");
  for (const square of [11, 15]) at[square] = await middle(player.square(square));
  [at.undo, at.back] = [await middle(player.button("Undo")), await middle(player.button("Back"))];
  await player.press("Back");
  at.continue = await middle(player.button(/^Continue/));
  await player.continue();
  const walk = { resign: "Resign", confirm: "Resign", review: "Review", more: "More", share: "Share" };
  for (const [target, name] of Object.entries({ ...walk, file: "Save as a file" })) {
    if (target === "more") await page.locator(".study").waitFor();
    await player.button(name).tap({ trial: true });
    await stillness(page);
    at[target] = await middle(player.button(name));
    await player.press(name);
  }
  return at;
}

class Window {
  constructor(folder, display, at) {
    Object.assign(this, { folder, at });
    this.env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", KINGME_DATA_DIR: folder };
    // With no Downloads folder to be found, files are saved among its data.
    this.env.XDG_CONFIG_HOME = folder;
    mkdirSync(join(folder, "playing"), { recursive: true });
    writeFileSync(join(folder, "settings.json"), JSON.stringify(SETTINGS));
  }

  launch() {
    this.app = spawn(process.env.KINGME_APP ?? program("kingme"), { env: this.env, cwd: this.folder, stdio: "ignore" });
  }

  async kill() {
    if (this.app.kill("SIGKILL")) await once(this.app, "exit");
  }

  saved() {
    return readdirSync(join(this.folder, "playing"))
      .filter((name) => name.endsWith(".json"))
      .map((name) => JSON.parse(readFileSync(join(this.folder, "playing", name))).record.moves.map(({ move }) => move));
  }

  send(input) {
    return String(execFileSync("xdotool", input.split(" "), { env: this.env })).trim();
  }

  /** Repeats some input until the saved games are these, since nothing says when the page is up. */
  repeatUntil(input, games) {
    return expect(async () => {
      this.send(input);
      await expect.poll(() => this.saved(), { timeout: 3000 }).toEqual(games);
    }).toPass({ timeout: 60_000 });
  }

  async playFirstMove() {
    await this.repeatUntil(`${this.at.play} click 1`, [[]]);
    const drag = `${this.at[11]} mousedown 1 sleep 0.3 ${this.at[15]} mouseup 1`;
    await this.repeatUntil(drag, [["11-15", expect.any(String)]]);
  }

  /** Undo can empty the saved game only if Continue has opened it. */
  findGameAgain() {
    const { back, continue: resume, undo } = this.at;
    return this.repeatUntil(`${back} click 1 ${resume} click 1 sleep 1 ${undo} click 1`, [[]]);
  }
}

const test = base.extend({
  window: async ({ page }, use, { outputDir }) => {
    const at = await findTargets(page);
    const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x900x24"]);
    const window = new Window(outputDir, `:${String((await once(screen.stdout, "data"))[0]).trim()}`, at);
    window.launch();
    await use(window);
    await window.kill();
    screen.kill();
  },
});

test.skip(process.platform !== "linux", "needs Xvfb");
test.use({ viewport: { width: 390, height: 780 } });

test("the window plays, is killed, and finds its game again", async ({ window }) => {
  await window.playFirstMove();
  await window.kill();
  window.launch();
  await window.findGameAgain();
});

test("the window moves a finished game to its library, and saves it as a file", async ({ window }) => {
  await window.playFirstMove();
  const { resign, confirm, review, more, share, file } = window.at;
  const names = (folder) => readdirSync(join(window.folder, folder), { recursive: true });
  await window.repeatUntil(`${resign} click 1 sleep 0.5 ${confirm} click 1`, []);
  const until = (input, name) =>
    expect(async () => {
      window.send(input);
      await expect.poll(() => names("."), { timeout: 3000 }).toContainEqual(expect.stringMatching(name));
    }).toPass({ timeout: 60_000 });
  await until(`sleep 1 ${review} click 1`, /^library.\w+\.json$/);
  await until(`sleep 2 ${more} click 1 sleep 1 ${share} click 1 sleep 1 ${file} click 1`, /\.pdn$/);
  expect(readFileSync(join(window.folder, "exports", names("exports")[0]), "utf8")).toMatch(/1\. 11-15 \S+ 0-1/);
});

test("a web view whose process has ended is replaced when the app comes to the front", async ({ window }) => {
  await window.playFirstMove();
  const tasks = `/proc/${window.app.pid}/task`;
  const children = readdirSync(tasks).flatMap(
    (task) => readFileSync(`${tasks}/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  const page = children.find((child) => readFileSync(`/proc/${child}/comm`, "utf8").startsWith("WebKitWebProc"));
  // Before the kill: the search fails if a window vanishes under it, and the page's process has one.
  const frame = window.send("search --onlyvisible --name King.Me");
  process.kill(Number(page), "SIGKILL");

  window.send(`windowunmap --sync ${frame} windowmap ${frame}`);
  // Showing it may be enough to give it the focus. Then it is being replaced already, and this fails.
  spawnSync("xdotool", ["sleep", "1", "windowfocus", frame], { env: window.env });
  await window.findGameAgain();
});

test("the window takes an invitation, and plays a browser to mate across a restart", async ({
  window,
  person,
  server,
}) => {
  const host = await person({ choices: { game: "chess" } });
  await host.page.setViewportSize({ width: 390, height: 780 });
  const link = `${server.address}#join=${await host.invite()}`;
  const { back, online, invitation } = window.at;
  await expect(async () => {
    window.send(`${back} click 1 ${online} click 1 sleep 1 ${invitation} click 1 sleep 0.3 type ${link}`);
    window.send("sleep 0.5 key Return");
    await host.page.locator(".board.live").waitFor({ timeout: 5000 });
  }).toPass({ timeout: 90_000 });

  // The window has the same board, seen from the other side.
  const board = await host.page.locator(".board.live").boundingBox();
  const click = async (square) => {
    const { x, y } = await host.middleOf(square);
    return `mousemove ${Math.round(2 * board.x + board.width - x)} ${Math.round(2 * board.y + board.height - y)} click 1`;
  };
  const isHostWhite = await host.isToMove();
  for (const [ply, [from, to]] of ["f2 f3", "e7 e5", "g2 g4", "d8 h4"].map((move) => move.split(" ")).entries()) {
    if (ply === 2) {
      await server.kill();
      await server.start();
      await expect(host.page.locator(".game")).not.toContainText(/Reconnecting|Away/);
    }
    await expect(async () => {
      if (isHostWhite === (ply % 2 === 0)) await host.tap(from, to);
      else window.send(`${await click("a4")} sleep 0.2 ${await click(from)} sleep 0.3 ${await click(to)}`);
      await expect(host.square(to)).toHaveAttribute("data-piece", /./, { timeout: 3000 });
    }).toPass({ timeout: 60_000 });
  }
  await expect(host.result).toContainText("Checkmate.");
  const kept = () => readdirSync(window.folder, { recursive: true });
  await expect.poll(kept).toContainEqual(expect.stringMatching(/^finished.online-\w+\.json$/));
});
