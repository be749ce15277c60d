// Puts the files that the user gives where a map looks for them.
//
// A map names its parts by paths, and a browser gives a file only its name, unless a whole folder
// was dropped. Where two of the missing parts have that name, the user is asked.

/** `path` is the file's name, after its folders if those are known. @typedef {{file: File, path: string}} GivenFile */

/** The endings of all that a map can refer to. */
export const PART_ENDING = /\.(tsx|tsj|tx|tj|json|xml|ldtkl|png|jpe?g|ase|aseprite)$/i;
const TEXT_ENDING = /\.(tsx|tsj|tx|tj|json|xml)$/i; // an LDtk project itself names all that its levels use

/** The part that the user was last asked for. */
let askedPath = "";

/** @param {string} path @returns {string} */
export function nameIn(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {string} from a file @param {string} source as that names another @returns {string} */
function pathBeside(from, source) {
  const steps = source.startsWith("/") ? [""] : from.split("/").slice(0, -1);
  for (const step of source.split("/")) {
    if (step === ".." && steps.length > 1) {
      steps.pop();
    } else if (!["", ".", ".."].includes(step)) {
      steps.push(step);
    }
  }
  return steps.join("/");
}

/** @param {string} text of a map or a part, in XML or JSON @returns {string[]} */
function sourcesIn(text) {
  const named = text.matchAll(/(?:source|template|image|relPath)"?\s*[=:]\s*("(?:[^"\\]|\\.){1,1000}"|'[^']{1,1000}')/gi);
  return [...named].map(([all, quoted]) => {
    const isXml = /^[^:]*=/.test(all);
    const source = isXml ? new DOMParser().parseFromString(`<a b=${quoted}/>`, "text/xml").documentElement.getAttribute("b") : jsonText(quoted);
    return (source ?? "").replaceAll("\\", "/");
  }).filter((source) => PART_ENDING.test(source));
}

/** @param {string} quoted @returns {string} */
function jsonText(quoted) {
  try {
    return JSON.parse(quoted);
  } catch {
    return "";
  }
}

/** @param {Uint8Array} bytes @returns {string} */
export function textOf(bytes) {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

/** @param {Program} program @param {string} map @returns {string[]} the paths that it and its parts name, and that have no file */
function missingParts(program, map) {
  const paths = new Set([map]);
  for (const path of paths) {
    if ((path === map || TEXT_ENDING.test(path)) && program.FS.analyzePath(path).exists) {
      sourcesIn(textOf(program.FS.readFile(path))).forEach((source) => paths.add(pathBeside(path, source)));
    }
  }
  return [...paths].filter((path) => !program.FS.analyzePath(path).exists);
}

/** @param {GivenFile} given @param {string} path
 * @returns {number} how many of their last names agree; 0 if the file is known to be another */
function likeness(given, path) {
  const [own, other] = [given.path, path].map((whole) => whole.toLowerCase().split("/").reverse());
  const count = own.findIndex((name, at) => name !== other[at]);
  if (count < 0) {
    return own.length;
  }
  return count > 1 ? count : 0;
}

/** @template T @param {T[]} candidates @param {(candidate: T) => number} score @returns {T[]} */
function bestOf(candidates, score) {
  const best = Math.max(1, ...candidates.map(score));
  return candidates.filter((candidate) => score(candidate) === best);
}

/** @param {Program} program @param {string} path @param {Uint8Array} bytes */
export function writeWithFolders(program, path, bytes) {
  program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  program.FS.writeFile(path, bytes);
}

/** @param {GivenFile[]} files @param {string[]} missing @returns {[GivenFile, string][]} the pairs that leave no doubt */
function certainPairs(files, missing) {
  return files.flatMap((given) => {
    const fitting = bestOf(missing, (path) => likeness(given, path));
    const [path, ...others] = fitting.includes(askedPath) ? [askedPath] : fitting;
    const rivals = path ? bestOf(files, (other) => likeness(other, path)) : [];
    return others.length === 0 && rivals.length === 1 && rivals[0] === given ? [/** @type {[GivenFile, string]} */ ([given, path])] : [];
  });
}

/** @param {string} map @param {string} path @returns {string} as the map would name it */
function shownPath(map, path) {
  const [from, to] = [map.split("/").slice(0, -1), path.split("/")];
  const shared = from.findIndex((name, at) => name !== to[at]);
  return shared < 0 ? to.slice(from.length).join("/") : "../".repeat(from.length - shared) + to.slice(shared).join("/");
}

/** @param {Program} program @param {string} map which may itself be missing @param {GivenFile[]} files
 * @returns {Promise<{used: GivenFile[], question: string}>} */
export async function supplyParts(program, map, files) {
  /** @type {GivenFile[]} */
  const used = [];
  for (;;) {
    const missing = missingParts(program, map);
    const left = files.filter((given) => !used.includes(given));
    const pairs = certainPairs(left, missing);
    for (const [given, path] of pairs) {
      writeWithFolders(program, path, new Uint8Array(await given.file.arrayBuffer()));
      used.push(given);
    }
    if (pairs.length > 0) {
      continue;
    }
    const unclear = missing.find((path) => left.some((given) => likeness(given, path) > 0));
    if (unclear === undefined) {
      return { used, question: "" };
    }
    askedPath = unclear;
    return { used, question: `Several files are named ${nameIn(unclear)}. Drop the one that is '${shownPath(map, unclear)}' now, or drop the map's whole folder.` };
  }
}
