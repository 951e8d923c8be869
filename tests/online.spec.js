import { expect } from "./support/player.js";
import { inTurn, test, Wire } from "./support/server.js";

const BLITZ = { kind: "per-game", seconds: 600, increment: 0 };

async function friends(person, choices) {
  const [ada, bo] = [await person({ name: "Ada", choices }), await person({ name: "<i>Bo" })];
  const code = await ada.invite();
  await bo.join(code.toLowerCase());
  return [...(await inTurn(ada, bo)), code];
}

/** Makes the first legal move in checkers, hop by hop. */
async function moveAnyhow(player) {
  await expect.poll(() => player.marked("movable")).not.toBe("");
  const before = String(await player.position());
  await player.tap((await player.marked("movable")).split(" ")[0]);
  for (let landing; (landing = `${await player.marked("next")} ${await player.marked("fork")}`.trim());) {
    await player.tap(landing.split(" ")[0]);
  }
  expect(String(await player.position())).not.toBe(before);
}

async function seconds(player, seat) {
  const [minutes, seconds] = (await player[seat].locator(".clock").textContent()).split(":");
  return 60 * minutes + Number(seconds);
}

test("a whole game of checkers survives a lost connection, a reload and a killed server", async ({
  person,
  server,
}) => {
  test.slow();
  const wire = await Wire.to(server);
  const ada = await person({ name: "Ada", choices: { clock: BLITZ } });
  const bo = await person({ name: "Bo" }, wire.address);
  await bo.page.goto(`${wire.address}#join=${await ada.invite()}`);
  let [mover, waiter] = await inTurn(ada, bo);
  const play = async () => {
    await moveAnyhow(mover);
    await waiter.expectToSee(mover);
    [mover, waiter] = [waiter, mover];
  };
  await play();
  expect(await mover.marked("last")).toBe("9 13");
  await expect(ada.button("Hint")).toHaveCount(0);
  if (mover !== bo) await play();

  wire.cut();
  await expect(bo.prompt).toContainText("Reconnecting");
  await expect(ada.prompt).toHaveText("Bo is away. The clock runs on.");
  await moveAnyhow(bo);
  expect(await ada.position()).not.toEqual(await bo.position());
  wire.mend();
  await ada.expectToSee(bo);
  [mover, waiter] = [ada, bo];

  await ada.page.reload();
  await play();

  const before = await seconds(mover, "near");
  await server.kill();
  await expect(ada.prompt).toContainText("Reconnecting");
  await expect.poll(() => seconds(mover, "near")).toBeLessThan(before - 9);
  await server.start();
  for (const player of [ada, bo]) await expect(player.prompt).not.toContainText(/Reconnecting|away/);
  expect(await seconds(mover, "near")).toBeGreaterThan(before - 9);
  expect(Math.abs((await seconds(mover, "far")) - (await seconds(waiter, "near")))).toBe(0);

  while (await mover.page.locator(".to-move").count()) await play();
  for (const player of [ada, bo]) await player.result.waitFor();
  await bo.press("Menu", "Games");
  await expect(bo.page.locator(".card")).toHaveText([/Against Ada/i]);
});

