// Three students do a homework in the page, and `aoe grade` gives the marks that the page showed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { FOLDER, ROOT, aoe, downloaded, frames, launch, open, spoken, titled } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const TALK = join(ROOT, "tests/scene/homework/talk.json");
const PAGE = join(FOLDER, "homework.html");
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } };
const HAND_IN = [1197, 853];
const ON_PHONE = { name: [180, 124], start: [306, 124], answer: [45, 606], handIn: [246, 606] };
/** Where they are on the phone. His worlds never change. */
const ALANS_ANSWERS = [[[291, 351], [322, 361], [322, 331]], [[37, 86], [118, 106], [108, 137], [118, 167]], [[241, 310]]];
aoe("render", TALK, "--students", "-o", PAGE);

/** The letters of each answer, from the key that the desktop program prints for this name. */
function keyFor(name) {
  writeFileSync(join(FOLDER, "names.csv"), name);
  aoe("render", TALK, "--notes", "--roster", join(FOLDER, "names.csv"), "-o", join(FOLDER, "key.pdf"));
  const text = execFileSync("pdftotext", [join(FOLDER, "key.pdf"), "-"], { encoding: "utf8" });
  return [...text.matchAll(/(?:Hit|Compared|Nearest): ([^.]*)/g)].map((found) => found[1].match(/[A-Z]/g).join("").toLowerCase());
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
  await frames(page);
}

async function tap(page, place) {
  await page.touchscreen.tap(...place);
  await frames(page);
}

async function byKeys(page, name, answers) {
  await press(page, "Enter");
  await page.keyboard.insertText(name);
  await press(page, "Enter", ...answers[0], "Enter");
  await spoken(page, "caption", "1 of 3 submitted");
  await page.reload();
  await spoken(page, "caption", `${name}: 1 of 3 submitted`);
  await press(page, "PageDown", ...answers[1], "Enter", "Enter", ...answers[2], "Enter", "Enter");
}

test("three students get the marks that the page showed", async () => {
  const shown = {};
  mkdirSync(join(FOLDER, "in"));
  const handIn = async (page, name, save) => {
    shown[name] = /([\d.]+) of \d+ points/.exec(await spoken(page, "caption", "3 of 3 submitted"))[1];
    const file = await downloaded(page, save);
    renameSync(file, join(FOLDER, "in", basename(file)));
  };
  for (const [name, errs] of [["Ada Lovelace", false], ["Софья Ковалевская", true]]) {
    const { page, close } = await open(browser, { file: PAGE });
    const answers = keyFor(name);
    await byKeys(page, name, errs ? [answers[0], answers[1].slice(1), answers[2]] : answers);
    await handIn(page, name, () => page.mouse.click(...HAND_IN));
    await close();
  }

  const { page, close } = await open(browser, { file: PAGE, ...PHONE });
  await tap(page, ON_PHONE.name);
  await page.keyboard.insertText("Alan Turing");
  await tap(page, ON_PHONE.start);
  for (const places of ALANS_ANSWERS) {
    for (const place of places) {
      await tap(page, place);
    }
    await tap(page, ON_PHONE.answer); // it submits, or goes to the second step
    await tap(page, ON_PHONE.answer); // it goes on, or submits that step with nothing picked
  }
  await handIn(page, "Alan Turing", () => tap(page, ON_PHONE.handIn));
  await close();

  aoe("grade", TALK, join(FOLDER, "in"), "-o", join(FOLDER, "marks.csv"));
  const rows = readFileSync(join(FOLDER, "marks.csv"), "utf8").trim().split("\n").slice(1).map((line) => line.replaceAll('"', "").split(","));
  assert.deepEqual(Object.fromEntries(rows.map((row) => [row[0], row[2]])), shown);
  assert.deepEqual(Object.values(shown), ["3.5", "1.5", "3.5"]);
});

test("the page remembers how far the path has been done", async () => {
  const { page, close } = await open(browser);
  const { answer } = JSON.parse(aoe("practice", "--task", "hit", "--detector", "brute", "--json"));
  await page.mouse.click(400, 30);
  await titled(page, "Practice - Brute force");
  await press(page, ...answer.map((id) => String.fromCharCode(97 + id)), "Enter");
  await titled(page, "done");
  await page.reload();
  await page.waitForSelector("#status", { state: "hidden" });
  await frames(page);
  await page.mouse.click(400, 30);
  await titled(page, "Practice - Grid: Build it");
  await close();
});
