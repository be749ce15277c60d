// The one owner of the question whose a backup is. app/document/backup_store_browser.c only asks.
//
// A tab holds the id of each backup that it uses, and the program knows them by numbers, its slots.
// A backup is offered only if nobody has held it for a while, since a tab that reloads lets go for
// a moment. Should two tabs use one all the same, the second to write finds that out, and takes another.
import { WRITER, allEntries, entryNamed, newId, pictureSources, readContents, readEntries, removeEntry, writeEntry } from "./database.js";
import { showMessage } from "./files.js";
import { heldNames, hold, pause, release } from "./locks.js";

/** @typedef {import("./database.js").Entry} Entry */
/** `source` is the backup that it is restored from, and `firstTime` when that was written. `time` is of the last write.
 * @typedef {{id: string, source: string, firstTime: number, time: number, isOwn: boolean, state: number}} Slot */

export const BACKUP_FOLDER = "/backups";
/** As BackupState in app/document/backup_store.h. */
const [STORED, BEING_WRITTEN, FAILED, GONE] = [0, 1, 2, 3];
const LOOK_EVERY_MS = 1000;
const RELOAD_MS = 1500;
/** A tab that was closed just before this one opened may take this many looks to let go. */
const LOOKS_FOR_OFFERS = 5;
/** For this long, a closed tab's copy of a saved document waits for the tab to be opened again. */
const COPY_LIFE_MS = 24 * 3600 * 1000;
const LACKS_PICTURES = "The browser had no room for some of the pictures. Add them again.";

/** @type {Map<number, Slot>} */
const slots = new Map();
let lastSlot = 0;
/** A page for students is offered only what such a page has left. */
let isStudentsPage = false;

/** @param {Slot} slot @returns {number} */
function addSlot(slot) {
  slots.set(++lastSlot, slot);
  return lastSlot;
}

/** @param {Slot} slot @returns {(stored: Entry) => boolean} whether no other tab has written there since */
function isUntouched({ firstTime }) {
  return (stored) => stored.writer === WRITER || stored.time <= firstTime;
}

/** @param {number} number of a slot @returns {{id: string, time: number} | undefined} */
export function backupIn(number) {
  const slot = slots.get(number);
  return slot && { id: slot.id, time: slot.time };
}

/** Holds the backup that this tab had before it was reloaded. Call it early.
 * @param {string} id @returns {Promise<boolean>} false if another tab goes on holding it, as the original of a duplicate does */
export async function holdAgain(id) {
  for (const end = Date.now() + RELOAD_MS; (await heldNames()).has(id); await pause(50)) {
    if (Date.now() > end) {
      return false;
    }
  }
  hold(id);
  return true;
}

/** @param {Entry} entry @param {boolean} isHeld by this tab; else the slot becomes a copy @returns {number} */
export function slotToResume(entry, isHeld) {
  return addSlot({ id: isHeld ? entry.id : newId(), source: entry.id, firstTime: entry.time, time: entry.time, isOwn: false, state: STORED });
}

/** @param {Slot} slot @param {Entry} entry @param {Uint8Array<ArrayBuffer>} text */
async function writeSlot(slot, entry, text) {
  slot.time = entry.time;
  slot.state = BEING_WRITTEN;
  const state = await writeEntry({ entry, text }, isUntouched(slot)).then((isStored) => isStored ? STORED : GONE, () => FAILED);
  if (slot.time === entry.time || state === GONE) {
    slot.state = state;
    slot.source = slot.id;
  }
  if (state === GONE) {
    release(slot.id);
  }
}

/** @param {Program} program @param {string} id @param {string} path @param {string} folder for its pictures */
async function fetchBackup(program, id, path, folder) {
  const entry = entryNamed(id);
  const { text, pictures } = entry ? await readContents(entry) : { text: undefined, pictures: [] };
  if (text) {
    program.FS.writeFile(path, text);
  }
  program.FS.mkdirTree(folder);
  for (const [name, bytes] of pictures) {
    if (bytes) {
      program.FS.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
    } else {
      showMessage(program, LACKS_PICTURES, true);
    }
  }
}

