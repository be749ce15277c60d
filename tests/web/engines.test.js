// The page's main paths, in each browser engine. With AOE_SCREENSHOTS=FOLDER it leaves pictures there.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { EMPTY_BODY, FOLDER, HIT, PAGE, around } from "./browser.js";
import { placeOf, placeOnMap } from "./controls.js";
import { ENGINES, startBrowser, until } from "./webdriver.js";

const TALK = join(FOLDER, "talk.json");
const HOST = join(FOLDER, "host.html");
writeFileSync(TALK, JSON.stringify({ format: 1, slides: [{ view: "text", title: "One" }, { view: "text", title: "Two" }] }));
writeFileSync(HOST, `<!doctype html><body style="margin: 0; overflow: hidden"><iframe src="${pathToFileURL(PAGE)}" width="1280" height="720" style="border: 0; display: block"></iframe><input>`);

/** What a user does and sees, in one browser. */
function userOf(browser) {
  const { run } = browser;
  const frames = () => run(async () => {
    for (let left = 4; left > 0; left--) {
      await new Promise(requestAnimationFrame);
    }
  });
  const click = async (name) => browser.click(...await placeOf(run, name));
  return {
    click,
    frames,
    started: () => until(() => run(() => document.getElementById("status").hidden)),
    titled: (text) => until(async () => (await run(() => document.title)).includes(text)),
    told: (text) => until(async () => (await run(() => document.getElementById("message").textContent)).includes(text)),
    typed: (pattern) => until(async () => pattern.test(await run(() => document.getElementById("typing").value))),
    async choose(entry) {
      await click("File");
      await click(entry);
    },
    async save() {
      await browser.press("Control+s");
      return until(() => {
        const path = join(browser.home, readdirSync(browser.home, { recursive: true }).find((name) => /^(Downloads\/)?[^/]*\.json$/.test(name)));
        const talk = JSON.parse(readFileSync(path));
        rmSync(path);
        return talk;
      });
    },
  };
}

async function fitWindow({ send, run }) {
  await send("resize", { width: 1300, height: 950 });
  await until(() => run(() => outerWidth === 1300 && innerHeight > 720));
  const [width, height] = await run(() => [innerWidth, innerHeight]);
  await send("resize", { width: 1300 + 1280 - width, height: 950 + 720 - height });
  await until(() => run(() => innerWidth === 1280 && innerHeight === 720));
}

/** Runs in the page. Firefox's driver cannot close a picker, so there it is stopped as it is about to open. */
function watchPicker(stopsIt) {
  const picker = document.getElementById("picker");
  picker.addEventListener("cancel", () => window.hasOpenedPicker = true);
  picker.addEventListener("click", (event) => {
    if (stopsIt) {
      event.preventDefault();
      window.hasOpenedPicker = navigator.userActivation.isActive;
    }
  });
}

/** Runs in the page. */
function countPixels(colour, area) {
  const { data } = document.getElementById("canvas").getContext("2d").getImageData(...area);
  return data.filter((_, at) => at % 4 === 0 && colour.every((value, channel) => data[at + channel] === value)).length;
}

for (const engine of Object.keys(ENGINES)) {
  test(engine, async (context) => {
    const browser = await startBrowser(engine, context);
    const { send, run, press, type } = browser;
    const user = userOf(browser);
    let hasFailed = false;
    /** Each step goes on from the one before. */
    const step = (name, work) => context.test(name, { skip: hasFailed }, async () => {
      hasFailed = true;
      try {
        await work();
        hasFailed = false;
      } finally {
        if (process.env.AOE_SCREENSHOTS) {
          await user.frames();
          writeFileSync(join(process.env.AOE_SCREENSHOTS, `${engine} ${name}.png`), await send("screenshot"), "base64");
        }
      }
    });

    await step("starts and casts", async () => {
      await fitWindow(browser);
      await browser.visit(pathToFileURL(PAGE).href);
      await user.started();
      const aim = await placeOnMap(run, 0.18, 0.22);
      await browser.click(...aim);
      await until(async () => await run(countPixels, HIT, around(aim, 80)) >= 200);
      await press("2");
      await user.titled("Grid");
    });

    await step("copies a link", async () => {
      await user.choose("Copy link");
      await user.told("The link is copied.");
    });

    await step("opens a talk and turns its slides", async () => {
      await run(watchPicker, engine === "Firefox");
      await user.choose("Open…");
      await until(() => run(() => window.hasOpenedPicker));
      const [id] = Object.values(await send("find", { using: "css selector", value: "#picker" }));
      await send("fill", { id, text: TALK });
      await user.titled("slide 1 of 2");
      await press("PageDown");
      await user.titled("slide 2 of 2");
    });

    await step("types, cuts, copies and pastes", async () => {
      await press("Escape");
      await user.click(EMPTY_BODY);
      await until(() => run(() => document.activeElement.id === "typing"));
      await press("Control+v");
      await user.typed(/^file:.*scene=/);
      await press("Control+a");
      await type("cast!");
      await press("Backspace", "Control+a", "Control+x");
      await user.typed(/^$/);
      await type("a ");
      await press("Control+v");
      await user.typed(/^a cast$/);
      await press("Control+a", "Control+c", "Control+End", "Enter", "Control+v");
      await user.typed(/^a cast\na cast$/);
    });

    await step("saves", async () => {
      assert.deepEqual((await user.save()).slides[1].body, ["a cast", "a cast"]);
    });

    await step("keeps an edit over a reload", async () => {
      await type("s");
      await user.typed(/casts$/);
      await browser.reload();
      await user.started();
      await user.titled("slide 2 of 2");
      assert.deepEqual((await user.save()).slides[1].body, ["a cast", "a casts"]);
    });

    await step("takes keys in a frame", async () => {
      await browser.visit(pathToFileURL(HOST).href);
      await send("enterFrame", { id: 0 });
      await user.started();
      const aim = await placeOnMap(run, 0.5, 0.1); // near the top: downloads have taken the foot of WebKit's window
      await send("enterFrame", { id: null }); // a driver gives the focus to the frame that it is in
      await run(() => document.querySelector("input").focus({ preventScroll: true }));
      await browser.click(...aim);
      await until(() => run(() => document.activeElement.localName === "iframe"));
      await press("2");
      await send("enterFrame", { id: 0 });
      await user.titled("Grid");
    });
  });
}
