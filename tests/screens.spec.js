import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/player.js";
import { enlargeText, SCREENS, SIZES, stillness, THEMES } from "./support/screens.js";

/** Runs in the page, and names whatever is too small, cut off, overlapping or not square. */
function layoutFaults() {
  const faults = [];
  const root = document.querySelector(".sheet") ?? document.querySelector(".app");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((element) => element.offsetHeight > 1);
  const name = (element) => element.ariaLabel ?? element.textContent.slice(0, 30);

  for (const button of shown("button:not(.square, .slot)")) {
    if (Math.min(button.offsetWidth, button.offsetHeight) < 48) faults.push(`too small: ${name(button)}`);
  }
  const upright = innerHeight > innerWidth;
  for (const element of shown("button, h1, h2, p:not(.spoken), strong, small, .clock, .board")) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const scrolls = element.closest(upright || !window.largeText ? ".scroller" : ".scroller, .game");
    const slides = element.closest(".chips, .palette");
    const outside =
      (!slides && (left < -1 || right > innerWidth + 1)) || (!scrolls && (top < -1 || bottom > innerHeight + 1));
    const overflows =
      !element.matches(".square, .slot, .board, .name .long") && element.scrollWidth > element.clientWidth + 1;
    if (outside || overflows) faults.push(`cut off: ${name(element)}`);
  }
  for (const board of shown(".board.live")) {
    const box = board.getBoundingClientRect();
    if (Math.abs(box.width - box.height) > 1) faults.push("the board is not square");
    for (const text of shown(".zone :is(button, p, strong, small, h2)")) {
      const { left, top, bottom } = (text.closest(".panel, .tip") ?? text).getBoundingClientRect();
      if (left < box.right - 1 && top < box.bottom - 1 && bottom > box.top + 1)
        faults.push(`on the board: ${name(text)}`);
    }
  }
  return faults;
}

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`${name} passes axe in each free theme`, async ({ player, page }) => {
    await reach(player);
    for (const theme of THEMES.slice(0, 3)) {
      await page.locator(".app").evaluate((app, theme) => (app.dataset.theme = theme), theme);
      await stillness(page);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].html}`)).toEqual([]);
    }
  });

  test(`${name} fits every size, also at 200 % text`, async ({ player, page }) => {
    await reach(player);
    for (const text of ["100 %", "200 %"]) {
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await stillness(page);
        expect.soft(await page.evaluate(layoutFaults), `${size.width}×${size.height}, ${text}`).toEqual([]);
      }
      await enlargeText(page);
      await page.evaluate(() => (window.largeText = true));
    }
  });
}

test("the board spans a phone, and holds still whatever is said around it", async ({ player, page }) => {
  await player.resume({ moves: ["11-15", "22-18"], level: 3 });
  for (const size of SIZES.filter(({ width, height }) => width < height)) {
    await page.setViewportSize(size);
    const board = () => page.locator(".board.live").boundingBox();
    const before = await board();
    expect(before.width).toBeGreaterThanOrEqual(size.width * 0.98);
    await player.tap(9);
    await player.press("Resign");
    await expect(player.prompt).toHaveText("Resign this game?");
    expect(await board()).toEqual(before);
    await player.press("Keep playing");
  }
});

test("the rules follow the chosen rule set", async ({ player, page }) => {
  await player.open({ "settings.json": { version: 1, choices: { game: "house-optional" } } });
  await player.press("Learn", "Rules");
  await expect(page.getByText("A man may jump forward or backward.")).toBeVisible();
  await expect(page.getByText("make any other move instead")).toBeVisible();
});

/** Each least contrast, with the pairs of colours that must have it. */
const CONTRASTS = {
  4.5: ["text", "muted", "gold", "alarm"]
    .flatMap((ink) => ["ground", "raised"].map((paper) => [ink, paper]))
    .concat([
      ["text", "control"],
      ["muted", "control"],
      ["text", "accent"],
    ]),
  3: ["light-square", "first-rim", "second-rim", "movable", "selected", "destination", "last"]
    .map((mark) => [mark, "dark-square"])
    .concat([
      ["chess-black", "chess-dark"],
      ["chess-white", "chess-dark"],
      ["shogi-far-tile", "shogi-board"],
    ]),
};

test("every theme's text, squares, pieces and marks stand out", async ({ player, page }) => {
  await player.open();
  await player.press("Settings");
  await expect(page.locator(".swatch[data-theme]")).toHaveCount(THEMES.length);
  for (const theme of THEMES) {
    const luminance = (name) =>
      page.locator(`.swatch[data-theme="${theme}"]`).evaluate((swatch, name) => {
        swatch.style.color = `color(from var(--${name}) xyz y y y)`;
        return Number(getComputedStyle(swatch).color.split(" ")[2]);
      }, name);
    for (const [least, pairs] of Object.entries(CONTRASTS)) {
      for (const pair of pairs) {
        const [one, other] = [(await luminance(pair[0])) + 0.05, (await luminance(pair[1])) + 0.05];
        expect.soft(Math.max(one / other, other / one), `${theme}: ${pair}`).toBeGreaterThanOrEqual(Number(least));
      }
    }
  }
});