test("friends talk, take a move back, play to mate before a watcher, and swap colours", async ({ person, server }) => {
  const [white, black, code] = await friends(person, { game: "chess" });
  const third = await person();
  await third.join(code);
  await expect(third.page.getByRole("status")).toContainText("That room is full.");
  await third.press("Watch the game");

  await white.press("Chat", "Good luck!");
  await expect(black.far).toContainText("“Good luck!”");
  await black.press("Chat");
  await black.page.getByRole("switch").tap();
  await black.press("Close");
  await white.press("Chat", "Oops.");
  await expect(third.near).toContainText("“Oops.”");
  await expect(black.far).not.toContainText("Oops");

  await white.tap("e2", "e4");
  await white.press("Undo");
  await expect(black.prompt).toContainText("asks to take a move back.");
  await black.press("Accept");
  await expect(white.square("e2")).toHaveAttribute("data-piece", "white-pawn");
  await black.press("Draw");
  await white.press("Decline");
  await expect(black.prompt).toContainText("said no.");
  for (const [ply, move] of ["f2 f3", "e7 e5", "g2 g4", "d8 h4"].entries()) {
    const [mover, waiter] = ply % 2 ? [black, white] : [white, black];
    await mover.tap(...move.split(" "));
    await waiter.expectToSee(mover);
  }
  await expect(black.result).toContainText("You win. Checkmate.");
  await expect(third.result).toContainText("Black wins.");
  await expect(third.page.locator(".seat strong")).toContainText(["<i>Bo"]);
  expect(await third.games()).toEqual([]);

  await white.press("Rematch");
  await expect(black.far).toContainText("Wants a rematch");
  await black.press("Rematch");
  await expect(black.near).toContainText("Your move");
  expect((await black.middleOf("e2")).y).toBeGreaterThan((await black.middleOf("e7")).y);
  await black.press("Back");
  await expect(white.prompt).toContainText("is away.");
  await black.press(/^Your online game/, "Resign", "Resign", "Review");
  await black.page.locator(".study").waitFor();
  await third.page.goto(`${server.address}#watch=${code}`);
  await expect(third.result).toContainText("resigned");
});

test("a quick match of shogi is lost on time, and rated", async ({ person }) => {
  const choices = { game: "shogi", clock: { kind: "per-turn", seconds: 12 } };
  const [ada, bo] = [await person({ name: "Ada", choices }), await person({ choices })];
  await ada.press("Online", "Quick match");
  await expect(ada.page.getByRole("status")).toContainText("Looking for an opponent");
  await bo.press("Online", "Quick match");
  const [sente, gote] = await inTurn(ada, bo);
  await sente.tap("7g", "7f");
  await gote.expectToSee(sente);
  await gote.tap("3c", "3d");
  await expect(gote.far.locator(".clock")).toHaveClass(/running/);
  await expect(sente.result).toContainText("You ran out of time.", { timeout: 40_000 });
  await expect(gote.near).toContainText("1662 (+162)");
  await gote.press("New game", /^Leaderboard/);
  await expect(gote.page.getByRole("row")).toHaveText([/Player/, /1662/, /1338/]);
});

test("a move shows at once, and is taken back if the server refuses it", async ({ person }) => {
  const [ada, bo] = [await person(), await person()];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  for (const { page } of [ada, bo]) {
    await page.routeWebSocket("**/ws", (near) => {
      const far = near.connectToServer();
      near.onMessage(async (text) =>
        far.send(text.includes("11-15") ? (await released, text.replace("11-15", "11-18")) : text),
      );
    });
    await page.reload();
  }
  await bo.join(await ada.invite());
  const [first, second] = await inTurn(ada, bo);
  await first.tap(11, 15);
  await expect(first.square(15)).toHaveAttribute("data-piece", "black-man");
  release();
  await expect(first.notice).toContainText("The server refused that move.");
  await first.expectToSee(second);
  await first.tap(9, 13);
  await expect(second.square(13)).toHaveAttribute("data-piece", "black-man");
});

test("the app reaches no server until it is asked to, and says why it cannot play", async ({ person, server }) => {
  const ada = await person();
  const sockets = [];
  ada.page.on("websocket", (socket) => sockets.push(socket));
  await ada.page.reload();
  await ada.press("Play", "Back");
  await ada.join("what?");
  await expect(ada.page.getByText("That is not an invitation.")).toBeVisible();
  expect(sockets).toEqual([]);
  await ada.press("Back");
  await ada.join("K7M2QX");
  const status = ada.page.getByRole("status");
  await expect(status).toContainText("No room has that code.");
  await server.kill();
  await ada.press("Back", "Invite a friend");
  await expect(status).toContainText("No answer yet.");
  await server.start();
  const code = await ada.page.locator(".room-code").textContent();
  await ada.press("Cancel", "Back");
  await expect(ada.page.getByText("Your online game")).toHaveCount(0);
  await ada.join(code);
  await expect(status).toContainText("No room has that code.");
});
