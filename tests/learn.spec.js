import { readFileSync } from "node:fs";
import { expect, test } from "./support/player.js";

const rows = (file) =>
  readFileSync(`assets/${file}.tsv`, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

/** Makes the solver's moves of a line of checkers, each once the board is theirs. */
async function playLine(player, line) {
  for (const move of line.split(" ").filter((_, ply) => ply % 2 === 0)) {
    const squares = move.split("|")[0].split(/[-x]/);
    await expect(player.square(squares[0])).toHaveAttribute("data-marks", /movable/);
    await player.tap(...squares);
  }
}

/** The checkers puzzle on the board, known by where its pieces stand. */
async function shownPuzzle(page) {
  await page.locator(".board.live").waitFor();
  const squares = await page
    .locator("[data-square][data-piece]")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.piece} ${dataset.square}`));
  const standing = (fen) =>
    fen
      .split(":")
      .slice(1)
      .flatMap((side) =>
        side
          .slice(1)
          .split(",")
          .map(
            (piece) =>
              `${side[0] === "B" ? "black" : "red"}-${piece[0] === "K" ? "king" : "man"} ${piece.replace("K", "")}`,
          ),
      );
  return rows("puzzles/american").find(([fen]) => String(standing(fen).sort()) === String(squares.sort()));
}

/** Plays the move that two hints show. */
async function followHint(player) {
  await player.prompt.getByText("marked").waitFor();
  await player.press("Hint");
  await expect(player.prompt).toContainText("Try");
  await player.tap(...(await player.prompt.textContent()).match(/\d+([-x]\d+)+/)[0].split(/[-x]/));
}

const progress = async (player) => JSON.parse((await player.stored("progress"))[0]);

test("the tutorial is offered once, and leads to a first game", async ({ player, page }) => {
  await player.open();
  await player.press(/^New to checkers/);
  const steps = rows("school/tutorial").filter(([game]) => game === "american");
  for (const [place, [, id, , line]] of steps.entries()) {
    await expect(page.locator(".header")).toContainText(`Step ${place + 1} of ${steps.length}`);
    if (id === "duty") {
      await player.tap(9);
      await expect(player.prompt).toContainText("You must jump. Take the marked piece.");
    }
    await playLine(player, line);
    if (place + 1 < steps.length) await player.press("Next");
  }
  await expect(player.notice).toContainText("Achievement: First steps.");
  await player.press("Play a game");
  await expect(player.far).toContainText("Beginner");
  await page.reload();
  await player.button("Learn").waitFor();
  await expect(player.button(/^New to/)).toHaveCount(0);
});

test("the tutorial can be declined, or skipped", async ({ player, page }) => {
  await player.open();
  await player.press("No tutorial, thanks");
  await page.reload();
  await player.button("Learn").waitFor();
  await expect(player.button(/^New to/)).toHaveCount(0);
  await player.press("Learn", /^Tutorial/, "Skip the tutorial");
  await expect(page.getByRole("heading", { name: "Learn" })).toBeVisible();
});

test("a puzzle is failed and then solved, and the rating follows each first try", async ({ player, page }) => {
  await player.open();
  await player.press("Learn", /^Puzzles/);
  const rating = async () => Number((await page.locator(".header p").textContent()).match(/\d+/)[0]);
  const [[, solution], first] = [await shownPuzzle(page), await rating()];
  const [from, to] = solution.split(/[-x ]/);
  const other = (await player.marked("movable")).split(" ").find((square) => square !== from) ?? from;
  await player.tap(other);
  for (let hop = 0; (await player.marked("selected")) !== ""; hop++) {
    const landings = `${await player.marked("next")} ${await player.marked("fork")}`.trim().split(" ");
    await player.tap(landings.find((square) => other !== from || hop > 0 || square !== to));
  }
  await expect(player.prompt).toContainText(/answers \d+[-x]\d+/);
  await expect.poll(() => player.marked("last")).not.toBe("");
  await player.press("Try again");
  await playLine(player, solution);
  await expect(player.result).toContainText("You got there.");
  const second = await rating();
  expect(second).toBeLessThan(first);

  await player.press("Next");
  await expect(player.result).toHaveCount(0);
  await playLine(player, (await shownPuzzle(page))[1]);
  await expect(player.result).toContainText("Solved.");
  expect(await rating()).toBeGreaterThan(second);
});

test("the daily challenge goes by the date where the player is, and builds a streak", async ({
  player,
  page,
  browser,
}) => {
  const daily = async (page) => {
    await page.getByRole("button", { name: "Learn" }).tap();
    await page.getByRole("button", { name: /^Daily/ }).tap();
    return shownPuzzle(page);
  };
  const puzzles = [];
  for (const [days, time] of ["2026-12-25T23:00Z", "2026-12-26T01:00Z"].entries()) {
    await page.clock.setFixedTime(time);
    await player.open();
    puzzles.push(await daily(page));
    await playLine(player, puzzles[days][1]);
    await expect(page.locator(".header")).toContainText(`${days + 1}-day streak`);
  }
  expect(puzzles[1]).not.toEqual(puzzles[0]);
  const tokyo = await browser.newPage({ timezoneId: "Asia/Tokyo" });
  await tokyo.clock.setFixedTime("2026-12-25T23:00Z");
  await tokyo.goto(page.url());
  expect(await daily(tokyo)).toEqual(puzzles[1]);
  await tokyo.close();
});

test("a lesson is won against the engine", async ({ player }) => {
  await player.open();
  await player.press("Learn", /^Lessons/, "The breeches");
  await player.tap(15, 10);
  await expect(player.prompt).toHaveText("You must jump.");
  await player.press("Hint");
  await followHint(player);
  await expect(player.result).toContainText("1 of 18 done");
});

test("a step of the campaign is won, for one crown with hints", async ({ player, page }) => {
  test.slow();
  await player.open({ "settings.json": { version: 1, animation: "instant" } });
  await player.press("Learn", /^Campaign/);
  await expect(player.button(/The first hunt/)).toBeDisabled();
  await player.press("Play step 1", "Hint");
  await expect(player.prompt).toHaveText("With a hint, this game earns one crown, not two.");
  await player.press("Take the hint");
  for (;;) {
    const plies = (await player.games())[0].record.moves.length;
    await followHint(player);
    await expect.poll(async () => (await player.games())[0].record.moves.length).toBeGreaterThan(plies);
    await player.result.or(player.near.getByText("Your move")).waitFor();
    if (await player.result.count()) break;
    await player.press("Hint");
  }
  await expect(page.getByRole("img", { name: "1 of 2 crowns" })).toBeVisible();
  await player.press("Next step");
  await expect(page.locator(".header")).toContainText("The first hunt");
  await player.press("Back");
  await expect(page.getByText("1 of 40 crowns")).toBeVisible();
});

test("two crowns unlock a theme, and no more", async ({ player, page }) => {
  await player.resume({ fen: "B:W22:B18", level: 1, stakes: { step: "head-start" } });
  await player.tap(18, 25);
  await expect(player.notice).toContainText("Settings now has the Walnut board.");
  await player.press("Menu", "Back", "Back", "Settings", "Walnut");
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "walnut");
  await expect(player.button(/^Forest/)).toBeDisabled();
});

test("a rated game counts once, reaches the profile, and comes back from a backup", async ({ player, page }) => {
  await player.open();
  await player.press("Profile");
  await page.getByRole("textbox", { name: "Your name" }).fill("<b>Ada</b>");
  await player.press(/^Play Beginner/);
  await expect(player.near).toContainText(/<b>Ada<\/b>.*rated/);
  await expect(player.near).toContainText("Your move");
  const opening = await player.moves();
  await playLine(player, opening ? "21-17" : "9-13");
  // The reply would withdraw the question about resigning.
  await player.expectMoves(opening ? /^\S+ \S+ \S+$/ : /^\S+ \S+$/);
  await player.press("Resign", "Resign");
  await expect(player.near).toContainText(/Rating\d+ \(−\d+\)/);
  const counted = await progress(player);
  await player.press("Menu", "Settings");
  const backup = await player.download("Back up");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  for (let time = 0; time < 2; time++) {
    await player.press("Settings");
    await player.pick("Restore", backup.text);
    await page.getByText("Your progress is restored.").waitFor();
    await player.press("Back", "Back");
  }
  expect(await progress(player)).toEqual(counted);
  await player.press("Profile");
  await expect(page.getByRole("row", { name: "Beginner 0 0 1" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("<b>Ada</b>");
});

test("a mistake that a review finds comes back as a puzzle", async ({ player }) => {
  await player.resume({ fen: "B:W22,29,30,32:B1,2,3,14", moves: ["14-18", "22x15"], level: 3 });
  await player.press("Resign", "Resign", "Review");
  await expect(player.notice).toContainText("1 mistake is now a puzzle");
  await player.press("OK", "Back", "Menu", "Learn", /^Your mistakes/);
  await player.press("Hint");
  await followHint(player);
  await expect(player.result).toContainText("It comes back tomorrow");
  await player.press("Done");
  await expect(player.button(/^Your mistakes/)).toBeDisabled();
});
