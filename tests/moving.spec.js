import { expect, FORK, test } from "./support/player.js";

test("a tap chooses a piece, another switches, and the same one cancels", async ({ player }) => {
  await player.resume();
  await player.expectMarked("movable", "9 10 11 12");
  await player.tap(9);
  await player.expectMarked("next", "13 14");
  await player.tap(12);
  await player.expectMarked("next", "16");
  await player.tap(12);
  await player.expectMarked("selected", "");
  await player.tap(11, 15);
  await player.expectMoves("11-15");
  await player.expectMarked("last", "11 15");
  await expect(player.square(15)).toHaveAttribute("data-piece", "black-man");
  await expect(player.square(11)).not.toHaveAttribute("data-piece");
});

test("a dragged piece grows and rides above the finger", async ({ player, page }) => {
  await player.resume();
  await player.carry(11, 15);
  const finger = await player.middleOf(15);
  await expect(async () => {
    const piece = await page.locator(".carried .art").boundingBox();
    expect(piece.width).toBeGreaterThan(finger.size * 1.4);
    expect(piece.y + piece.height / 2).toBeLessThan(finger.y - finger.size / 2);
  }).toPass();
  await player.touch("touchEnd");
  await player.expectMoves("11-15");
  await expect(page.locator(".carried")).toHaveCount(0);
});

test("an illegal drop returns the piece, and a near miss snaps", async ({ player }) => {
  await player.resume();
  await player.drag(11, 19);
  await player.drag(11, { x: 200, y: 20 });
  const { x, y, size } = await player.middleOf(14);
  await player.drag(9, { x: x - 0.65 * size, y });
  await player.expectMoves("9-14");
});

test("a cancelled touch, a second finger and a palm move nothing", async ({ player }) => {
  await player.resume();
  const [target, elsewhere] = [await player.middleOf(15), await player.middleOf(30)];
  await player.carry(11, 15);
  await player.touch("touchCancel");
  await player.expectMarked("selected", "");

  await player.carry(11, 15);
  await player.touch("touchStart", target, elsewhere);
  await player.touch("touchEnd");
  await player.expectMarked("selected", "");

  await player.tap(11);
  await player.touch("touchStart", { ...target, radius: 70 });
  await player.touch("touchEnd");
  await player.tap(16);
  await player.expectMoves("11-16");
});

test("the wrong piece, while a jump is due, points out the jumper and its victim", async ({ player }) => {
  await player.resume({ moves: ["11-15", "22-18"] });
  await expect(player.prompt).toHaveText("You must jump.");
  await player.tap(9);
  await player.expectMarked("urged", "15");
  await player.expectMarked("victim", "18");
  await expect(player.prompt).toHaveText("You must jump. Take the marked piece.");
});

test.describe("a forked multi-jump", () => {
  test("goes hop by hop, holds the other pieces still, and can be backed out of", async ({ player }) => {
    await player.resume({ fen: "B:W6,7,14,15:B2,3" });
    await player.tap(2, 9);
    await expect(player.prompt).toHaveText("Keep jumping.");
    await player.tap(3);
    await expect(player.prompt).toContainText("Finish the jump");
    await player.expectMarked("selected", "9");
    await player.tap(9);
    await expect(player.square(6)).toHaveAttribute("data-piece", "red-man");
    await player.tap(11, 18);
    await player.expectMoves("2x11x18");
  });

  test("asks which way when two routes reach the square", async ({ player }) => {
    await player.resume({ fen: FORK });
    await player.tap(2, 18);
    await expect(player.prompt).toContainText("Which way?");
    await player.expectMarked("fork", "9 11");
    await player.tap(9);
    await player.expectMoves("2x9x18");
  });

  test("is entered by its last square when one route reaches it", async ({ player, page }) => {
    await player.resume({ fen: "B:W6,14,32:B2" });
    await player.tap(2, 18);
    await player.expectMoves("2x9x18");
    await player.expectMarked("last", "2 9 18");
    await expect(page.locator(".ghost")).toHaveCount(2);
  });

  for (const route of ["2x9x18x11x2", "2x11x18x9x2"]) {
    test(`is traced in one stroke as the king's loop ${route}`, async ({ player }) => {
      await player.resume({ fen: "B:W6,7,14,15:BK2" });
      await player.drag(...route.split("x"));
      await player.expectMoves(route);
    });
  }
});

test("a man that reaches the far row is crowned", async ({ player, page }) => {
  await player.resume({ fen: "B:W20:B26" });
  await player.tap(26);
  const proclaimed = page.getByText("Crowned.", { exact: true }).waitFor({ state: "attached" });
  await player.tap(31);
  await proclaimed;
  await expect(player.square(31)).toHaveAttribute("data-piece", "black-king");
});

test("reduced motion stills the board", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.resume();
  await page.evaluate(() => addEventListener("animationstart", () => (window.animated = true)));
  await player.tap(11, 15, 22, 18);
  await player.expectMoves("11-15 22-18");
  expect(await page.evaluate(() => window.animated)).toBeUndefined();
});

test("only the first backward jump under house rules is explained", async ({ player }) => {
  await player.resume({ game: "house", fen: "B:W14,20,32:B18,24" });
  await player.tap(18, 9);
  await expect(player.notice).toContainText("men may jump backward");
  await player.press("OK");
  await player.tap(20, 27);
  await player.expectMoves("18x9 20x27");
  await expect(player.notice).toHaveCount(0);
});

test("the keyboard plays, and moves are announced", async ({ player, page }) => {
  await player.resume();
  while (!(await page.evaluate(() => document.activeElement.dataset.square))) await page.keyboard.press("Tab");
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key.replace(/Up|Down|Left|Right/, "Arrow$&"));
  };
  await type("Down Down Down Down Down Right Enter");
  await expect(player.square(11)).toHaveAccessibleName("11, Black man, selected");
  await expect(player.square(15)).toHaveAccessibleName("15, empty, move here");
  await type("Escape");
  await player.expectMarked("selected", "");
  await type("Space Up Enter Up Up Right Enter Down Enter");
  await player.expectMoves("11-15 22-18");
  await expect(page.locator("p.spoken")).toHaveText("Red moves from 22 to 18.");
});

test("a button answers the first tap after a quick drag", async ({ player, page }) => {
  await player.resume();
  await page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
  const { x, y } = await page.getByRole("heading").boundingBox();
  for (let round = 1; round <= 10; round++) {
    await player.drag(11, { x: 200, y: 20 });
    await page.touchscreen.tap(x + 5, y + 5);
    await expect.poll(() => page.evaluate(() => window.clicks)).toBe(round);
  }
});
