// What the page stores, in IndexedDB.
//
// An entry is small, and all of them are read every second. A backup's text and each of its pictures
// are contents, which are read only to restore it. A write that starts as the page unloads may not
// finish, so what is still unwritten then goes to localStorage, from where the next load takes it.

/** A backup has a `note`, and a student's progress a `value`.
 * @typedef {{id: string, time: number, writer: string, pictures: string[], note?: BackupNote,
 *   isOfStudent?: boolean, value?: string}} Entry */
/** @typedef {{saved?: boolean, title?: string}} BackupNote */
/** @typedef {{entry: Entry, text: Uint8Array<ArrayBuffer>}} Writing */
/** A place outside the database that holds an entry too. @typedef {{storage: Storage, key: string, text: string}} Spare */

/** This load of the page. */
export const WRITER = newId();
const SPARE_PREFIX = "aoe-unwritten-";
const MOST_SPARE_BYTES = 5 << 20;
const STORES = ["entries", "contents"];

/** As they were last read or written. @type {Map<string, Entry>} */
let storedEntries = new Map();
/** Those that are being written, or could not be. @type {Map<string, Writing>} */
const unwritten = new Map();
/** @type {Map<string, Spare[]>} */
const spares = new Map();
/** For each picture that the program has named, a function that gives its bytes.
 * @type {Map<string, () => Uint8Array<ArrayBuffer>>} */
export const pictureSources = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

// WebKit freezes a page that the user has left, to come back to it, and a transaction of that page would
// then hold up every other page. So its transactions are aborted, and start again if it is shown.
/** @type {Set<IDBTransaction>} */
const openTransactions = new Set();
/** While the page is frozen. @type {Promise<unknown> | undefined} */
let shownAgain;
addEventListener("pagehide", (event) => {
  if (event.persisted) {
    shownAgain = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true })).then(() => shownAgain = undefined);
    openTransactions.forEach(abort);
  }
});

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed.
  }
}

/** @returns {string} */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("aoe-sandbox", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await resultOf(request);
  // The user may clear the site's data while the page is open.
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** Does all of the work or none of it, and settles once that is on the disk.
 * @template T @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore, contents: IDBObjectStore) => Promise<T>} work @returns {Promise<T>} */
async function transact(mode, work) {
  connection ??= connect();
  let transaction;
  try {
    const database = await connection;
    await shownAgain;
    transaction = database.transaction(STORES, mode, { durability: "strict" });
  } catch (error) {
    connection = undefined;
    throw error;
  }
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("entries"), transaction.objectStore("contents")).catch((error) => {
    abort(transaction);
    throw error;
  });
  openTransactions.add(transaction);
  try {
    return (await Promise.all([working, done]))[0];
  } catch (error) {
    if (shownAgain) {
      return transact(mode, work);
    }
    throw error;
  } finally {
    openTransactions.delete(transaction);
  }
}

/** @param {string} id @returns {Entry | undefined} the newest that this tab knows of */
export function entryNamed(id) {
  const stored = storedEntries.get(id);
  const waiting = unwritten.get(id)?.entry;
  return waiting && !(stored && stored.time > waiting.time) ? waiting : stored;
}

/** @returns {Entry[]} */
export function allEntries() {
  return [...new Set([...storedEntries.keys(), ...unwritten.keys()])].flatMap((id) => entryNamed(id) ?? []);
}

/** @returns {Promise<boolean>} whether the database could be read */
export async function readEntries() {
  try {
    const entries = await transact("readonly", (store) => resultOf(store.getAll()));
    storedEntries = new Map(entries.map((entry) => [entry.id, entry]));
    return true;
  } catch {
    return false;
  }
}

/** @param {Entry} entry of a backup
 * @returns {Promise<{text?: Uint8Array, pictures: [string, Uint8Array | undefined][]}>} */
export async function readContents(entry) {
  const waiting = unwritten.get(entry.id);
  const keys = [entry.id, ...entry.pictures];
  /** @type {(Uint8Array | undefined)[]} */
  const [text, ...pictures] = await transact("readonly", (_, contents) => Promise.all(keys.map((key) => resultOf(contents.get(key)))))
    .catch(() => []);
  return { text: waiting?.entry === entry ? waiting.text : text, pictures: entry.pictures.map((name, at) => [name, pictures[at]]) };
}

