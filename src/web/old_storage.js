// Brings along what release 1.2 stored: backups and progress in localStorage, and a tab's copy of
// its document in sessionStorage.
import { entryNamed, localItems, moveIn, writeEntry } from "./database.js";
import { writingOfProgress } from "./progress.js";

const OLD_WRITER = "localStorage";

/** @param {string} tab @param {string | number} slot @returns {string} */
export function oldBackupId(tab, slot) {
  return `old/${slot}@${tab}`;
}

/** A text that cannot be parsed is still offered, and then gets its error.
 * @param {string} id @param {number} time @param {string} text @param {import("./database.js").Spare} spare */
export function moveOldBackup(id, time, text, spare) {
  let note = {};
  try {
    const scene = JSON.parse(text);
    note = { ...scene.backup, title: scene.slides?.[0]?.title || scene.title };
  } catch {
    // It keeps the empty note.
  }
  return moveIn({ id, time, writer: OLD_WRITER, pictures: [], note }, text, spare);
}

/** Progress also stays where it is, since a homework that was exported with 1.2 still looks there.
 * @param {string} key @param {string} value */
async function copyOldProgress(key, value) {
  const known = entryNamed(`progress/${key}`);
  if (!known || (known.writer === OLD_WRITER && known.value !== value)) {
    await writeEntry(writingOfProgress(key, value, OLD_WRITER), (stored) => stored.writer === OLD_WRITER).catch(() => {});
  }
}

/** @param {(tab: string) => boolean} isOpen whether that tab of release 1.2 still uses its backups */
export async function takeOldStorage(isOpen) {
  await Promise.all(localItems().map((item) => {
    const backup = /^aoe-backup-(\d*)-?([^@]*)@?(.*)$/.exec(item.key);
    if (backup && !isOpen(backup[3])) {
      const [, time, slot, tab] = backup;
      return moveOldBackup(oldBackupId(tab || time, slot), Number(time), item.text, item);
    }
    const progress = /^aoe-(toured|practice\.txt|homework-.*)$/.exec(item.key);
    return progress && copyOldProgress(progress[1], item.text);
  }));
}
