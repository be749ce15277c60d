// Follows the user's device and preferences, and gives a screen reader the screen as live text.

/** The live regions, in the order of `speak`'s arguments. */
const SPOKEN_PARTS = ["title", "caption", "body", "figures", "narration", "question", "focus"];
/** A part that changes with every frame is written at most this often, in milliseconds. */
const SPEAKING_PAUSE = 700;

/** For each part that has just been written, the text that it is to have after the pause.
 * @type {Map<HTMLElement, string>} */
const waitingTexts = new Map();

/** @param {HTMLElement} region @param {string} text */
function writeRegion(region, text) {
  if (waitingTexts.has(region)) {
    waitingTexts.set(region, text);
  } else if (region.textContent !== text) {
    region.textContent = text;
    waitingTexts.set(region, text);
    setTimeout(() => {
      const latest = waitingTexts.get(region) ?? "";
      waitingTexts.delete(region);
      writeRegion(region, latest);
    }, SPEAKING_PAUSE);
  }
}

/** @param {...string} texts */
export function speak(...texts) {
  for (const [position, part] of SPOKEN_PARTS.entries()) {
    writeRegion(/** @type {HTMLElement} */ (document.getElementById(`spoken-${part}`)), texts[position]);
  }
}

/** @param {Program} program */
export function followPreferences(program) {
  for (const [query, receiver] of [["(pointer: coarse)", "web_note_touch"], ["(prefers-reduced-motion: reduce)", "web_reduce_motion"]]) {
    const media = matchMedia(query);
    const report = () => program.ccall(receiver, null, ["number"], [Number(media.matches)]);
    media.addEventListener("change", report);
    report();
  }
}