/** @param {IDBObjectStore} entries @param {IDBObjectStore} contents @param {string[]} names */
async function removeUnusedPictures(entries, contents, names) {
  /** @type {Entry[]} */
  const all = names.length > 0 ? await resultOf(entries.getAll()) : [];
  for (const name of names.filter((candidate) => !all.some((entry) => entry.pictures.includes(candidate)))) {
    contents.delete(name);
  }
}

/** @param {string} id */
function removeSpares(id) {
  for (const { storage, key, text } of spares.get(id) ?? []) {
    if (storage.getItem(key) === text) {
      storage.removeItem(key);
    }
  }
  spares.delete(id);
}

/** Stores an entry, unless `mayReplace` refuses the one that is there. Fails if the browser does.
 * @param {Writing} writing @param {(stored: Entry) => boolean} mayReplace @returns {Promise<boolean>} whether it is stored */
export async function writeEntry(writing, mayReplace) {
  const { entry, text } = writing;
  unwritten.set(entry.id, writing);
  const isStored = await transact("readwrite", async (entries, contents) => {
    /** @type {Entry | undefined} */
    const old = await resultOf(entries.get(entry.id));
    if (old && !mayReplace(old)) {
      return false;
    }
    // One picture at a time, so that no frame has to wait for them all.
    for (const name of entry.pictures) {
      const source = pictureSources.get(name);
      if (source && await resultOf(contents.getKey(name)) === undefined) {
        contents.put(source(), name);
      }
    }
    contents.put(text, entry.id);
    entries.put(entry, entry.id);
    await removeUnusedPictures(entries, contents, old?.pictures.filter((name) => !entry.pictures.includes(name)) ?? []);
    return true;
  });
  if (isStored) {
    storedEntries.set(entry.id, entry);
  }
  if (unwritten.get(entry.id) === writing) {
    unwritten.delete(entry.id);
    removeSpares(entry.id);
  }
  return isStored;
}

/** @param {string} id @param {(stored: Entry) => boolean} mayRemove */
export async function removeEntry(id, mayRemove) {
  unwritten.delete(id);
  storedEntries.delete(id);
  removeSpares(id);
  await transact("readwrite", async (entries, contents) => {
    /** @type {Entry | undefined} */
    const old = await resultOf(entries.get(id));
    if (old && mayRemove(old)) {
      entries.delete(id);
      contents.delete(id);
      await removeUnusedPictures(entries, contents, old.pictures);
    }
  }).catch(() => {}); // it is offered again
  storedEntries.delete(id);
}

/** Moves an entry into the database. It stays where it is, and can be used, until that has worked.
 * @param {Entry} entry @param {string} text @param {Spare} spare where it is now */
export async function moveIn(entry, text, spare) {
  spares.set(entry.id, [...spares.get(entry.id) ?? [], spare]);
  if ((unwritten.get(entry.id)?.entry.time ?? -1) < entry.time) {
    await writeEntry({ entry, text: new TextEncoder().encode(text) }, (stored) => stored.time < entry.time).catch(() => {});
  }
}

/** @returns {Spare[]} all that localStorage holds */
export function localItems() {
  try {
    return Object.entries(localStorage).map(([key, text]) => ({ storage: localStorage, key, text }));
  } catch {
    return [];
  }
}

/** Takes what earlier loads could not finish writing. */
export async function takeSpares() {
  await Promise.allSettled(localItems().filter(({ key }) => key.startsWith(SPARE_PREFIX)).map(async (spare) => {
    const { entry, text } = JSON.parse(spare.text);
    await moveIn(entry, text, spare);
  }));
}

/** @param {Writing} writing @returns {boolean} whether there was room */
function writeSpare({ entry, text }) {
  if (text.length > MOST_SPARE_BYTES) {
    return false;
  }
  try {
    const spare = { storage: localStorage, key: SPARE_PREFIX + entry.id, text: JSON.stringify({ entry, text: new TextDecoder().decode(text) }) };
    localStorage.setItem(spare.key, spare.text);
    spares.set(entry.id, [...spares.get(entry.id)?.filter(({ key }) => key !== spare.key) ?? [], spare]);
    return true;
  } catch {
    return false;
  }
}

/** Writes a spare of all that this tab has not got into the database yet.
 * @returns {boolean} whether no work would be lost if the page ended now */
export function writeSpares() {
  const storedPictures = new Set([...storedEntries.values()].flatMap((entry) => entry.pictures));
  const own = [...unwritten.values()].filter(({ entry }) => entry.writer === WRITER);
  const lost = own.filter((writing) => !writeSpare(writing) || writing.entry.pictures.some((name) => !storedPictures.has(name)));
  return lost.every(({ entry }) => entry.note?.saved);
}
