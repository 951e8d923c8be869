/* global Drag */
/* exported watchKeys */

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The square that an arrow key leads to. Where squares lie on diagonals, up and down keep to one
 * pair of columns, so that each undoes the other.
 * @param {HTMLElement} from
 * @param {Point} arrow
 * @returns {HTMLElement | undefined}
 */
function squareToward(from, arrow) {
  const board = /** @type {HTMLElement} */ (from.closest(".chooser, .field"));
  const left = board.getBoundingClientRect().left;
  /** @type {(square: Element) => Point} */
  const placeOf = (square) => {
    const middle = Drag.middleOf(square);
    return { x: (middle.x - left) / from.offsetWidth, y: middle.y / from.offsetHeight };
  };
  const here = placeOf(from);
  let [best, leastCost] = [/** @type {HTMLElement | undefined} */ (undefined), Infinity];
  for (const square of /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-spot]"))) {
    const there = placeOf(square);
    const [dx, dy] = [Math.round(there.x - here.x), Math.round(there.y - here.y)];
    const ahead = dx * arrow.x + dy * arrow.y;
    const leavesPair = Math.floor(there.x / 2) !== Math.floor(here.x / 2);
    const cost = ahead * 100 + Math.abs(dx) + (arrow.x && dy ? 1000 + Math.abs(dy) : 0) + (leavesPair ? 0.5 : 0);
    if (ahead > 0 && (arrow.y !== 0 || dy === 0 || "held" in square.dataset) && cost < leastCost)
      [best, leastCost] = [square, cost];
  }
  return best;
}

/**
 * Arrow keys on the board, Escape, and a focus that is never left nowhere.
 * @param {Send} send
 */
function watchKeys(send) {
  /** @type {HTMLElement | undefined} */
  let lastOnScreen;
  /** @type {HTMLElement | undefined} */
  let lastSquare;

  let byKeyboard = false;

  addEventListener("pointerdown", () => (byKeyboard = false));
  addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    byKeyboard = true;
    if (event.key === "Escape" && !event.repeat) {
      send("escape");
    } else if (arrow && event.target instanceof HTMLElement && event.target.dataset.spot) {
      event.preventDefault();
      squareToward(event.target, arrow)?.focus();
    }
  });

  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || target.closest(".sheet")) return;
    lastOnScreen = target;
    if (!target.dataset.square) return;
    lastSquare = target;
    // The board is one tab stop, which remembers its square.
    for (const stop of document.querySelectorAll('[data-square][tabindex="0"]')) stop.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });

  // A screen stops being inert when the sheet over it closes.
  const restore = () => document.querySelector(".sheet") ?? lastOnScreen?.focus({ preventScroll: true });
  new MutationObserver(restore).observe(document.body, { subtree: true, attributeFilter: ["inert"] });

  // A promotion's chooser, or the last piece in a hand, vanishes with the focus on it.
  const rescue = () => byKeyboard && lastOnScreen?.dataset.spot && !lastOnScreen.isConnected && lastSquare?.focus();
  new MutationObserver(rescue).observe(document.body, { subtree: true, childList: true });
}
