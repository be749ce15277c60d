// The events of other systems' keyboards and trackpads, replayed in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { EMPTY_BODY, click, clickMap, downloaded, frames, launch, onMap, open, pageOf, says, tap, titled } from "./browser.js";

const [ALT, CTRL, CMD, SHIFT] = [1, 2, 4, 8];
const TALK = pageOf("typed", { slides: [{ view: "text", title: "Title" }] });
const CONE = pageOf("cone", { generator: { count: 50 }, casts: ["cone:500,500,300,0,60"] });
const browser = await launch();
after(() => browser.close());

/** Opens the page. `down` presses a key and sends no release. */
async function openToReplay(settings) {
  const { page, close } = await open(browser, settings);
  const session = await page.context().newCDPSession(page);
  const down = (key, code, windowsVirtualKeyCode, modifiers = 0, more = {}) => {
    return session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, windowsVirtualKeyCode, modifiers, ...more });
  };
  const saved = async (save = () => page.keyboard.press("Control+s")) => JSON.parse(readFileSync(await downloaded(page, save)));
  return { page, close, session, down, saved };
}

async function beginTyping(page) {
  await page.keyboard.press("Escape");
  await click(page, EMPTY_BODY);
  await page.waitForFunction(() => document.activeElement.id === "typing");
}

test("a Mac sends no release while Cmd is held", async () => {
  const { page, close, down, saved } = await openToReplay();
  const first = await page.title();
  await page.keyboard.press("d");
  await page.keyboard.press("2");
  await titled(page, "Grid");
  await down("Meta", "MetaLeft", 91, CMD);
  await down("z", "KeyZ", 90, CMD);
  await down("z", "KeyZ", 90, CMD);
  await titled(page, first);
  assert.deepEqual(await saved(() => down("s", "KeyS", 83, CMD)), await saved(() => down("s", "KeyS", 83, CMD)));
  await down("d", "KeyD", 68); // as after Cmd+Tab, when the release of Cmd has gone elsewhere
  await titled(page, "sparse");
  await close();
});

test("a Mac's Option key types signs, and its dead keys accents", async () => {
  const { page, close, session, down, saved } = await openToReplay({ file: TALK });
  await beginTyping(page);
  await down("[", "Digit5", 53, ALT, { text: "[" });
  await down("Dead", "KeyE", 229, ALT);
  await session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await frames(page);
  await session.send("Input.insertText", { text: "é" });
  await down("Enter", "Enter", 229); // Safari sends the key that ends a composition after that has ended
  assert.deepEqual((await saved()).slides[0].body, ["[é"]);
  await close();
});

test("a Mac's Shift and wheel come sideways, and its pinch as Ctrl and the wheel", async () => {
  const { page, close, session, saved } = await openToReplay({ file: CONE });
  await clickMap(page, 0.34, 0.46);
  const [x, y] = await onMap(page, 0.34, 0.46);
  const turn = async (deltaX, deltaY, modifiers) => {
    await session.send("Input.dispatchMouseEvent", { type: "mouseWheel", x, y, deltaX, deltaY, modifiers });
    await frames(page);
    return saved();
  };
  const before = await saved();
  assert.notDeepEqual((await turn(0, -100, SHIFT)).casts, before.casts);
  assert.deepEqual((await turn(100, 0, SHIFT)).casts, before.casts);
  const pinched = await turn(0, -100 * Math.log(1.1), CTRL);
  assert.deepEqual(pinched.casts, before.casts);
  assert.equal(pinched.camera.zoom.toFixed(2), "1.10");
  await close();
});

test("Android's keys have no code, and its keyboard edits whole words", async () => {
  const { page, close, session, down, saved } = await openToReplay({ file: TALK });
  const compose = async (text, more = {}) => {
    await down("Unidentified", "", 229);
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length, ...more });
    await frames(page, 2);
  };
  await beginTyping(page);
  await page.keyboard.insertText("- ");
  for (const word of ["t", "te", "teh"]) {
    await compose(word);
  }
  await session.send("Input.insertText", { text: "the" });
  await down("Enter", "", 13);
  await page.keyboard.insertText("gridxy");
  await down("Backspace", "", 8);
  await down("Unidentified", "", 229, 0, { commands: ["deleteBackward"] });
  await compose("grids", { replacementStart: 8, replacementEnd: 12 });
  await session.send("Input.insertText", { text: "grids" });
  await down("Unidentified", "", 229, 0, { commands: ["insertLineBreak"] });
  await page.keyboard.insertText("b");
  await page.evaluate(() => { // a swipe along the space bar
    document.addEventListener("selectionchange", () => window.hasSwiped = true);
    document.getElementById("typing").setSelectionRange(4, 4);
  });
  await page.waitForFunction(() => window.hasSwiped);
  await down("Backspace", "", 8);
  assert.deepEqual((await saved()).slides[0].body, ["- te", "- grids", "- b"]);
  await close();
});

test("a tap on a text moves the focus during its own event, as iOS demands", async () => {
  const { page, close } = await open(browser, { file: TALK, hasTouch: true });
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    const field = document.getElementById("typing");
    window.causes = [];
    field.focus = (options) => {
      window.causes.push(window.event?.type);
      HTMLElement.prototype.focus.call(field, options);
    };
  });
  await tap(page, EMPTY_BODY);
  await page.waitForFunction(() => document.activeElement.id === "typing");
  await frames(page);
  assert.deepEqual(new Set(await page.evaluate(() => window.causes)), new Set(["touchend"]));
  await close();
});

test("a Cyrillic layout has the letter keys and the shortcuts", async () => {
  const { page, close, down, saved } = await openToReplay();
  await down("в", "KeyD", 68, 0, { text: "в" });
  await titled(page, "sparse");
  await down("я", "KeyZ", 90, CTRL);
  await titled(page, "clustered");
  assert.equal((await saved(() => down("ы", "KeyS", 83, CTRL))).format, 1);
  await close();
});

test("a Cyrillic layout types, and selects with its shortcut", async () => {
  const { page, close, down, saved } = await openToReplay({ file: TALK });
  await beginTyping(page);
  await down("в", "KeyD", 68, 0, { text: "в" });
  await down("ф", "KeyA", 65, CTRL);
  await down("д", "KeyL", 76, 0, { text: "д" });
  await down("а", "KeyF", 70, 0, { text: "а" });
  assert.deepEqual((await saved()).slides[0].body, ["да"]);
  await close();
});

test("a paste that does not fit leaves the text as it was", async () => {
  const { page, close, saved } = await openToReplay({ file: TALK });
  await beginTyping(page);
  await page.keyboard.insertText("a");
  await page.keyboard.insertText("Ω".repeat(50000));
  await says(page, "does not fit");
  await page.keyboard.type("b");
  assert.deepEqual((await saved()).slides[0].body, ["ab"]);
  await close();
});
