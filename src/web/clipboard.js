// Copies and pastes slides. A page may use the clipboard without asking only in these events.

const PASTED = "/tmp/pasted.json";

/** The copy or cut event that is being handled. @type {ClipboardEvent | null} */
let copying = null;

/** @param {string} text @returns {boolean} whether it is on the clipboard */
export function copyText(text) {
  copying?.clipboardData?.setData("text/plain", text);
  copying?.preventDefault();
  return copying !== null;
}

/** While a text is typed, these events are the hidden field's.
 * @param {Program} program @param {(files: FileList | undefined) => void} takeFiles */
export function listenToClipboard(program, takeFiles) {
  /** @returns {boolean} */
  const isTyping = () => document.activeElement instanceof HTMLTextAreaElement;
  for (const type of /** @type {const} */ (["copy", "cut"])) {
    document.addEventListener(type, (event) => {
      if (!isTyping()) {
        copying = event;
        program.ccall("web_copy_slide", null, ["number"], [Number(type === "cut")]);
        copying = null;
      }
    });
  }
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text === "") {
      takeFiles(event.clipboardData?.files);
    } else if (!isTyping()) {
      program.FS.writeFile(PASTED, text);
      program.ccall("web_paste_slides", null, ["string"], [PASTED]);
    }
  });
}
