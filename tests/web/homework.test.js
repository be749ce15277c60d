// Three students do a homework in the page, and each course system's gradebook gets the marks that the page showed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { FOLDER, ROOT, aoe, click, downloaded, frames, launch, open, runIn, spoken, tap, titled } from "./browser.js";
import { mapArea, placeOf, placeOfEmptyField } from "./controls.js";
import { readProgress } from "./stored.js";

const browser = await launch();
after(() => browser.close());

const TALK = join(ROOT, "tests/scene/homework/talk.json");
const PAGE = join(FOLDER, "homework.html");
const LAPTOP = { file: PAGE, prepare: seedWorlds, viewport: { width: 1024, height: 768 } };
const PHONE = { file: PAGE, prepare: seedWorlds, hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
const ENTITIES = 12;
aoe("render", TALK, "--students", "-o", PAGE);

/** Runs in the page, before its own script. The program asks for random bytes one by one, and gets the same in each run. */
function seedWorlds() {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (array.length > 1) {
      return real(array);
    }
    sessionStorage.bytesGiven = Number(sessionStorage.bytesGiven ?? 0) + 1;
    return array.fill(Number(sessionStorage.bytesGiven));
  };
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
  await frames(page);
}

async function tapAt(page, place) {
  await page.touchscreen.tap(...place);
  await frames(page, 2);
}

/** Presses the control with this name, by keys alone. */
async function pressControl(page, name) {
  let focus = "";
  for (let stop = 0; focus.trim() !== name; stop++) {
    assert.ok(stop < 10, `no control is called ${name}`);
    await press(page, stop === 0 ? "F2" : "Tab");
    focus = await (await page.waitForFunction((old) => {
      const words = document.getElementById("spoken-focus").textContent;
      return words !== old && words;
    }, focus)).jsonValue();
  }
  await press(page, "Enter");
}

async function start(page, name) {
  await page.keyboard.type(name);
  await press(page, "Enter");
  await spoken(page, "caption", `${name}:`);
}

function rowsOf(path) {
  return readFileSync(path, "utf8").trim().split("\n").map((line) => line.split(","));
}

/** Runs Python with the tests' helpers for course systems. */
function python(code, input) {
  const env = { ...process.env, AOE: "", PYTHONPATH: join(ROOT, "tests/support") };
  execFileSync("python3", ["-B", "-c", `import json, sys\nfrom course import *\n${code}`], { cwd: FOLDER, env, input: JSON.stringify(input) });
}

async function newestStored(page) {
  const stored = (await page.evaluate(readProgress)).filter(({ id }) => id.includes("attempt-")).map(({ value }) => JSON.parse(value));
  return stored.sort((a, b) => b.attempts[0].time - a.attempts[0].time)[0];
}

/** The letters that are right in the task on screen, which has one step. One entity has been picked, so its attempt is
 * stored, and `aoe grade` is given every answer to it. */
async function rightLetters(page, letter) {
  while (await pickedLetter(page) !== letter) {
    await frames(page);
  }
  const draft = await newestStored(page);
  const picksOf = (bits) => [...Array(ENTITIES).keys()].filter((id) => bits >> id & 1);
  const files = Object.fromEntries([...Array(1 << ENTITIES).keys()].map((bits) => [
    bits, JSON.stringify({ ...draft, attempts: [{ ...draft.attempts[0], draft: undefined, answers: [picksOf(bits)] }] })]));
  python("write_zip('tries.zip', json.load(sys.stdin))", files);
  aoe("grade", TALK, join(FOLDER, "tries.zip"), "-o", join(FOLDER, "tries.csv"));
  const right = rowsOf(join(FOLDER, "tries.csv")).find((row) => Number(row[2]) > 0);
  return picksOf(Number(right[1].replaceAll('"', ""))).map((id) => String.fromCharCode(97 + id));
}

async function solveByKeys(page) {
  await press(page, "a");
  await press(page, "a", ...await rightLetters(page, "a"), "Enter");
}

/** The page tells a screen reader of a change only after a pause, so the stored attempt is read. */
async function pickedLetter(page) {
  const [id] = (await newestStored(page))?.attempts[0].draft ?? [];
  return id === undefined ? undefined : String.fromCharCode(97 + id);
}

/** Taps over the map until it has found each entity, and takes each pick back. */
async function findByTouch(page) {
  const [left, top, width, height] = await mapArea(runIn(page));
  const places = {};
  for (const [right, down] of [[0, 0], [14, 14], [14, 0], [0, 14]]) {
    for (let y = top + down; y <= top + height && Object.keys(places).length < ENTITIES; y += 28) {
      for (let x = left + right; x <= left + width; x += 28) {
        await tapAt(page, [x, y]);
        const picked = await pickedLetter(page);
        if (picked) {
          places[picked] = [x, y];
          await tapAt(page, [x, y]);
        }
      }
    }
  }
  assert.equal(Object.keys(places).length, ENTITIES);
  return places;
}

async function handIn(page, save) {
  const file = await downloaded(page, save);
  const words = await spoken(page, "caption", "holds all of your work");
  const kept = join(mkdtempSync(join(FOLDER, "file-")), basename(file));
  renameSync(file, kept);
  return { file: kept, points: Number(/([\d.]+) of 4 points/.exec(words)[1]) };
}

async function withRetries() {
  const { page, close } = await open(browser, LAPTOP);
  await start(page, "Ada Lovelace");
  await press(page, "a", "Enter");
  await spoken(page, "caption", "1 of 3 submitted, 0 of 4 points");
  await press(page, "r");
  await solveByKeys(page);
  await page.reload();
  await spoken(page, "caption", "Ada Lovelace: 1 of 3 submitted, 1 of 4 points");
  await press(page, "r", "b", "Enter", "Enter");
  await solveByKeys(page);
  await press(page, "Enter", "a", "Enter", "Enter", "0", "Enter");
  await spoken(page, "caption", "3 of 3 submitted");
  const result = await handIn(page, () => pressControl(page, "Hand in"));
  await close();
  return result;
}

