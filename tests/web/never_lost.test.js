// tests/app/test_never_lost.c for the page, in each browser engine. Two tabs edit, undo, reload, end and
// restore, while the database fills up and empties. After every step no work may be missing.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { pageOf } from "./browser.js";
import { readStore, refuseWhenFull } from "./stored.js";
import { ENGINES, startBrowser, until } from "./webdriver.js";

const STEPS = 20;
const SLIDES = 40;
/** An edit deletes a slide, so a state is a talk's count of entities and its count of slides. */
const PAGES = Object.fromEntries([11, 12].map((count) => {
  const path = pageOf(`long-${count}`, { generator: { count }, slides: Array(SLIDES).fill({ view: "text", title: `Talk ${count}` }) });
  const inEditor = readFileSync(path, "utf8").replace(">present&", ">slide=1&edit&");
  return [`/${count}.html`, inEditor.replace("<body>", `<body><script>(${refuseWhenFull})();</script>`)];
}));
const isEdited = (state) => !state.endsWith(`,${SLIDES}`);

const server = createServer((request, response) => {
  response.setHeader("Content-Type", "text/html");
  response.end(PAGES[request.url] ?? "");
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close().closeAllConnections());
const SITE = `http://127.0.0.1:${server.address().port}`;

/** What a user does and sees in the tab that is in front. */
function userOf({ visit, reload, run, press }) {
  const started = () => until(() => run(() => document.getElementById("status").hidden));
  const frames = () => run(async () => {
    for (let left = 3; left > 0; left--) {
      await new Promise(requestAnimationFrame);
    }
  });
  return {
    async state() {
      await frames();
      return /(\d+) entities.* of (\d+)/.exec(await run(() => document.title)).slice(1).join();
    },
    async visit(count) {
      await visit(`${SITE}/nothing`);
      await visit(`${SITE}/${count}.html`);
      await started();
    },
    async reload() {
      await reload();
      await started();
    },
    edit: () => press("Delete"),
    offer: () => run(() => document.getElementById("spoken-question").textContent),
  };
}

async function takeStep(model, choice) {
  const { browser, user, tab } = model;
  const before = await user.state();
  if (choice < 4) {
    await user.edit();
    assert.notEqual(await user.state(), before);
  } else if (choice === 4) {
    await browser.press("Control+z");
    const [talk, slides] = (await user.state()).split(",");
    assert.ok(before.startsWith(talk), "undo stays in the same talk");
    assert.ok(slides - before.split(",")[1] <= 1, "undo takes back one edit at most");
  } else if (choice < 8) {
    if (choice === 7) {
      await user.edit(); // the reload comes before its backup
    }
    const state = await user.state();
    await user.reload();
    assert.equal(await user.state(), state);
  } else if (choice < 10) {
    model.owed.push(...[before].filter(isEdited));
    await user.visit(11 + model.below(2));
    assert.ok(!isEdited(await user.state()));
    if (model.owed.length > 0 && choice === 9) {
      assert.match(await until(user.offer), /^“Talk 1[12]”/);
      await browser.press("Control+Enter");
      const restored = await until(async () => isEdited(await user.state()) && user.state());
      assert.ok(model.owed.includes(restored), "only a closed tab's work is offered");
      model.owed.splice(model.owed.indexOf(restored), 1);
      await user.reload(); // so that undo stays within this talk
    }
  } else {
    model.isFull = !model.isFull;
    await browser.run((isFull) => isFull ? localStorage.setItem("full", "yes") : localStorage.removeItem("full"), model.isFull);
  }
  tab.state = await user.state();
}

/** A tab that is not in front gets no frames, and so tries again only when it is. */
async function checkStore({ browser, user, tabs, owed }) {
  for (const { handle } of tabs) {
    await browser.send("enterTab", { handle });
    await user.reload();
  }
  const wanted = [...owed, ...tabs.map(({ state }) => state)].filter(isEdited).sort();
  const stored = async () => (await browser.run(readStore)).backups.map((scene) => [scene.generator.count, scene.slides.length].join()).sort();
  await until(async () => assert.deepEqual(await stored(), wanted) ?? true);
}

for (const engine of Object.keys(ENGINES)) {
  test(`the newest state can always be recovered in ${engine}`, async (context) => {
    const browser = await startBrowser(engine, context);
    let dice = Number(process.env.AOE_SEEDS ?? 3);
    const below = (end) => {
      dice = dice * 48271 % 2147483647;
      return dice % end;
    };
    const model = { browser, user: userOf(browser), below, tabs: [], owed: [], isFull: false };
    for (const count of [11, 12]) {
      const { handle } = await browser.send("newTab", { type: "window" });
      await browser.send("enterTab", { handle });
      await model.user.visit(count);
      model.tabs.push({ handle, state: await model.user.state() });
    }
    for (let step = 1; step <= STEPS; step++) {
      model.tab = model.tabs[below(2)];
      await browser.send("enterTab", { handle: model.tab.handle });
      assert.equal(await model.user.state(), model.tab.state, `step ${step}`);
      await takeStep(model, below(12));
      if (step % 10 === 0) {
        await browser.run(() => localStorage.removeItem("full"));
        model.isFull = false;
        await checkStore(model);
      }
    }
  });
}
