// Gives the program the keys and the wheel, and has it act on each input at once. SDL's own handlers
// would lose keys on a Mac, on Android and on a Cyrillic layout, and take a pinch for the wheel.
import { IS_EMBEDDED } from "./address.js";
import { focusField } from "./typing.js";

/** SDL's name for a key, where the browser's differs by more than a prefix. */
const SDL_NAMES = new Map([["Enter", "Return"], ["BracketLeft", "["], ["BracketRight", "]"]]);
/** The `keyCode` of a key that an input method has taken. Safari gives no other sign of its last one. */
const INPUT_METHOD_KEY = 229;
/** How far one notch turns the wheel, for each `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** A pinch comes as Ctrl and the wheel, with a scale of exp(-deltaY / 100). A notch zooms by 1.25. */
const PINCH_NOTCH = 100 * Math.log(1.25);

let isButtonDown = false;

/** @param {string} name a `key` or a `code` @returns {string} */
function sdlName(name) {
  return SDL_NAMES.get(name) ?? name.replace(/^(Arrow|Key|Digit)/, "");
}

/** Each event says what is held, so a release that never arrives does no harm.
 * @param {Program} program @param {KeyboardEvent | MouseEvent} event */
function setModifiers(program, event) {
  const hasAlt = event.altKey || event.getModifierState("AltGraph");
  const hasCtrl = (event.ctrlKey || event.metaKey) && !hasAlt; // Windows may report AltGr as Ctrl and Alt
  program.ccall("web_set_modifiers", null, ["number", "number", "number"], [event.shiftKey, hasCtrl, hasAlt].map(Number));
}

/** @param {Program} program @param {KeyboardEvent} event */
function pressKey(program, event) {
  setModifiers(program, event);
  const names = [sdlName(event.key), sdlName(event.code)];
  const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
  if (!isComposing && program.ccall("web_wants_key", "boolean", ["string", "string"], names)) {
    event.preventDefault();
    program.ccall("web_press_key", null, ["string", "string", "number"], [...names, Number(event.repeat)]);
  }
}

/** @param {Program} program @param {KeyboardEvent} event */
function releaseKey(program, event) {
  setModifiers(program, event);
  program.ccall("web_release_key", null, ["string", "string"], [sdlName(event.key), sdlName(event.code)]);
}

/** @param {Program} program @param {WheelEvent} event */
function turnWheel(program, event) {
  event.preventDefault();
  setModifiers(program, event);
  const notch = NOTCH[event.deltaMode];
  // A pinch comes in small steps. A real wheel with Ctrl comes in large ones, and each is one notch.
  const up = event.ctrlKey ? Math.max(-1, Math.min(1, -event.deltaY / Math.min(notch, PINCH_NOTCH))) : -event.deltaY / notch;
  program.ccall("web_turn_wheel", null, ["number", "number"], [event.deltaX / notch, up]);
}

/** A dialog that opened under a pressed button would swallow its release. @param {() => void} action */
export function afterRelease(action) {
  if (isButtonDown) {
    addEventListener("mouseup", action, { once: true });
  } else {
    action();
  }
}

/** @param {Program} program @param {HTMLCanvasElement} canvas */
export function listenToInput(program, canvas) {
  // These listeners capture, so they come before SDL's.
  for (const type of ["keydown", "keypress", "keyup", "wheel"]) {
    addEventListener(type, (event) => event.stopPropagation(), true);
  }
  addEventListener("keydown", (event) => pressKey(program, event), true);
  addEventListener("keyup", (event) => releaseKey(program, event), true);
  addEventListener("wheel", (event) => turnWheel(program, event), { capture: true, passive: false });
    addEventListener("mousedown", (event) => setModifiers(program, event), true);
  if (IS_EMBEDDED) {
    addEventListener("mousedown", (event) => event.preventDefault(), true); // the focus stays in the deck
  }

  // These come after SDL's, which cancel the event. So it is for the page to move the focus.
  for (const type of ["mousedown", "mouseup", "touchend"]) {
    addEventListener(type, () => {
      isButtonDown = type === "mousedown";
      program.ccall("web_take_input", null, [], []);
      if (!focusField() && !IS_EMBEDDED) {
        canvas.focus({ preventScroll: true });
      }
    });
  }
}