async function onTwoComputers() {
  const home = await open(browser, LAPTOP);
  await start(home.page, "Софья Ковалевская");
  await solveByKeys(home.page);
  await spoken(home.page, "caption", "1 of 4 points");
  const first = await handIn(home.page, () => pressControl(home.page, "Hand in"));
  await home.close();

  const { page, close } = await open(browser, LAPTOP);
  await start(page, "софья ковалевская");
  await press(page, "PageDown");
  await solveByKeys(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pressControl(page, "Open a hand-in")]);
  await chooser.setFiles(first.file);
  await spoken(page, "caption", "2 of 3 submitted, 3 of 4 points");
  await page.reload();
  await spoken(page, "caption", "2 of 3 submitted, 3 of 4 points. Some of your work is not handed in");
  const result = await handIn(page, () => pressControl(page, "Hand in"));
  await close();
  return result;
}

async function byTouch() {
  const { page, close } = await open(browser, PHONE);
  await tapAt(page, await placeOfEmptyField(runIn(page)));
  await page.keyboard.insertText("Alan Turing");
  await tap(page, "Start");
  await spoken(page, "caption", "Alan Turing: 0 of 3 submitted");
  const places = await findByTouch(page);
  await tapAt(page, places.a);
  const letters = await rightLetters(page, "a");
  for (const letter of ["a", ...letters]) {
    await tapAt(page, places[letter]);
  }
  const submit = await placeOf(runIn(page), "Submit");
  await tapAt(page, submit);
  await tapAt(page, submit); // a second tap there must not leave the attempt
  const result = await handIn(page, () => tap(page, "Hand in"));
  await close();
  return result;
}

test("three students get the marks that the page showed, in Moodle and in Canvas", async () => {
  const students = [["Ada", "Lovelace", await withRetries()], ["Софья", "Ковалевская", await onTwoComputers()], ["Alan", "Turing", await byTouch()]];
  const shown = students.map(([, , { points }]) => points);
  assert.ok(shown[0] >= 3);
  assert.deepEqual(shown.slice(1), [3, 1]);
  assert.equal(basename(students[0][2].file), "Ada Lovelace - A new talk.handin");
  python(`
students = [(70 + n, first, last, Path(result["file"])) for n, (first, last, result) in enumerate(json.load(sys.stdin))]
write_zip("moodle.zip", {in_moodle(f"{first} {last}", n, file.name): file.read_bytes() for n, first, last, file in students})
write_zip("canvas.zip", {f"{last}{first}_{n}_9{n}_".lower() + file.name: file.read_bytes() for n, first, last, file in students})
Path("moodle.csv").write_text(worksheet({n: f"{first} {last}" for n, first, last, _ in students}), "utf-8")
Path("canvas.csv").write_text("Student,ID,Section,Week 1 (5)\\nPoints Possible,,,8\\n" +
                              "".join(f'"{last}, {first}",{n},A,\\n' for n, first, last, _ in students), "utf-8")`, students);
  for (const [system, column, scale] of [["moodle", 2, 25], ["canvas", 4, 2]]) {
    const [zip, gradebook, upload] = [`${system}.zip`, `${system}.csv`, "upload.csv"].map((name) => join(FOLDER, name));
    assert.match(aoe("grade", TALK, zip, "--gradebook", gradebook, "-o", upload), /Nothing needs a look/);
    assert.deepEqual(rowsOf(upload).slice(-3).map((row) => Number(row[column]) / scale), shown);
  }
});

test("a second tab adds to the first, and the next student is asked for a name", async () => {
  const { page, close } = await open(browser, LAPTOP);
  await start(page, "Ada");
  const second = await page.context().newPage();
  await second.goto(page.url());
  await spoken(second, "body", "Who are you?");
  assert.doesNotMatch(await second.textContent("#spoken"), /Ada/);
  await start(second, "ada");
  await press(second, "PageDown", "a", "Enter");
  await press(page, "a", "Enter");
  for (const tab of [page, second]) {
    await spoken(tab, "caption", "2 of 3 submitted");
  }
  await close();
});

test("the export names two tasks that are alike, and a listed task that shows its answers", () => {
  const exported = (talk) => spawnSync(join(ROOT, "build/aoe"), ["render", talk, "--students", "-o", join(FOLDER, "x.html")], { encoding: "utf8" });
  const twins = exported(join(ROOT, "tests/faults/homework/twins/out.json"));
  assert.equal(twins.status, 1);
  assert.match(twins.stderr, /slides 1 and 2 set the same task/);
  const slide = { detector: "sweep", task: { kind: "build" }, entities: [[1, 1], [5, 2], [9, 3]] };
  writeFileSync(join(FOLDER, "listed.json"), JSON.stringify({ format: 2, slides: [slide] }));
  assert.match(exported(join(FOLDER, "listed.json")).stderr, /Slide 1: .* later steps show the answers/);
});

test("the page remembers how far the path has been done", async () => {
  const { page, close } = await open(browser);
  const { answer } = JSON.parse(aoe("practice", "--task", "hit", "--detector", "brute", "--json"));
  await click(page, "Practice");
  await titled(page, "Practice - Brute force");
  await press(page, ...answer.map((id) => String.fromCharCode(97 + id)), "Enter");
  await titled(page, "done");
  await page.reload();
  await page.waitForSelector("#status", { state: "hidden" });
  await click(page, "Practice");
  await titled(page, "Practice - Grid: Build it");
  await close();
});
