// Work is never lost in a browser: not by a reload, a second tab, another page or a full store.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { FOLDER, PAGE, ROOT, aoe, choose, click, clickMap, downloaded, frames, launch, open, pageOf, says, spoken, titled } from "./browser.js";
import { readStore, refuseWhenFull } from "./stored.js";

const browser = await launch();
after(() => browser.close());

const SMALL = { viewport: { width: 800, height: 450 } };
const slidesOf = (count) => ({ generator: { count }, slides: [{ title: "one" }, { title: "two", notes: "secret" }] });
const TALKS = [pageOf("first", slidesOf(11)), pageOf("second", slidesOf(12))];

function started(page) {
  return page.waitForSelector("#status", { state: "hidden" });
}

async function visit(page, file, hash = "") {
  await page.goto(pathToFileURL(file).href + hash);
  await started(page);
}

async function reload(page) {
  await page.reload();
  await started(page);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 2);
  }
}

async function viewOf(page) {
  await frames(page, 2);
  return new URLSearchParams(await page.evaluate(() => history.state.view));
}

async function stopPresenting(page) {
  while (!(await viewOf(page)).has("edit")) {
    await press(page, "Escape");
  }
}

async function backups(page) {
  return (await page.evaluate(readStore)).backups;
}

/** Waits for as long as an offer takes to come, and gives its words. */
async function offerIn(page) {
  await page.waitForTimeout(3000);
  return page.textContent("#spoken-question");
}

async function until(page, holds, what) {
  for (const deadline = Date.now() + 30000; !await holds(); await frames(page)) {
    assert.ok(Date.now() < deadline, what);
  }
}

function backedUp(page, count) {
  return until(page, async () => (await backups(page)).length === count, `${count} backups`);
}

/** An edit that the title shows. */
async function editTalk(page) {
  await stopPresenting(page);
  await press(page, "d");
  await titled(page, "clustered");
}

async function give(page, name, text, mimeType = "") {
  await page.setInputFiles("#picker", { name, mimeType, buffer: Buffer.from(text) });
}

test("another page in the tab shows its own talk, and going back finds the edits", async () => {
  const { page, close } = await open(browser, { file: TALKS[0], ...SMALL });
  await editTalk(page);
  await visit(page, TALKS[1]);
  assert.match(await page.title(), /uniform - 12 entities/);
  await backedUp(page, 1);
  const [{ backup }] = await backups(page);
  assert.deepEqual([backup.document, backup.owner], ["/work/first.json", "a tab of first.html"]);
  await page.goBack();
  await titled(page, "clustered - 11 entities");
  await close();
});

test("after a reload the work is simply there, and undo leads to no other scene", async () => {
  const { page, close } = await open(browser, SMALL);
  await give(page, "talk.json", readFileSync(`${FOLDER}/second.json`));
  await titled(page, "slide 1 of 2");
  await editTalk(page);
  await reload(page);
  await press(page, "Control+z");
  assert.equal(await offerIn(page), "");
  assert.match(await page.title(), /clustered - 12 entities - slide 1 of 2/);
  assert.equal((await backups(page)).length, 1);
  await close();
});

for (const [name, prepare] of [["", () => {}], [", also without locks", () => delete Navigator.prototype.locks]]) {
  test(`neither a second tab nor a duplicate takes the first one's work${name}`, async () => {
    const { page, close } = await open(browser, { file: TALKS[0], prepare, ...SMALL });
    await editTalk(page);
    await backedUp(page, 1);
    const second = await page.context().newPage();
    await second.addInitScript(prepare);
    await visit(second, TALKS[0]);
    assert.equal(await offerIn(second), "");
    await second.addInitScript((state) => history.replaceState(state, ""), await page.evaluate(() => history.state));
    await reload(second);
    await titled(second, "clustered");
    await press(second, "d");
    await until(page, async () => String((await backups(page)).map((scene) => scene.slides[0].generator.distribution).sort()) === "clustered,sparse", "a backup each");
    await close();
  });
}

