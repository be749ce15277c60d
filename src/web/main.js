// Starts the program, and gives it a frame whenever the browser draws one.
import { followPreferences, speak } from "./access.js";
import { IS_EMBEDDED, copyLink, followDocument, readAddress, unpackLink } from "./address.js";
import { BACKUP_FOLDER, backupHooks, markAsStudentsPage, watchBackups } from "./backups.js";
import { copyText, listenToClipboard } from "./clipboard.js";
import { droppedFiles } from "./drop.js";
import { WORK_FOLDER, download, fromBase64, gunzip, showMessage } from "./files.js";
import { afterRelease, listenToInput } from "./input.js";
import { heldNames, pause } from "./locks.js";
import { filesIn, openFiles } from "./open.js";
import { keep, keptValue, recall } from "./progress.js";
import { earlierBackup, followView, listenForLeaving, openStorage, resumeDocument } from "./reload.js";
import { endTyping, listenToField, showTyping } from "./typing.js";

/** The page as it was loaded, from which the program exports pages. */
const template = "<!doctype html>\n" + document.documentElement.outerHTML;
/** The page starts after this long, even if the database has not answered. */
const STORAGE_PATIENCE_MS = 20000;
const LINKED_SCENE = "linked-scene.json";
const DAMAGED_LINK = "This link is damaged: part of it may have been cut off. Ask for it again.";

