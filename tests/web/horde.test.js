// The horde in the page, by keys and by touch.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { around, launch, onMap, open, pageOf, shows, spoken, tap, titled } from "./browser.js";

const ROBE = [0x2f, 0x6b, 0xff];
const browser = await launch();
after(() => browser.close());

test("a held arrow leads the hero, and its release lets the mouse take over", async () => {
  const { page, close } = await open(browser, { file: pageOf("few", { mode: "horde", generator: { count: 5 }, detector: "grid" }) });
  await page.keyboard.down("ArrowDown");
  await shows(page, ROBE, around(await onMap(page, 0.5, 0.95), 70), 150);
  await page.keyboard.up("ArrowDown");
  await page.mouse.move(...await onMap(page, 0.7, 0.1));
  await page.mouse.move(...await onMap(page, 0.8, 0.05), { steps: 4 });
  await shows(page, ROBE, around(await onMap(page, 0.8, 0.05), 70), 150);
  await close();
});

test("a phone reaches the horde from the first screen, and its cards get their counts", async () => {
  const { page, close } = await open(browser, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await tap(page, "Horde");
  await titled(page, "Brute force - horde - 5,000 monsters");
  await tap(page, "Grid");
  await page.waitForFunction(() => /^Grid: .* holds \d/.test(document.getElementById("spoken-figures").textContent));
  assert.match(await spoken(page, "figures", "Grid"), /holds [\d,]+ monsters at 60 frames a second/);
  await close();
});
