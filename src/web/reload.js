// Brings a reloaded tab back to its document, its slide and its view.
//
// Its place is in the state of the history's entry, which belongs to this page in this tab and needs
// no storage. A change to that state may come too late as the page unloads, so the last place also
// goes to sessionStorage.
import { backupIn, holdAgain, slotToResume } from "./backups.js";
import { WRITER, entryNamed, readEntries, takeSpares, writeSpares } from "./database.js";
import { moveOldBackup, oldBackupId, takeOldStorage } from "./old_storage.js";

/** Release 1.2 has the `text` of the document in place of a `backup`.
 * @typedef {{tab: string, view: string, backup?: {id: string, time: number}, text?: string}} Place */

const PLACE_PREFIX = "aoe-copy-";
const STEP_PAUSE_MS = 500; // browsers limit how often the history may be changed
const LOST_DOCUMENT = "The browser could not keep what was open over the reload. Open its file again.";
const LOST_EDITS = "The browser could not keep your last edits. This is the latest that it has.";

/** Its view is empty until the program shows what it was asked for. @type {Place} */
let currentPlace = { tab: WRITER, view: "" };
let placeStoredAt = 0;
let hasLastPlace = false;
/** What the last load of the page left in this entry of the history. */
const earlierPlace = history.state?.tab ? lastPlaceOf(history.state) : null;

/** @param {Place} place @returns {Place} */
function lastPlaceOf(place) {
  try {
    return JSON.parse(sessionStorage.getItem(PLACE_PREFIX + place.tab) ?? "null") ?? place;
  } catch {
    return place;
  }
}

function writeLastPlace() {
  hasLastPlace = true;
  try {
    sessionStorage.setItem(PLACE_PREFIX + WRITER, JSON.stringify(currentPlace));
  } catch {
    // The history has it, or one from a moment ago.
  }
}

/** @param {string} tab */
function dropLastPlace(tab) {
  try {
    sessionStorage.removeItem(PLACE_PREFIX + tab);
  } catch {
    // Without storage there is none.
  }
}

/** @param {string} text @returns {string} */
function withoutStep(text) {
  return text.replace(/step=\d+&/, "");
}

/** The program calls this on every frame. @param {string} view as app/shell/tab.h describes it */
export function followView(view) {
  if (currentPlace.view === "" && earlierPlace && earlierPlace.text === undefined) {
    dropLastPlace(earlierPlace.tab);
  }
  currentPlace = { tab: WRITER, view, backup: backupIn(Number(new URLSearchParams(view).get("slot"))) };
  const [stored, wanted] = [JSON.stringify(history.state), JSON.stringify(currentPlace)];
  const isTooSoon = withoutStep(wanted) === withoutStep(stored) && performance.now() - placeStoredAt < STEP_PAUSE_MS;
  if (wanted === stored || isTooSoon) {
    return;
  }
  placeStoredAt = performance.now();
  if (hasLastPlace) {
    writeLastPlace(); // the page has stayed, or is still drawing as it goes
  }
  try {
    history.replaceState(currentPlace, "");
  } catch {
    // A framed page may not be allowed to.
  }
}

/** @param {Program} program @returns {boolean} whether no work would be lost if the page ended now */
function prepareToLeave(program) {
  program.ccall("web_back_up_now", null, [], []);
  writeLastPlace();
  return writeSpares() && program.ccall("web_is_backed_up", "boolean", [], []);
}

/** @param {Program} program */
export function listenForLeaving(program) {
  addEventListener("beforeunload", (event) => {
    if (!prepareToLeave(program)) {
      event.preventDefault();
      event.returnValue = true; // for browsers from before 2024
    }
  });
  addEventListener("pagehide", () => prepareToLeave(program));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      prepareToLeave(program);
    }
  });
}

/** @param {Place} place @returns {string | undefined} */
function backupIdOf(place) {
  const oldSlot = new URLSearchParams(place.view).get("backup");
  return oldSlot === null ? place.backup?.id : oldBackupId(place.tab, oldSlot);
}

/** Reads what is stored, while the program is still being loaded.
 * @param {Promise<Set<string>>} held @returns {Promise<boolean>} whether this tab holds its earlier backup again */
export async function openStorage(held) {
  const id = earlierPlace && backupIdOf(earlierPlace);
  const holdsOwn = id ? holdAgain(id) : false;
  await readEntries();
  await takeSpares();
  const openTabs = await held;
  await takeOldStorage((tab) => openTabs.has(tab) && tab !== earlierPlace?.tab);
  if (id && earlierPlace.text !== undefined) {
    const key = PLACE_PREFIX + earlierPlace.tab;
    await moveOldBackup(id, Date.now(), earlierPlace.text, { storage: sessionStorage, key, text: sessionStorage.getItem(key) ?? "" });
  }
  await readEntries();
  return holdsOwn;
}

/** @returns {import("./database.js").Entry | undefined} what holds the document that the tab showed before it was reloaded */
export function earlierBackup() {
  return earlierPlace ? entryNamed(backupIdOf(earlierPlace) ?? "") : undefined;
}

/** Has the program open the document that the tab showed before it was reloaded.
 * @param {Program} program @param {boolean} holdsOwn as openStorage gives it
 * @returns {{view: URLSearchParams | null, loss: string} | null} null if the page is opened afresh */
export function resumeDocument(program, holdsOwn) {
  if (!earlierPlace) {
    return null;
  }
  const view = new URLSearchParams(earlierPlace.view);
  const entry = earlierBackup();
  const bundled = view.get("bundled");
  if (entry) {
    program.ccall("web_restore", null, ["number"], [slotToResume(entry, holdsOwn)]);
    return { view, loss: entry.time < (earlierPlace.backup?.time ?? 0) ? LOST_EDITS : "" };
  }
  if (bundled) {
    program.ccall("web_open_bundled", null, ["string"], [bundled]);
  }
  return view.has("copy") ? { view: null, loss: LOST_DOCUMENT } : { view, loss: "" };
}
