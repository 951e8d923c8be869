// The library's storage, in IndexedDB. `crates/worker/src/browser/indexed_db.rs` is the other end.

/** Each holds text by a game's id. */
const STORES = ["cards", "games"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("kingme", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await outcome(request);
  // The browser closes it when site data is cleared, and a newer King Me asks it to let go.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Runs `work` in one transaction, and returns its result once that is safely on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(cards: IDBObjectStore, games: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  connection ??= connect();
  const database = await connection.catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  const result = work(transaction.objectStore("cards"), transaction.objectStore("games"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<string>} A line for each game: its id, a tab and its card. */
export async function readCards() {
  const [ids, texts] = await transact("readonly", (cards) => [cards.getAllKeys(), cards.getAll()]);
  const cards = texts.result;
  return ids.result.map((id, index) => `${id}\t${cards[index]}`).join("\n");
}

/**
 * @param {string[]} ids
 * @returns {Promise<(string | undefined)[]>}
 */
export async function readGames(ids) {
  const requests = await transact("readonly", (_, games) => ids.map((id) => games.get(id)));
  return requests.map(({ result }) => result);
}

/** @param {string} entries */
export function writeEntries(entries) {
  return transact("readwrite", (cards, games) => {
    for (const { id, card, game } of JSON.parse(entries)) {
      cards.put(card, id);
      if (game !== null) games.put(game, id);
    }
  });
}

/** @param {string} id */
export function removeGame(id) {
  return transact("readwrite", (...stores) => stores.forEach((store) => store.delete(id)));
}
