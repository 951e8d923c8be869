// The desktop window, which has the phones' renderer, on a virtual screen.
import { expect, test } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program } from "./support/machine.js";
import { Player } from "./support/player.js";

const WINDOW = { width: 390, height: 780 };
const SETTINGS = { version: 1, sound: false, choices: { side: "first", level: 1 } };

test.skip(process.platform !== "linux", "needs Xvfb");
test.use({ viewport: WINDOW });

async function kill(child) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

/** The window has no accessibility bridge here, so the web build says where things are. */
async function findTargets(page) {
  const player = new Player(page);
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await player.open({ "settings.json": SETTINGS });
  const targets = { play: await middle(player.button("Play")) };
  await player.press("Play");
  for (const square of [11, 15]) targets[square] = await player.middleOf(square);
  targets.undo = await middle(player.button("Undo"));
  targets.back = await middle(player.button("Back"));
  await player.press("Back");
  return { ...targets, continue: await middle(player.button(/^Continue/)) };
}

test("the window plays, is killed, and finds its game again", async ({ page }, { outputDir }) => {
  const targets = await findTargets(page);
  mkdirSync(join(outputDir, "playing"), { recursive: true });
  writeFileSync(join(outputDir, "settings.json"), JSON.stringify(SETTINGS));
  const saved = () =>
    readdirSync(join(outputDir, "playing"))
      .filter((name) => name.endsWith(".json"))
      .map((name) => JSON.parse(readFileSync(join(outputDir, "playing", name))).record.moves.map(({ move }) => move));

  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x900x24"]);
  const display = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", KINGME_DATA_DIR: outputDir };
  const mouse = (line) => execFileSync("xdotool", line.split(" "), { env });
  const at = (name) => `mousemove ${Math.round(targets[name].x)} ${Math.round(targets[name].y)} sleep 0.2`;
  const launch = () => spawn(process.env.KINGME_APP ?? program("kingme"), { env, cwd: outputDir, stdio: "ignore" });
  const repeatUntil = (line, games) =>
    expect(async () => {
      mouse(line);
      await expect.poll(saved, { timeout: 3000 }).toEqual(games);
    }).toPass({ timeout: 60_000 });

  let app = launch();
  try {
    await repeatUntil(`${at("play")} click 1`, [[]]);
    await repeatUntil(`${at(11)} mousedown 1 sleep 0.3 ${at(15)} mouseup 1`, [["11-15", expect.any(String)]]);
    await kill(app);
    app = launch();
    // Undo can empty the saved game only if Continue has opened it.
    await repeatUntil(`${at("back")} click 1 ${at("continue")} click 1 sleep 1 ${at("undo")} click 1`, [[]]);
  } finally {
    await kill(app);
    screen.kill();
  }
});
