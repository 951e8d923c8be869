// How to reach every screen, and each state of the game screen that has a layout of its own.
import { FORK, savedGame } from "./player.js";

const BLITZ = { kind: "per-game", seconds: 180, increment: 2 };
const MIDGAME = { moves: "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14".split(" "), level: 5, clock: BLITZ };
const CHESS = { game: "chess", moves: "e2e4 d7d5 e4d5 d8d5 b1c3 d5g2 f1g2 c8g4".split(" "), level: 5, clock: BLITZ };
const SHOGI = {
  game: "shogi",
  fen: "ln1g3nl/1r1sk1gs1/p1pppp1p1/6p2/9/2P6/PP1PPPP2/1SG4R1/LN2KGSNL b B3Pbp 1",
  level: 5,
  clock: { kind: "byoyomi", seconds: 600, period: 30 },
};
const TWO_GAMES = { "playing/a.json": savedGame(MIDGAME), "playing/b.json": savedGame({ fen: FORK }) };

const fromHome = (button) => async (player, settings) => {
  await player.open({ ...TWO_GAMES, "settings.json": { version: 1, ...settings } });
  if (button) await player.press(button);
};

const choosing = (family, button) => async (player, settings) => {
  await fromHome(family)(player, settings);
  await player.press(button);
};

const inGame = (game, act) => async (player, settings) => {
  await player.resume(game, settings);
  await act(player);
};

const finish = async (player) => {
  await player.tap(18, 25);
  await player.result.waitFor();
};

export const SCREENS = {
  home: fromHome(),
  "new game": fromHome("New game"),
  rules: fromHome("Rules"),
  settings: fromHome("Settings"),
  games: fromHome("Games"),
  notice: (player, settings) => player.open({ "playing/a.json": "{", "settings.json": { version: 1, ...settings } }),
  game: inGame(MIDGAME, (player) => player.tap(6)),
  "book move": inGame({ moves: ["11-15"], level: 8 }, (player) => player.far.getByText("Book move").waitFor()),
  "wrong piece": inGame({ ...MIDGAME, moves: ["11-15", "22-18"] }, (player) => player.tap(9)),
  resigning: inGame(MIDGAME, (player) => player.press("Resign")),
  paused: inGame(MIDGAME, (player) => player.press("Pause")),
  menu: inGame(MIDGAME, (player) => player.press("More")),
  moves: inGame(MIDGAME, async (player) => {
    await player.press("More");
    await player.button("Moves", player.page.getByRole("dialog")).tap();
  }),
  result: inGame({ fen: "B:W22:BK18,K10,5", level: 5, clock: BLITZ }, finish),
  "two players": inGame({ ...MIDGAME, level: undefined }, (player) => player.tap(6)),
  offer: inGame({ ...MIDGAME, level: undefined }, (player) => player.button("Undo", player.near).tap()),
  "two players' result": inGame({ fen: "B:W22:BK18,K10,5", clock: BLITZ }, finish),
  chess: inGame(CHESS, (player) => player.tap("d1")),
  "chess promotion": inGame({ ...CHESS, fen: "r3k3/1P6/8/8/8/8/8/4K2r w", moves: ["e1d2", "h1h3"] }, (player) =>
    player.tap("b7", "a8"),
  ),
  "chess rules": choosing("Chess", "Rules"),
  shogi: inGame(SHOGI, (player) => player.tap("sente-pawn")),
  "shogi promotion": inGame(SHOGI, async (player) => {
    await player.press("Show the pieces as letters");
    await player.tap("2h", "2c");
  }),
  "shogi for two": inGame({ ...SHOGI, level: undefined }, (player) => player.tap("sente-pawn", "5e")),
  "shogi result": inGame({ ...SHOGI, fen: "4k4/9/4P4/9/9/9/9/9/4K4 b G 1" }, async (player) => {
    await player.tap("sente-gold", "5b");
    await player.result.waitFor();
  }),
  "shogi setup": choosing("Shogi", "New game"),
  "shogi rules": choosing("Shogi", "Rules"),
};

export const SIZES = [
  [360, 640],
  [390, 844],
  [820, 1180],
].flatMap(([width, height]) => [
  { width, height },
  { width: height, height: width },
]);

/** Doubles the text size, as a phone's accessibility setting does. */
export const enlargeText = (page) => page.addStyleTag({ content: "html { font-size: 200% }" });

/** Waits until nothing is sliding or fading. */
export const stillness = (page) =>
  page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
