// Opens the files from a picker or a drop. A map may come with its parts and images, in any order.
import { newId } from "./database.js";
import { fromBase64, showMessage } from "./files.js";
import { nameIn, supplyParts, textOf, writeWithFolders } from "./map_parts.js";

const MAX_FILE_BYTES = 256 << 20;
/** Each document gets a folder so deep that no path which it names leads into another's. */
const DEPTH = "/-".repeat(12);

/** What a file is to the program, best to open first. A part is a tileset, a template or LDtk's level. */
const KINDS = /** @type {const} */ (["map", "scene", "unknown", "part", "picture"]);
/** @typedef {import("./map_parts.js").GivenFile} GivenFile */
/** @typedef {GivenFile & {kind: typeof KINDS[number]}} KnownFile */

/** Parts and pictures that have come before their document. @type {KnownFile[]} */
let looseFiles = [];

/** Tiled may give any of its files the ending .json or .xml, so the text decides.
 * @param {File} file @returns {Promise<KnownFile["kind"]>} */
async function kindOf(file) {
  if (file.type.startsWith("image/") || /\.(png|jpe?g)$/i.test(file.name)) {
    return "picture";
  }
  if (/\.(tsx|tsj|tx|tj|ldtkl|ase|aseprite)$/i.test(file.name)) {
    return "part";
  }
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  if (/\.(csv|tsv|html?)$/i.test(file.name) || /"format"\s*:\s*\d/.test(text)) {
    return "scene";
  }
  if (/\.(tmx|tmj|ldtk)$/i.test(file.name) || /<map\s|"layers"\s*:/.test(text)) {
    return "map";
  }
  return /<tileset\s|<template>|"(tilewidth|object)"\s*:/.test(text) ? "part" : "unknown";
}

/** @param {string} html of an exported page @returns {Uint8Array} */
function sceneInPage(html) {
  const page = new DOMParser().parseFromString(html, "text/html"); // it runs no script, and loads nothing
  const scene = page.getElementById("scene")?.textContent?.split("\n")[1];
  if (!scene) {
    throw new Error("this web page holds no scene");
  }
  return fromBase64(scene);
}

/** Errors name the file. @template T @param {File} file @param {() => Promise<T>} work @returns {Promise<T>} */
async function withFile(file, work) {
  try {
    if (file.size > MAX_FILE_BYTES) {
      throw new Error("it is larger than the limit of 256 MB");
    }
    return await work();
  } catch (error) {
    throw new Error(`${file.name}: ${error instanceof Error ? error.message : "it cannot be read"}`, { cause: error });
  }
}

/** @param {Program} program @param {string} folder @param {GivenFile} given @returns {Promise<string>} its path */
function copyToDisk(program, folder, { file, path }) {
  return withFile(file, async () => {
    const copy = `${folder}/${path.replace(/\.html?$/i, ".json")}`;
    const isPage = nameIn(copy) !== file.name;
    writeWithFolders(program, copy, isPage ? sceneInPage(await file.text()) : new Uint8Array(await file.arrayBuffer()));
    return copy;
  });
}

/** Says it after whatever the program has to say. @param {Program} program @param {string} question */
async function askAfterOpening(program, question) {
  while (question && program.ccall("web_is_opening", "boolean", [], [])) {
    await new Promise(requestAnimationFrame);
  }
  if (question) {
    showMessage(program, question, true);
  }
}

/** The program opens one of the paths, or places each picture, and names the rest.
 * @param {Program} program @param {string[]} paths @param {number} use */
function giveFiles(program, paths, use) {
  for (const path of paths) {
    program.ccall("web_give_file", null, ["string", "number"], [path, use]);
  }
}

/** @param {KnownFile[]} files @returns {KnownFile[]} those, and the loose ones of other names */
function withLooseFiles(files) {
  return [...files, ...looseFiles.filter((loose) => !files.some((given) => given.file.name === loose.file.name))];
}

/** @param {Program} program @param {string} folder @param {KnownFile[]} files sorted, with a document first */
async function openDocument(program, folder, [first, ...others]) {
  const path = await copyToDisk(program, folder, first);
  const candidates = withLooseFiles(others);
  looseFiles = [];
  const { used, question } = first.kind === "map" ? await supplyParts(program, path, candidates) : { used: [], question: "" };
  if (first.kind !== "map") {
    for (const picture of candidates.filter(({ kind }) => kind === "picture")) {
      await copyToDisk(program, folder, picture); // a talk may name it
    }
  }
  const rest = others.filter((given) => !used.includes(given) && (first.kind !== "map" || given.kind === "map" || given.kind === "scene"));
  const paths = [path];
  for (const given of rest) {
    paths.push(await copyToDisk(program, folder, given));
  }
  giveFiles(program, paths, 0);
  await askAfterOpening(program, question);
}

/** @param {Program} program @param {KnownFile[]} files @returns {Promise<boolean>} whether the last map has wanted any */
async function completeMap(program, files) {
  const map = program.ccall("web_file_lacking_parts", "string", [], []);
  const isAskedFor = map !== "" && !program.FS.analyzePath(map).exists && files[0].file.name === nameIn(map);
  if (map === "" || (!isAskedFor && ["map", "scene"].includes(files[0].kind))) {
    return false;
  }
  const { used, question } = await supplyParts(program, map, files);
  if (used.length > 0) {
    showMessage(program, `The map now has ${used.map(({ file }) => file.name).join(", ")}.`, false);
    program.ccall("web_take_supplied_parts", null, [], []);
  }
  await askAfterOpening(program, question);
  return used.length > 0 || question !== "";
}

/** @param {Program} program @param {GivenFile[]} given @param {number} use */
async function takeFiles(program, given, use) {
  const files = await Promise.all(given.map(async (one) => ({ ...one, kind: await withFile(one.file, () => kindOf(one.file)) })));
  files.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  if (files.length === 0 || (use === 0 && await completeMap(program, files))) {
    return;
  }
  const folder = `/given/${newId()}${DEPTH}`;
  if (files[0].kind !== "part" && files[0].kind !== "picture") {
    await openDocument(program, folder, files);
    return;
  }
  looseFiles = withLooseFiles(files);
  if (files[0].kind === "part") {
    showMessage(program, `${files[0].file.name} is part of a map. Now open the map.`, false);
  } else {
    giveFiles(program, await Promise.all(files.map((picture, at) => copyToDisk(program, `${folder}/${at}`, picture))), use);
  }
}

/** @param {Program} program @param {GivenFile[] | Promise<GivenFile[]>} given @param {number} use of a picture, as a PictureUse */
export async function openFiles(program, given, use) {
  try {
    await takeFiles(program, await given, use);
  } catch (error) {
    showMessage(program, error instanceof Error ? error.message : "The files cannot be read.", true);
  }
}

/** @param {FileList | null | undefined} list @returns {GivenFile[]} */
export function filesIn(list) {
  return [...list ?? []].map((file) => ({ file, path: file.name }));
}
