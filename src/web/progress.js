// Small texts that outlast the page: a student's progress, and whether the tour has been offered.
import { WRITER, entryNamed, writeEntry, writeSpares } from "./database.js";
import { showMessage } from "./files.js";

const NOT_KEPT = "The browser has no room to keep your progress. Save the hand-in before you leave.";

/** @param {string} key @returns {string | undefined} */
export function keptValue(key) {
  return entryNamed(`progress/${key}`)?.value;
}

/** @param {string} key @param {string} value @param {string} writer @returns {import("./database.js").Writing} */
export function writingOfProgress(key, value, writer) {
  const id = `progress/${key}`;
  const time = Math.max(Date.now(), (entryNamed(id)?.time ?? 0) + 1);
  return { entry: { id, time, writer, pictures: [], value }, text: new Uint8Array() };
}

/** @param {Program} program @param {string} key @param {string} value */
export function keep(program, key, value) {
  writeEntry(writingOfProgress(key, value, WRITER), () => true).catch(() => {
    if (!writeSpares()) {
      showMessage(program, NOT_KEPT, true);
    }
  });
}

/** Writes what was kept into a file. @param {Program} program @param {string} key @param {string} path @returns {boolean} */
export function recall(program, key, path) {
  const value = keptValue(key);
  program.FS.writeFile(path, value ?? "");
  return value !== undefined;
}
