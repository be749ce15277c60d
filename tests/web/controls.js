// Finds a control by the words on it, and a place on the map. `run` calls a function in the page, in any driver.
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 1000 * (process.env.AOE_PATIENCE ?? 60);

/** Runs in the page. It lets earlier input be drawn first, and gives areas in the page's own pixels. */
async function readScreen() {
  for (let left = 4; left > 0; left--) {
    await new Promise(requestAnimationFrame);
  }
  const canvas = document.getElementById("canvas");
  const box = canvas.getBoundingClientRect();
  const scale = box.width / canvas.width;
  const inPage = ([x, y, width, height]) => [box.x + x * scale, box.y + y * scale, width * scale, height * scale];
  const { controls, maps } = window.aoeControls();
  return { controls: controls.map(({ texts, area }) => ({ texts, area: inPage(area) })), maps: maps.map(inPage) };
}

/** Waits until `areasOf` finds exactly one area on the screen. */
async function onlyArea(run, what, areasOf) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const screen = await run(readScreen);
    const areas = areasOf(screen);
    if (areas.length === 1) {
      return areas[0];
    }
    if (Date.now() > deadline) {
      const names = screen.controls.map(({ texts }) => texts.join(" | ")).filter(Boolean);
      throw new Error(`gave up waiting for one ${what}, but there are ${areas.length} among:\n  ${names.join("\n  ")}`);
    }
    await pause(50);
  }
}

function placeIn([x, y, width, height], across, down) {
  return [Math.round(x + across * width), Math.round(y + down * height)];
}

/** The middle of the control that has this text on it. A pattern may stand for a long text. */
export async function placeOf(run, name) {
  const isName = (text) => name instanceof RegExp ? name.test(text) : text === name;
  const named = ({ controls }) => controls.filter(({ texts }) => texts.some(isName)).map(({ area }) => area);
  return placeIn(await onlyArea(run, `control named '${name}'`, named), 0.5, 0.5);
}

/** The middle of the one control that has no words on it. */
export async function placeOfEmptyField(run) {
  const wordless = ({ controls }) => controls.filter(({ texts }) => texts.join("") === "").map(({ area }) => area);
  return placeIn(await onlyArea(run, "control without words", wordless), 0.5, 0.5);
}

/** The first map, as [x, y, width, height]. */
export function mapArea(run) {
  return onlyArea(run, "map", ({ maps }) => maps.slice(0, 1));
}

/** The place at these shares of the first map's width and height. */
export async function placeOnMap(run, across, down) {
  return placeIn(await mapArea(run), across, down);
}
