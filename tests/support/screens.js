// How to reach every screen, and each state of the game screen that has a layout of its own.
import { FORK, LOOSE_GAME, savedGame } from "./player.js";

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

const PROGRESS = {
  version: 1,
  results: Object.fromEntries(
    ["win", "win", "loss", "draw", "win", "loss", "win"].map((points, place) => [
      place,
      { game: "american", level: 2 + (place >> 1), points, rated: true, aided: false, at_ms: place },
    ]),
  ),
  studied: ["centre"],
};

const fromHome = (button) => async (player, settings) => {
  await player.open({ ...TWO_GAMES, "progress.json": PROGRESS, "settings.json": { version: 1, ...settings } });
  if (button) await player.press(button);
};

const then = (reach, act) => async (player, settings) => {
  await reach(player, settings);
  await act(player);
};

const learning = (...buttons) => then(fromHome("Learn"), (player) => player.press(...buttons));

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

const LONG_NAME = "Wilhelmina Featherstonehaugh-Cholmondeley";
const MIXED_FILE = `${LOOSE_GAME}
  [White "${LONG_NAME}"] [Black "${LONG_NAME}"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 Bb5 *
  1. 32-28 19-23 *`;
const KIF = "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 ６八銀(79)\n*The bishop hangs.\n4 ８八角成(22)\n5 投了";

const inLibrary = (act) => async (player, settings) => {
  await fromHome("Games")(player, settings);
  await player.paste(MIXED_FILE);
  await act(player);
};

const listing = (act) =>
  inLibrary(async (player) => {
    await player.press("Back");
    await player.page.getByText("4 games").waitFor();
    await act?.(player);
  });

const onCard = (...buttons) =>
  listing(async (player) => {
    await player.press("More: Ann v Bo");
    await player.page.getByRole("dialog").waitFor();
    await player.press(...buttons);
  });

const studying = (game, act) => async (player, settings) => {
  await player.study(game, settings);
  await act(player);
};

const reviewed = (game, act) =>
  studying(game, async (player) => {
    await player.press("Review");
    await player.button(/^Turning point/).waitFor();
    await act?.(player);
  });

const PLAYER = { name: "Wilhelmina Featherst", rating: 1500, new_rating: null, present: true, rematch: false };
const ROOM = {
  code: "K7M2QX",
  game_id: "1",
  terms: { game: "american", clock: BLITZ },
  rated: true,
  you: "first",
  players: { first: PLAYER, second: PLAYER },
  turn: 8,
  kept: 0,
  moves: MIDGAME.moves.map((move) => ({ move, clock_ms: 170_000 })),
  spent_ms: 0,
  running: false,
};

/** A stand-in for the server, which gives one answer. tests/online.spec.js has the real one. */
const answering = (answer, act) => async (player, settings) => {
  await player.page.routeWebSocket("**/ws", (socket) =>
    socket.onMessage((text) => socket.send(JSON.stringify(text.includes("hello") ? "welcome" : answer))),
  );
  await fromHome("Online")(player, settings);
  await player.press("Invite a friend");
  await player.page.locator(".room-code, .board.live, .leaders, .connection .button").first().waitFor();
  await act?.(player);
};

const inRoom = (changes, act) => answering({ room: { ...ROOM, ...changes } }, act);

const editing = (family) => async (player, settings) => {
  await choosing(family, "Games")(player, settings);
  await player.press("Set up a position");
};

export const SCREENS = {
  home: fromHome(),
  "new game": fromHome("New game"),
  rules: learning(/^Rules/),
  lobby: fromHome("Online"),
  invitation: inRoom({ players: { first: PLAYER, second: null }, moves: [] }),
  refusal: answering({ refused: "too-many-connections" }),
  leaderboard: answering({
    leaders: ["Ada", PLAYER.name, ""].map((name, place) => ({
      rank: place + 1,
      name,
      rating: 1700 - 99 * place,
      games: 12,
      you: place === 1,
    })),
  }),
  "opponent away": inRoom({ players: { first: PLAYER, second: { ...PLAYER, present: false } } }),
  "online offer": inRoom({ offer: { by: "second", kind: "takeback" } }),
  chat: inRoom({}, (player) => player.press("Chat")),
  watching: inRoom({ you: null }),
  "online result": inRoom({
    outcome: { winner: "first", reason: "resignation" },
    players: { first: { ...PLAYER, new_rating: 1662 }, second: { ...PLAYER, new_rating: 1338, rematch: true } },
  }),
  "first home": (player, settings) => player.open({ "settings.json": { version: 1, ...settings } }),
  learn: learning(),
  tutorial: learning(/^Tutorial/),
  "tutorial's step": then(learning(/^Tutorial/), async (player) => {
    await player.tap(11, 15);
    await player.result.waitFor();
  }),
  "shogi tutorial": learning("Shogi", /^Tutorial/),
  lessons: learning(/^Lessons/),
  lesson: learning(/^Lessons/, /^Two kings against one/),
  refuted: then(learning(/^Lessons/, /^The opposition/), async (player) => {
    await player.tap(10, 6);
    await player.button("Try again").waitFor();
  }),
  puzzle: learning("Chess", /^Puzzles/),
  campaign: learning(/^Campaign/),
  "help's cost": then(learning(/^Campaign/, /^Play step/), (player) => player.press("Hint")),
  "step won": async (player, settings) => {
    await player.resume({ fen: "B:W22:BK18,5", level: 1, stakes: { step: "head-start" } }, settings);
    await finish(player);
  },
  profile: then(fromHome("Profile"), (player) => player.press("Emblem")),
  settings: fromHome("Settings"),
  games: listing(),
  "game's actions": onCard(),
  rename: onCard("Rename"),
  share: onCard("Share"),
  deleted: listing(async (player) => {
    await player.press("More: Ann v Bo", "Delete");
    await player.button("Undo").waitFor();
  }),
  import: inLibrary(() => {}),
  replay: studying(LOOSE_GAME, (player) => player.press("Next")),
  lines: studying(LOOSE_GAME, async (player) => {
    await player.press("Next", "Lines");
    await player.page.locator(".engine-lines button").nth(2).waitFor();
  }),
  review: reviewed(LOOSE_GAME),
  "turning point": reviewed(LOOSE_GAME, (player) => player.press(/^Turning point/)),
  "try again": reviewed(LOOSE_GAME, (player) => player.press(/^Turning point/, "Try again")),
  "shogi review": reviewed(KIF, (player) => player.press(/^Turning point/)),
  "analysis menu": studying(LOOSE_GAME, (player) => player.press("More")),
  "play from here": studying(LOOSE_GAME, (player) => player.press("Next", "More", "Play from here")),
  editor: editing("Checkers"),
  "chess editor": editing("Chess"),
  "shogi editor": editing("Shogi"),
  hint: inGame({ fen: "B:W15,16,18,30:B3,5,7,17", level: 3 }, async (player) => {
    await player.press("Hint");
    await player.prompt.getByText("marked").waitFor();
    await player.press("Hint");
  }),
  coach: async (player, settings) => {
    await player.resume({ fen: "B:W22,29,30,32:B1,2,3,14", level: 3 }, { ...settings, coach: true });
    await player.tap(14, 18);
    await player.button("Take it back").waitFor();
  },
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
  "chess rules": learning("Chess", "Rules"),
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
  "shogi rules": learning("Shogi", "Rules"),
};

export const THEMES = ["charcoal", "high-contrast", "classic", "walnut", "forest", "ocean", "royal"];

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
