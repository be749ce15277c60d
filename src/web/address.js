// The part of the address after the #: the slide, or a whole small scene.
import { fromBase64, gunzip, showMessage } from "./files.js";

const MAX_LINK_LENGTH = 16000;
const MAX_LINKED_BYTES = 16 << 20;

/** @returns {URLSearchParams} */
export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

/** The page is one slide in a frame of another. It then keeps its address, and leaves the keys alone. */
export const IS_EMBEDDED = readAddress().has("embed");

/** @param {string} options @returns {string} the whole address */
function addressWith(options) {
  return location.href.split("#")[0] + (options ? "#" + options : "");
}

/** @param {string} options @returns {string} the whole address */
function writeAddress(options) {
  const address = addressWith(options);
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Some browsers allow only so many changes a minute, and a framed page may be allowed none.
  }
  return address;
}

/** The version of the document as it was last shown, and that which the address stands for. 0 until it is known. */
let shownVersion = 0;
let linkedVersion = 0;
let shownSlide = 0;

/** Keeps the address true: it follows the slide, and drops a scene that is no longer the one on screen.
 * @param {number} slide from 1, or 0 for none @param {number} version 0 while an address is being opened */
export function followDocument(slide, version) {
  linkedVersion = version === 0 ? 0 : linkedVersion || version;
  const isOutdated = version !== linkedVersion && readAddress().has("scene");
  if (!IS_EMBEDDED && (slide !== shownSlide || isOutdated)) {
    writeAddress(slide > 0 ? `slide=${slide}` : "");
  }
  shownSlide = slide;
  shownVersion = version;
}

/** Unpacks the scene in the address into a file.
 * @param {Program} program @param {string} packed @param {string} path @returns {Promise<boolean>} whether it is whole */
export async function unpackLink(program, packed, path) {
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    program.FS.writeFile(path, await gunzip(bytes, MAX_LINKED_BYTES));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} options @returns {string} the HTML of a frame that shows this page */
function embedCode(options) {
  const frame = Object.assign(document.createElement("iframe"), { src: addressWith(options), width: "960", height: "540", title: "AoE Sandbox" });
  frame.setAttribute("style", "border: 0");
  return frame.outerHTML;
}

/** @param {Uint8Array<ArrayBuffer>} scene @param {string} options @returns {Promise<string | null>} null if it is too long */
async function makeLink(scene, options) {
  const stream = new Blob([scene]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length * 4 / 3 > MAX_LINK_LENGTH) {
    return null;
  }
  const packed = btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return (options.startsWith("embed") ? embedCode : writeAddress)(`${options}scene=${packed}`);
}

/** Safari copies only during the user's click, so the clipboard is given a promise of the link.
 * @param {Program} program @param {string} path of a scene, or empty for the page's own
 * @param {string} options for the rest of the address; if they start with "embed", a frame's HTML is copied
 * @param {boolean} startsAfresh whether the scene lacks where its crowd has moved to */
export async function copyLink(program, path, options, startsAfresh) {
  linkedVersion = shownVersion;
  const isFrame = options.startsWith("embed");
  const link = path ? makeLink(program.FS.readFile(path), options) : Promise.resolve(embedCode(options));
  const content = link.then((text) => text === null ? Promise.reject(new Error("too long")) : new Blob([text], { type: "text/plain" }));
  content.catch(() => {}); // it is reported below
  let outcome = isFrame ? "The code is copied. Paste it into your deck or your course page." : "The link is copied.";
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
  } catch {
    outcome = window === top ? "The link is in the address bar: copy it from there." : "This frame may not copy. Open the page in a tab of its own.";
    if (isFrame) {
      outcome = "The browser does not let this page copy. Give an iframe this page's address, with #embed&slide= and the slide's number.";
    }
  }
  const caveat = location.protocol === "file:" ? " It names a file on this computer: put the page on a web site to share links." : "";
  if (startsAfresh) {
    outcome += " Its crowd starts again from its seed: where everyone is now does not fit into a link.";
  }
  if (await link === null) {
    showMessage(program, "This scene is too large for a link. Export it as a web page instead.", true);
  } else {
    showMessage(program, outcome + caveat, false);
  }
}
