// Publishing a talk: the page for students, and one slide inside another deck.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { FOLDER, HIT, ROOT, aoe, click, downloaded, frames, launch, onMap, open, pageOf, says, shows, spoken, tap, titled } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const TALK = { format: 2, notes: "Secret", slides: [{ title: "First", notes: "Secret" }, { title: "Secret", hidden: true }, { title: "Last", detector: "grid" }] };

test("the page for students holds no notes and no hidden slide, and has no editor", async () => {
  pageOf("class", { ...TALK, slide: 0, title: "Secret", other_modes: [[1, { mode: "pairs", notes: "Secret" }]] });
  const file = join(FOLDER, "students.html");
  aoe("render", join(FOLDER, "class.json"), "--students", "-o", file);
  const scene = atob(/<script id="scene" type="text\/plain">.*\n(.*)<\/script>/.exec(readFileSync(file, "utf8"))[1]);
  assert.match(scene, /Last/);
  assert.doesNotMatch(scene, /Secret/);
  const { page, close } = await open(browser, { file, hash: "#edit" });
  await titled(page, "slide 1 of 2");
  for (const key of ["Escape", "Escape", "Delete", "PageDown"]) {
    await page.keyboard.press(key);
  }
  await titled(page, "slide 2 of 2");
  await close();
});

test("the page for students has the sandbox and practice, and no other talk", async () => {
  const file = join(FOLDER, "locked.html");
  aoe("render", "exercises", "--students", "-o", file);
  const { page, close } = await open(browser, { file });
  const find = async (words) => {
    await page.keyboard.press("Control+k");
    await page.keyboard.type(words);
    await frames(page);
    await page.keyboard.press("Enter");
    await frames(page);
  };
  const own = await page.title();
  for (const words of ["Open: The lecture", "Start from the lecture", "tour"]) {
    await find(words);
    assert.equal(await page.title(), own);
    await page.keyboard.press("Escape");
  }
  for (const scene of [TALK, { format: 1, task: { kind: "hit" } }]) {
    await page.setInputFiles("#picker", { name: "a.json", mimeType: "", buffer: Buffer.from(JSON.stringify(scene)) });
    await says(page, "opens no other talk");
    await page.keyboard.press("Escape");
  }
  await find("Open: ring");
  await titled(page, "ring");
  await find("Add the screen as a slide");
  await page.keyboard.press("Escape");
  await frames(page);
  assert.doesNotMatch(await page.title(), /slide/);
  assert.match(readFileSync(await downloaded(page, () => find("Live web page")), "utf8"), /"text\/plain">students&/);
  await find("Practice");
  await titled(page, "Practice");
  await page.keyboard.press("Escape");
  await frames(page);
  await page.keyboard.press("PageDown");
  await titled(page, "slide 1 of 8");
  await close();
});

test("a talk that was saved in the sandbox opens on its first slide", async () => {
  const { page, close } = await open(browser, { file: pageOf("sandbox", { ...TALK, slide: 0 }) });
  await titled(page, "slide 1 of 3");
  await page.keyboard.press("PageDown");
  await titled(page, "slide 3 of 3");
  await close();
});

test("inside reveal.js a slide is live, and the deck keeps its keys", async () => {
  const reveal = pathToFileURL(join(ROOT, "tests/web/node_modules/reveal.js/dist")).href;
  const talk = await open(browser, { file: pageOf("embedded", TALK), hash: "#slide=3", permissions: ["clipboard-read", "clipboard-write"] });
  await talk.page.keyboard.press("Control+k");
  await talk.page.keyboard.type("embed");
  await frames(talk.page);
  await talk.page.keyboard.press("Enter");
  await says(talk.page, "The code is copied.");
  const code = await talk.page.evaluate(() => navigator.clipboard.readText());
  await talk.close();
  const deck = join(FOLDER, "deck.html");
  writeFileSync(deck, `<!doctype html><link rel="stylesheet" href="${reveal}/reveal.css">
    <div class="reveal"><div class="slides"><section>${code}</section><section>Next</section></div></div>
    <script src="${reveal}/reveal.js"></script><script>Reveal.initialize();</script>`);
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  await page.goto(pathToFileURL(deck).href);
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await spoken(frame, "title", "Last");
  await shows(frame, HIT, [0, 0, 960, 540], 200);
  const hits = async () => /(\d+) hits?/.exec(await frame.textContent("#spoken-figures"))[1];
  const before = await hits();
  const box = await page.locator("iframe").boundingBox();
  const scale = box.width / await frame.evaluate(() => innerWidth);
  const [x, y] = await onMap(frame, 0.1, 0.2);
  await page.mouse.click(box.x + x * scale, box.y + y * scale);
  await frame.waitForFunction((old) => !document.getElementById("spoken-figures").textContent.includes(` ${old} hits`), before);
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => globalThis.Reveal.getIndices().h === 1);
  assert.match(await frame.title(), /slide 3 of 3/);
  await page.close();
});

test("a picture and a copied slide go into the talk", async () => {
  const { page, close } = await open(browser, { file: pageOf("pasting", TALK), permissions: ["clipboard-read", "clipboard-write"] });
  await page.keyboard.press("Escape");
  await page.setInputFiles("#picker", join(ROOT, "tests/scene/corner.jpg"));
  await shows(page, [255, 255, 255], [200, 100, 500, 500], 3000);
  await page.keyboard.press("Control+c");
  await says(page, "Slide 1 is copied.");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /data:image\/jpeg/);
  await page.keyboard.press("Control+v");
  await titled(page, "slide 2 of 4");
  await spoken(page, "title", "First");
  await close();
});

test("a finger changes a presented slide in two taps, and puts it back", async () => {
  const file = pageOf("what-if", { slides: [{ detector: "grid" }, {}] });
  const { page, close } = await open(browser, { file, hasTouch: true, isMobile: true, reducedMotion: "reduce", viewport: { width: 1024, height: 768 } });
  await tap(page, "What if?");
  await tap(page, "BVH");
  await titled(page, "BVH");
  await tap(page, "Put the slide back");
  await titled(page, "Grid");
  await close();
});

test("the keys for what if work in the page", async () => {
  const { page, close } = await open(browser, { file: pageOf("cells", { slides: [{ detector: "grid", caption: "Cells of {cell}." }] }), reducedMotion: "reduce" });
  for (const [key, caption] of [["<", "of 25."], ["Backspace", "of 50."], [">", "of 100."]]) {
    await page.keyboard.press(key);
    await spoken(page, "caption", caption);
  }
  await page.keyboard.press("/");
  await click(page, "Ring");
  await titled(page, "ring");
  await close();
});
