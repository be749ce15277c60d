// Chromium, with the built page and the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { placeOf, placeOnMap } from "./controls.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(ROOT, "build/aoe.html");
export const FOLDER = mkdtempSync(join(tmpdir(), "aoe-page-"));
export const HIT = [0xff, 0x6b, 0x5e];
export const EMPTY_BODY = /^Click to add text/;
export const MESSAGE = [20, 805, 1400, 45];

export function aoe(...words) {
  return execFileSync(process.env.AOE ?? join(ROOT, "build/aoe"), words, { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens the page. `complaints` collects console errors and requests to any server. */
export async function open(browser, { file = PAGE, hash = "", prepare = () => {}, ...settings } = {}) {
  const context = await browser.newContext({ viewport: { width: 1600, height: 900 }, ...settings });
  const page = await context.newPage();
  page.setDefaultTimeout(1000 * (process.env.AOE_PATIENCE ?? 60));
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || complaints.push(request.url()));
  await page.addInitScript(prepare);
  await page.goto(pathToFileURL(file).href + hash);
  await page.waitForSelector("#status", { state: "hidden" });
  const close = async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  };
  return { page, close };
}

export function titled(page, text) {
  return page.waitForFunction((wanted) => document.title.includes(wanted), text);
}

export function frames(page, count = 4) {
  return page.evaluate(async (left) => {
    while (left-- > 0) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

/** The `run` of controls.js, for a page or a frame. */
export function runIn(page) {
  return (work) => page.evaluate(work);
}

export function onMap(page, across, down) {
  return placeOnMap(runIn(page), across, down);
}

export async function click(page, name) {
  await page.mouse.click(...await placeOf(runIn(page), name));
  await frames(page);
}

export async function tap(page, name) {
  await page.touchscreen.tap(...await placeOf(runIn(page), name));
  await frames(page);
}

export async function clickMap(page, across, down) {
  await page.mouse.click(...await onMap(page, across, down));
  await frames(page);
}

/** The square about a place, as `shows` takes it where a canvas pixel is one of the page's. */
export function around([x, y], reach) {
  return [x - reach, y - reach, 2 * reach, 2 * reach];
}

/** Waits until an area, in canvas pixels, holds at least so many pixels of a colour. */
export function shows(page, colour, area, least) {
  return page.waitForFunction(([wanted, box, count]) => {
    const pixels = new Uint32Array(document.getElementById("canvas").getContext("2d").getImageData(...box).data.buffer);
    const value = new Uint32Array(new Uint8Array([...wanted, 255]).buffer)[0];
    return pixels.filter((pixel) => pixel === value).length >= count;
  }, [colour, area, least], { polling: 100 });
}

export async function choose(page, entry) {
  await click(page, "File");
  await click(page, entry);
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(FOLDER, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export function pageOf(name, scene) {
  writeFileSync(join(FOLDER, `${name}.json`), JSON.stringify({ format: 1, ...scene }));
  aoe("render", join(FOLDER, `${name}.json`), "-o", join(FOLDER, `${name}.html`));
  return join(FOLDER, `${name}.html`);
}

/** Waits for a message that holds the text, and returns all of it. */
export async function says(page, text) {
  return (await page.waitForFunction((wanted) => {
    const message = document.getElementById("message").textContent;
    return message.includes(wanted) && message;
  }, text)).jsonValue();
}

/** Waits until a screen reader has been given the text in that part of the page, and returns all of it. */
export async function spoken(page, part, text) {
  const found = await page.waitForFunction(([id, wanted]) => {
    const words = document.getElementById(id).textContent;
    return words.includes(wanted) && words;
  }, [`spoken-${part}`, text]);
  return found.jsonValue();
}