test("two tabs that reload at once keep their own talks", async () => {
  const { page, close } = await open(browser, { file: TALKS[0], ...SMALL });
  const second = await page.context().newPage();
  await visit(second, TALKS[1]);
  await editTalk(page);
  await editTalk(second);
  await Promise.all([reload(page), reload(second)]);
  assert.deepEqual(await Promise.all([offerIn(page), offerIn(second)]), ["", ""]);
  assert.match(await page.title(), /clustered - 11 entities/);
  assert.match(await second.title(), /clustered - 12 entities/);
  await close();
});

test("a closed tab's work is offered aloud by its title, and Discard deletes it", async () => {
  const { page, close } = await open(browser, { file: TALKS[0] });
  await editTalk(page);
  await page.goto("about:blank");
  await visit(page, TALKS[0]);
  await spoken(page, "question", "“one”: unsaved edits to first.json were left at");
  await click(page, "Discard");
  await backedUp(page, 0);
  await close();
});

test("pictures are stored once each, and go with the last backup that has them", async () => {
  const { page, close } = await open(browser, { file: TALKS[0], ...SMALL });
  await stopPresenting(page);
  await page.setInputFiles("#picker", [join(ROOT, "tests/faults/shot.png"), join(ROOT, "tests/scene/corner.jpg")]);
  await until(page, async () => (await page.evaluate(readStore)).pictures.length === 2, "both pictures");
  assert.doesNotMatch(JSON.stringify(await backups(page)), /data:/);
  await reload(page);
  const saved = readFileSync(await downloaded(page, () => page.keyboard.press("Control+s")), "utf8");
  assert.equal(saved.match(/data:image/g).length, 2);
  await press(page, "Delete");
  await until(page, async () => (await page.evaluate(readStore)).pictures.length === 0, "no picture");
  await close();
});

test("a download is a save only once its file has been opened again", async () => {
  const { page, close } = await open(browser, { file: TALKS[0], ...SMALL });
  await editTalk(page);
  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  await says(page, "has been asked to download first.json");
  await reload(page);
  await titled(page, "clustered");
  await backedUp(page, 1);
  await give(page, "first.json", readFileSync(saved));
  await backedUp(page, 0);
  await close();
});

test("with the database full, a reload keeps the text, and asks before it loses a picture", async () => {
  const { page, close } = await open(browser, { prepare: refuseWhenFull, ...SMALL });
  const warnings = [];
  page.on("dialog", (dialog) => warnings.push(dialog.type()) && dialog.accept());
  await page.evaluate(() => localStorage.setItem("full", "yes"));
  await give(page, "talk.json", readFileSync(`${FOLDER}/second.json`));
  await titled(page, "slide 1 of 2");
  await press(page, "PageDown");
  await reload(page);
  assert.match(await page.title(), /12 entities - slide 2 of 2/);
  assert.ok((await viewOf(page)).has("present"));

  await editTalk(page);
  await says(page, "not backed up");
  await reload(page);
  assert.match(await page.title(), /clustered - 12 entities - slide 2 of 2/);
  assert.ok((await viewOf(page)).has("edit"));
  assert.deepEqual(warnings, []);

  await page.setInputFiles("#picker", join(ROOT, "tests/faults/shot.png"));
  await says(page, "not backed up");
  await press(page, "d");
  await reload(page);
  assert.deepEqual(warnings, ["beforeunload"]);
  await says(page, "no room for some of the pictures");
  await page.evaluate(() => localStorage.removeItem("full"));
  await backedUp(page, 1);
  await close();
});

