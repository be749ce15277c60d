// The files of a drop, which may hold folders.
//
// Chromium cannot list a folder's entries for a page that was opened from a file, but it gives
// handles. The other engines have only entries.
import { PART_ENDING } from "./map_parts.js";
import { filesIn } from "./open.js";

const MAX_FOLDER_ENTRIES = 20000;
const DOCUMENT_ENDING = /\.(tmx|tmj|ldtk|csv|tsv|handin)$/i;

/** A file can be `read`, and a folder can be `list`ed.
 * @typedef {{path: string, read?: () => Promise<File>, list?: () => AsyncIterable<Dropped>}} Dropped */

/** @param {FileSystemHandle} handle @param {string} path @returns {Dropped} */
function ofHandle(handle, path) {
  if (handle.kind === "file") {
    return { path, read: () => /** @type {FileSystemFileHandle} */ (handle).getFile() };
  }
  return {
    path,
    async *list() {
      for await (const child of /** @type {FileSystemDirectoryHandle} */ (handle).values()) {
        yield ofHandle(child, `${path}/${child.name}`);
      }
    },
  };
}

/** @param {FileSystemEntry} entry @returns {Dropped} */
function ofEntry(entry) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    return { path, read: () => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)) };
  }
  return {
    path,
    async *list() {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      /** @type {FileSystemEntry[]} */
      let children;
      do {
        children = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        yield* children.map(ofEntry);
      } while (children.length > 0);
    },
  };
}

/** Call it during the event. Of a folder it takes only the files that the program has a use for.
 * @param {DataTransfer} drop @returns {Promise<import("./map_parts.js").GivenFile[]>} */
export async function droppedFiles(drop) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) {
    return filesIn(drop.files);
  }
  const handles = (await Promise.all([...drop.items].map((item) => item.getAsFileSystemHandle?.()))).flatMap((handle) => handle ?? []);
  const found = handles.length > 0 ? handles.map((handle) => ofHandle(handle, handle.name)) : entries.map(ofEntry);
  const files = [];
  for (const { path, read, list } of found) {
    for await (const child of list?.() ?? []) {
      if (found.length >= MAX_FOLDER_ENTRIES) {
        throw new Error("That folder holds more than the limit of 20,000 files.");
      }
      if (!child.path.slice(path.length).startsWith("/.")) {
        found.push(child);
      }
    }
    if (read && (PART_ENDING.test(path) || DOCUMENT_ENDING.test(path))) {
      files.push({ file: await read(), path });
    }
  }
  return files;
}
