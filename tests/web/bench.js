// How soon the page shows its first picture, its frames against the native program's, and what photos cost it.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FOLDER, aoe, frames, launch, open, pageOf, titled } from "./browser.js";
import { makePhoto, readStore } from "./stored.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page, before its own script. */
function timeFrames() {
  const request = window.requestAnimationFrame;
  window.spent = [];
  window.requestAnimationFrame = (draw) => request((time) => {
    const start = performance.now();
    draw(time);
    if (draw.name === "frame") {
      window.firstPicture ??= start;
      window.spent.push(performance.now() - start);
    }
  });
}

/** Runs in the page. Notes the longest time that a timer has had to wait for other work. */
function timePauses() {
  let last = performance.now();
  window.longestPause = 0;
  setInterval(() => {
    window.longestPause = Math.max(window.longestPause, performance.now() - last);
    last = performance.now();
  }, 1);
}

/** Opens a talk with 20 photos, whose first backup has to store them all. Then edits it, and reloads. */
async function timePhotos(browser) {
  const { page, close } = await open(browser, { file: pageOf("plain", {}), prepare: timeFrames });
  const photos = [];
  for (let number = 0; number < 20; number++) {
    photos.push(await makePhoto(page, number));
  }
  const file = pageOf("photos", { format: 2, slides: photos.map((_, number) => ({ title: `Photo ${number}`, body: `![](photo-${number}.jpg)` })) });
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector("#status", { state: "hidden" });
  await page.keyboard.press("Escape");
  await page.waitForTimeout(10000); // for the thumbnails
  await page.keyboard.press("d");
  await frames(page, 2); // the edit's own, half a second before its backup
  await page.evaluate(timePauses);
  while ((await page.evaluate(readStore)).pictures.length < photos.length) {
    await page.waitForTimeout(500);
  }
  const pauseMs = await page.evaluate(() => window.longestPause);
  const reloads = [];
  for (let run = 0; run < 5; run++) {
    await page.reload();
    reloads.push(await (await page.waitForFunction(() => document.getElementById("status").hidden && performance.now())).jsonValue());
    await titled(page, "clustered");
  }
  await close();
  return { photo_mb: median(photos.map((path) => statSync(path).size)) / 1e6, longest_pause_ms: pauseMs, reload_ms: median(reloads) };
}

/** Plays the horde with the grid, and gives the median of the rates that its screen shows. */
async function timeHorde(browser) {
  const file = pageOf("horde", { mode: "horde", generator: { count: 5000 }, detector: "grid", options: { prune: true }, structure: false, caption: "{fps}" });
  const { page, close } = await open(browser, { file, viewport: { width: 1920, height: 1080 }, prepare: timeFrames });
  const rates = [];
  for (let second = 0; second < 15; second++) {
    await page.waitForTimeout(1000);
    rates.push(Number(await page.textContent("#spoken-caption")) || 0);
  }
  const frameMs = median(await page.evaluate(() => window.spent.slice(-600)));
  await close();
  return { horde_fps: median(rates), horde_frame_ms: frameMs };
}

const browser = await launch();
const starts = [];
for (let run = 0; run < 5; run++) {
  const { page, close } = await open(browser, { prepare: timeFrames });
  await frames(page);
  starts.push(await page.evaluate(() => window.firstPicture));
  await close();
}

const scene = { format: 1, world: [1920, 1080], generator: { count: 100000 }, detector: "packed", motion: "wander", casts: ["circle:960,540,200"] };
writeFileSync(join(FOLDER, "crowd.json"), JSON.stringify(scene));
aoe("render", join(FOLDER, "crowd.json"), "-o", join(FOLDER, "crowd.html"));
const { page, close } = await open(browser, { file: join(FOLDER, "crowd.html"), viewport: { width: 1920, height: 1080 }, prepare: timeFrames });
await frames(page, 240);
const pageMs = median(await page.evaluate(() => window.spent.slice(-120)));
await close();
const horde = await timeHorde(browser);
const photos = await timePhotos(browser);
await browser.close();

const nativeMs = JSON.parse(aoe("bench", "frames", "--count", "100000", "--json")).frame_ms;
console.log(JSON.stringify({ first_picture_ms: median(starts), page_frame_ms: pageMs, native_frame_ms: nativeMs, ratio: pageMs / nativeMs, ...horde, ...photos }));