/** @param {() => Program} program @returns {BackupHooks} */
export function backupHooks(program) {
  /** Of the backup that is about to be written. @type {string[]} */
  let pictures = [];
  let fetches = 0;
  return {
    listOffers(path) {
      const offers = [...slots].filter(([, slot]) => !slot.isOwn).map(([slot, { id, time }]) => ({ slot, time, note: entryNamed(id)?.note }));
      program().FS.writeFile(path, JSON.stringify(offers));
    },
    claim(number) {
      const slot = slots.get(number);
      if (!slot || slot.isOwn) {
        return false;
      }
      slot.isOwn = true;
      hold(slot.id);
      return true;
    },
    takeFreeSlot() {
      const id = newId();
      hold(id);
      return addSlot({ id, source: id, firstTime: 0, time: 0, isOwn: true, state: BEING_WRITTEN });
    },
    addPicture(name, source) {
      pictures.push(name);
      pictureSources.set(name, source);
    },
    write(number, path, note) {
      const slot = /** @type {Slot} */ (slots.get(number));
      const time = Math.max(Date.now(), slot.time + 1);
      const entry = { id: slot.id, time, writer: WRITER, pictures, note: JSON.parse(note), isOfStudent: isStudentsPage };
      pictures = [];
      void writeSlot(slot, entry, program().FS.readFile(path));
      program().FS.unlink(path);
    },
    stateOf: (number) => slots.get(number)?.state ?? GONE,
    fetch(number, path, folder) {
      if (program().FS.analyzePath(path).exists) {
        program().FS.unlink(path);
      }
      fetches++;
      void fetchBackup(program(), slots.get(number)?.source ?? "", path, folder).finally(() => fetches--);
    },
    isFetching: () => fetches > 0,
    remove(number) {
      const slot = slots.get(number);
      slots.delete(number);
      if (slot) {
        void removeEntry(slot.id, isUntouched(slot)).finally(() => release(slot.id));
      }
    },
  };
}

/** Notices this tab's backups that have gone, and offers that are no longer good.
 * @param {Program} program @param {Set<string>} held */
function checkSlots(program, held) {
  for (const [number, slot] of slots) {
    const entry = entryNamed(slot.id);
    if (slot.isOwn && slot.state === STORED && slot.id === slot.source && !(entry && isUntouched(slot)(entry))) {
      slot.state = GONE;
      release(slot.id);
    } else if (!slot.isOwn && (held.has(slot.id) || entry?.time !== slot.time)) {
      slots.delete(number);
      program.ccall("web_withdraw_offer", null, ["number"], [number]);
    }
  }
}

/** @param {Entry[]} abandoned */
function removeOldCopies(abandoned) {
  const lacksRoom = [...slots.values()].some((slot) => slot.state === FAILED);
  for (const { id, time, note } of abandoned) {
    if (note?.saved && (lacksRoom || Date.now() - time > COPY_LIFE_MS)) {
      void removeEntry(id, (stored) => stored.time === time);
    }
  }
}

/** Offers what closed tabs have left, and then watches the store for as long as the page lives.
 * @param {Program} program @param {Promise<Set<string>>} heldAtStart */
export async function watchBackups(program, heldAtStart) {
  let heldBefore = await heldAtStart;
  await pause(RELOAD_MS - performance.now());
  const offered = new Set();
  for (let look = 0; ; look++) {
    const isRead = await readEntries();
    const held = await heldNames();
    const abandoned = allEntries().filter(({ id, note }) => note && !held.has(id) && !heldBefore.has(id));
    if (isRead) {
      checkSlots(program, held);
    }
    removeOldCopies(abandoned);
    const offers = abandoned.filter(({ id, note, isOfStudent, writer }) => !note?.saved && !offered.has(id) && writer !== WRITER && (isOfStudent || !isStudentsPage));
    if (look < LOOKS_FOR_OFFERS && offers.length > 0) {
      for (const entry of offers) {
        offered.add(entry.id);
        slotToResume(entry, true);
      }
      program.ccall("web_offer_backups", null, [], []);
    }
    heldBefore = held;
    await pause(LOOK_EVERY_MS);
  }
}

export function markAsStudentsPage() {
  isStudentsPage = true;
}
