// The page on a phone, by keyboard and for a screen reader.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { HIT, around, frames, launch, onMap, open, runIn, shows, tap, titled } from "./browser.js";
import { placeOf } from "./controls.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 360, height: 640 } };

function spoken(page, part, pattern) {
  return page.waitForFunction(([id, source]) => new RegExp(source).test(document.getElementById(id).textContent), [`spoken-${part}`, pattern.source]);
}

function countOf(page, colour, area) {
  return page.evaluate(([wanted, box]) => {
    const pixels = new Uint32Array(document.getElementById("canvas").getContext("2d").getImageData(...box).data.buffer);
    return pixels.filter((pixel) => pixel === new Uint32Array(new Uint8Array([...wanted, 255]).buffer)[0]).length;
  }, [colour, area]);
}

test("on a phone, taps choose a detector and a distribution", async () => {
  const { page, close } = await open(browser, PHONE);
  await tap(page, "Grid");
  await titled(page, "Grid - clustered");
  await tap(page, "Ring");
  await titled(page, "Grid - ring");
  await close();
});

test("a screen reader gets the figures, the focus and the narration", async () => {
  const { page, close } = await open(browser);
  await spoken(page, "figures", /Brute force: 2,000 comparisons, \d+ hits, [\d.]+ µs per cast/);
  for (const key of ["F2", ...Array(12).fill("Tab")]) {
    await page.keyboard.press(key);
  }
  await spoken(page, "focus", /\w/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("steps");
  await page.keyboard.press("Enter");
  await spoken(page, "title", /steps/);
  await spoken(page, "narration", /The cast is placed/);
  await close();
});

test("with reduced motion a click dims no hit", async () => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const { page, close } = await open(browser, { reducedMotion });
    const cluster = around(await onMap(page, 0.56, 0.44), 80);
    await shows(page, HIT, cluster, 2000);
    await page.evaluate(() => addEventListener("mousedown", () => {
      const context = document.getElementById("canvas").getContext("2d");
      const put = context.putImageData.bind(context);
      context.putImageData = (...picture) => { // keeps the first frame after the click
        put(...picture);
        context.putImageData = () => {};
      };
    }));
    await page.mouse.click(...await onMap(page, 0.538, 0.499));
    await frames(page);
    assert.equal(await countOf(page, HIT, cluster) > 2000, reducedMotion === "reduce");
    await close();
  }
});

test("the tour is offered on the first visit only", async () => {
  const { page, close } = await open(browser);
  await placeOf(runIn(page), "Take the tour");
  await page.reload();
  await page.waitForSelector("#status", { state: "hidden" });
  await placeOf(runIn(page), "File");
  const texts = await page.evaluate(() => window.aoeControls().controls.flatMap((control) => control.texts));
  assert.ok(!texts.includes("Take the tour"));
  await close();
});