/** @template {HTMLElement} T @param {string} id @param {new () => T} kind @returns {T} */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page lacks its ${id}`);
  }
  return found;
}

/** @param {string} text */
function showFailure(text) {
  element("status-text", HTMLElement).textContent = text;
  element("progress", HTMLElement).hidden = true;
  element("status", HTMLElement).hidden = false;
}

/** Settles once the program shows what it was asked for. @type {() => void} */
let noteFirstView = () => {};
const firstView = new Promise((resolve) => {
  noteFirstView = () => resolve(undefined);
});

/** Where a picture from the open picker is to go, as a PictureUse. */
let pickedUse = 0;

/** @param {() => Program} program @returns {PageHooks} */
function makeHooks(program) {
  return {
    fileWritten(path) {
      if (!path.startsWith(BACKUP_FOLDER + "/")) {
        download(program(), path);
      }
    },
    backups: backupHooks(program),
    showView(view) {
      followView(view);
      noteFirstView();
    },
    showPicture(memory, address, width, height) {
      const picture = new ImageData(new Uint8ClampedArray(memory, address, 4 * width * height), width, height);
      element("canvas", HTMLCanvasElement).getContext("2d", { alpha: false })?.putImageData(picture, 0, 0);
    },
    pickFile(use) {
      pickedUse = use;
      afterRelease(() => element("picker", HTMLInputElement).click());
    },
    copyText,
    keep: (key, text) => keep(program(), key, text),
    recall: (keyStart, path) => recall(program(), keyStart, path),
    openLink: (address) => afterRelease(() => void open(address, "_blank", "noopener")),
    writeTemplate: (path) => program().FS.writeFile(path, template),
    copyLink: (path, options, startsAfresh) => void copyLink(program(), path, options, startsAfresh),
    setFullscreen: (isOn) => void setFullscreen(program(), isOn),
    showState(slide, slideCount, version, message) {
      followDocument(slide, version);
      element("pager", HTMLElement).hidden = slideCount === 0 || IS_EMBEDDED;
      const spoken = element("message", HTMLElement);
      if (spoken.textContent !== message) {
        spoken.textContent = message;
      }
    },
    speak,
    showTyping,
    endTyping,
  };
}

/** @param {Program} program @param {boolean} isOn */
async function setFullscreen(program, isOn) {
  try {
    if (isOn !== (document.fullscreenElement !== null)) {
      await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    }
  } catch {
    program.ccall("web_note_fullscreen", null, ["number"], [0]);
    showMessage(program, "The browser does not let this page fill the screen.", false);
  }
}

/** @param {Program} program */
function listen(program) {
  listenToInput(program, element("canvas", HTMLCanvasElement));
  listenToField(program);
  listenToClipboard(program, (files) => void openFiles(program, filesIn(files), 0));
  followPreferences(program);
  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    void openFiles(program, filesIn(picker.files), pickedUse);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFiles(program, event.dataTransfer ? droppedFiles(event.dataTransfer) : [], 0);
  });
  element("canvas", HTMLElement).addEventListener("contextmenu", (event) => event.preventDefault());
  element("previous", HTMLElement).addEventListener("click", () => program.ccall("web_turn_page", null, ["number"], [-1]));
  element("next", HTMLElement).addEventListener("click", () => program.ccall("web_turn_page", null, ["number"], [1]));
  document.addEventListener("fullscreenchange", () => {
    program.ccall("web_note_fullscreen", null, ["number"], [Number(document.fullscreenElement !== null)]);
  });
  addEventListener("hashchange", () => void followAddress(program));
  // SDL looks at the size and the pixel density only when the window is resized.
  new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(element("canvas", HTMLElement));
  followDensity();
}

function followDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new UIEvent("resize"));
    followDensity();
  }, { once: true });
}

/** @param {Program} program @param {URLSearchParams} options */
function applyOptions(program, options) {
  /** @param {string} name @returns {number} */
  const number = (name) => Number(options.get(name)) || 0;
  const values = [number("slide"), number("step"), ...["present", "edit", "light"].map((name) => Number(options.has(name)))];
  program.ccall("web_show", null, ["number", "number", "number", "number", "number"], values);
}

/** Acts on an address that the user has changed. @param {Program} program */
async function followAddress(program) {
  const options = readAddress();
  const packed = options.get("scene");
  if (packed !== null && !await unpackLink(program, packed, LINKED_SCENE)) {
    showMessage(program, DAMAGED_LINK, true);
    return;
  }
  if (packed !== null) {
    program.ccall("web_open_link", null, ["string"], [LINKED_SCENE]);
  }
  applyOptions(program, options);
}

/** @returns {Promise<Program>} */
async function loadProgram() {
  const progress = element("progress", HTMLProgressElement);
  progress.value = 0.3;
  const wasmBinary = await gunzip(fromBase64(element("program", HTMLElement).textContent ?? ""), Infinity);
  progress.value = 0.6;
  let complaint = "";
  /** @type {Program} */
  const program = await createProgram({
    wasmBinary,
    canvas: element("canvas", HTMLCanvasElement),
    page: makeHooks(() => program),
    printErr: (/** @type {string} */ line) => {
      complaint = line;
    },
    quit: (/** @type {number} */ _, /** @type {unknown} */ reason) => {
      showFailure(`AoE Sandbox has stopped. ${complaint} Reload the page to go on.`);
      throw reason;
    },
  });
  progress.value = 0.9;
  return program;
}

/** @returns {string} the last part of the address, as a file may be named */
function pageName() {
  const last = location.pathname.split("/").at(-1) ?? "";
  const decoded = new URLSearchParams(`name=${last}`).get("name") ?? ""; // it never fails on a stray %
  return decoded.replaceAll("/", "-").slice(0, 60) || "index.html";
}

async function start() {
  const heldAtStart = heldNames();
  const storage = Promise.race([openStorage(heldAtStart), pause(STORAGE_PATIENCE_MS).then(() => false)]);
  const [program, holdsOwnBackup] = await Promise.all([loadProgram(), storage]);
  program.FS.mkdirTree(BACKUP_FOLDER);
  program.FS.mkdirTree(WORK_FOLDER);
  program.FS.chdir(WORK_FOLDER);

  // An exported page holds a line of options, and then its scene.
  const [ownOptions, ownScene] = (element("scene", HTMLElement).textContent ?? "").split("\n");
  const ownFile = `${WORK_FOLDER}/${pageName().replace(/\.html?$/i, "")}.json`;
  const isForStudents = new URLSearchParams(ownOptions).has("students");
  // Reading it may take seconds, and a backup would replace it. But a student can always go back to it.
  const opensOwn = ownScene && (isForStudents || IS_EMBEDDED || !earlierBackup());
  if (opensOwn) {
    program.FS.writeFile(ownFile, fromBase64(ownScene));
  }
  program.callMain(opensOwn ? [ownFile] : []);
  if (element("progress", HTMLElement).hidden) {
    return; // it has stopped, and said why
  }
  listen(program);
  // A canvas has no elements, so a script that drives the page asks where the controls are.
  Object.assign(window, { aoeControls: () => JSON.parse(program.ccall("web_controls", "string", [], [])) });
  program.ccall("web_name_tab", null, ["string"], [pageName()]);
  if (!ownScene && !location.hash && keptValue("toured") === undefined) {
    keep(program, "toured", "");
    program.ccall("web_offer_tour", null, [], []);
  }
  if (isForStudents) {
    markAsStudentsPage();
  }
  if (IS_EMBEDDED || isForStudents) {
    program.ccall("web_lock", null, ["number", "number"], [Number(IS_EMBEDDED), Number(isForStudents)]);
  }
  const resumed = IS_EMBEDDED ? null : resumeDocument(program, holdsOwnBackup);
  if (resumed?.view) {
    program.ccall("web_resume_student", null, ["string"], [resumed.view.get("student") ?? ""]);
    applyOptions(program, resumed.view);
  } else {
    applyOptions(program, new URLSearchParams(ownOptions));
    await followAddress(program);
  }

  const frame = () => {
    program.ccall("web_frame", null, [], []);
    setTimeout(() => program.ccall("web_measure", null, [], [])); // once the picture is on its way
    requestAnimationFrame(frame);
  };
  frame();
  addEventListener("error", (event) => showFailure(`AoE Sandbox has stopped: ${event.message}. Reload the page to go on.`));
  await firstView; // until then a talk may be in its editor, with the notes on screen
  element("status", HTMLElement).hidden = true;
  listenForLeaving(program);
  if (resumed?.loss) {
    showMessage(program, resumed.loss, true);
  }
  void watchBackups(program, heldAtStart);
}

start().catch((/** @type {unknown} */ error) => {
  showFailure(`AoE Sandbox cannot start: ${error}. It needs a browser from 2023 or later.`);
});