test("without any storage a reload keeps the slide, and says what it could not keep", async () => {
  const prepare = () => {
    Storage.prototype.setItem = IDBFactory.prototype.open = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const { page, close } = await open(browser, { file: TALKS[0], prepare, ...SMALL });
  await press(page, "PageDown");
  await reload(page);
  assert.match(await page.title(), /slide 2 of 2/);
  assert.ok((await viewOf(page)).has("present"));
  await give(page, "points.csv", "x,y\n1,2\n");
  await titled(page, "1 entity");
  await reload(page);
  await says(page, "Open its file again");
  await close();
});

/** Visits the page with what an earlier release has stored. */
async function openWithOld(file, items) {
  writeFileSync(join(FOLDER, "blank.html"), "<!doctype html><p id=status hidden>");
  const opened = await open(browser, { file: join(FOLDER, "blank.html"), ...SMALL });
  await opened.page.evaluate((old) => Object.entries(old).forEach((item) => localStorage.setItem(...item)), items);
  await visit(opened.page, file);
  return opened;
}

const OLD = JSON.parse(readFileSync(join(ROOT, "tests/web/storage-1.2.json"), "utf8"));

test("a backup of release 1.1 is offered and restored", async () => {
  const { page, close } = await openWithOld(PAGE, { "aoe-backup-1700000000000-0.5": '{"format": 1, "entities": [[1, 2], [3, 4]]}' });
  await spoken(page, "question", "unsaved edits from last time");
  await press(page, "Control+Enter");
  await titled(page, "custom - 2 entities");
  await close();
});

test("a backup of release 1.2 moves into the database whole", async () => {
  const { page, close } = await openWithOld(PAGE, OLD.local);
  await spoken(page, "question", "“Old talk”");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("backup"))), []);
  await press(page, "Control+Enter");
  await titled(page, "clustered - 11 entities");
  assert.match(readFileSync(await downloaded(page, () => page.keyboard.press("Control+s")), "utf8"), /data:image\/png/);
  await close();
});

test("a tab of release 1.2 that reloads into this one keeps its document", async () => {
  const { page, close } = await openWithOld(PAGE, {});
  await page.addInitScript((old) => {
    history.replaceState(old.state, "");
    Object.entries(old.local).forEach((item) => localStorage.setItem(...item));
    Object.entries(old.session).forEach((item) => sessionStorage.setItem(...item));
  }, OLD);
  await reload(page);
  await titled(page, "clustered - 11 entities");
  assert.equal(await offerIn(page), "");
  assert.deepEqual(await page.evaluate(() => Object.keys(sessionStorage).filter((key) => sessionStorage[key].includes("Old talk"))), []);
  await close();
});

test("a student's progress from release 1.2 goes on", async () => {
  aoe("render", join(ROOT, "tests/scene/homework/talk.json"), "--students", "-o", join(FOLDER, "homework.html"));
  const { page, close } = await openWithOld(join(FOLDER, "homework.html"), OLD.local);
  await spoken(page, "body", "Who are you?");
  await page.keyboard.type("Ada\n");
  await spoken(page, "caption", "Ada: 1 of 3 submitted");
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await spoken(page, "caption", "Ada: 1 of 3 submitted");
  await close();
});

test("a broken picture leaves the edits alone, and a file that replaces them says so", async () => {
  const { page, close } = await open(browser, { file: TALKS[0], ...SMALL });
  await editTalk(page);
  await give(page, "photo.png", "x", "image/png");
  await says(page, "neither a PNG nor a JPEG");
  assert.match(await page.title(), /clustered/);
  await give(page, "points.csv", "x,y\n1,2\n");
  await says(page, "Ctrl+Z brings them back");
  await close();
});

test("a link says when its crowd starts again", async () => {
  const { page, close } = await open(browser, { file: PAGE });
  await give(page, "flock.json", JSON.stringify({ format: 1, motion: "flock", generator: { count: 400 } }));
  await titled(page, "flock");
  await frames(page, 20);
  await choose(page, "Copy link");
  await says(page, "starts again from its seed");
  await close();
});

test("the address drops a scene once another is on screen", async () => {
  const { page, close } = await open(browser, { file: PAGE });
  await clickMap(page, 0.43, 0.46);
  await choose(page, "Copy link");
  assert.doesNotMatch(await says(page, "The link is"), /starts again/);
  assert.match(page.url(), /#scene=/);
  await press(page, "d");
  assert.doesNotMatch(page.url(), /scene=/);
  await close();
});
