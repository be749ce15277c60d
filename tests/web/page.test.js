import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import { EMPTY_BODY, FOLDER, HIT, MESSAGE, PAGE, ROOT, aoe, around, choose, click, clickMap, downloaded, frames, launch, onMap, open, pageOf, runIn, shows, titled } from "./browser.js";
import { placeOf } from "./controls.js";

const browser = await launch();
after(() => browser.close());

test("the page is one file of at most 5 MB", () => {
  assert.ok(statSync(PAGE).size <= 5e6);
});

test("it casts, switches detector, opens a file, saves, and keeps edits over a reload", async () => {
  const { page, close } = await open(browser);
  await page.mouse.move(...await onMap(page, 0.16, 0.2));
  await clickMap(page, 0.18, 0.22);
  await shows(page, HIT, around(await onMap(page, 0.18, 0.22), 100), 500);
  await page.keyboard.press("2");
  await titled(page, "Grid");

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Open…")]);
  await picker.setFiles({ name: "уровень.csv", mimeType: "text/csv", buffer: Buffer.from("x,y\n0,0\n90,60\n30,50\n") });
  await titled(page, "custom - 3 entities");
  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  assert.deepEqual(JSON.parse(readFileSync(saved)).entities, [[0, 0], [90, 60], [30, 50]]);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await clickMap(page, 0.6, 0.33);
  const title = await page.title();
  assert.doesNotMatch(title, / 3 entities/);
  await page.reload();
  await titled(page, title);
  await close();
});

test("a map opens once the template that it lacks has been given", async () => {
  const { page, close } = await open(browser);
  const give = async (name, text) => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Open…")]);
    await picker.setFiles({ name, mimeType: "text/xml", buffer: Buffer.from(text) });
  };
  await give("level.tmx", `<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
    <objectgroup name="units"><object template="parts/orc.tx" x="8" y="8"/><object x="40" y="40"/></objectgroup></map>`);
  await shows(page, HIT, MESSAGE, 100);
  assert.match(await page.title(), /2,000 entities/);
  await give("orc.tx", '<template><object name="orc" width="8" height="8"/></template>');
  await titled(page, "custom - 2 entities");
  await close();
});

for (const talk of ["lecture", "lecture-2"]) {
  test(`${talk} runs to its end, and the address follows it`, async () => {
    const file = join(FOLDER, `${talk}.html`);
    aoe("render", talk, "-o", file);
    const last = JSON.parse(readFileSync(join(ROOT, `scenes/${talk}.json`))).slides.length;
    const { page, close } = await open(browser, { file, hash: "#slide=2", viewport: { width: 1024, height: 576 } });
    await titled(page, `slide 2 of ${last}`);
    for (let presses = 0; !page.url().endsWith(`#slide=${last}`); presses++) {
      assert.ok(presses < 12 * last);
      await page.keyboard.press("PageDown");
      await frames(page, 2);
    }
    await page.evaluate(() => location.assign("#slide=3"));
    await titled(page, "slide 3 of");
    await close();
  });
}

test("text stays text, and accents can be typed", async () => {
  const title = "</script><script>document.title='x'</script><!--";
  const { page, close } = await open(browser, { file: pageOf("awkward", { slides: [{ view: "text", title }] }) });
  await page.keyboard.press("Escape");
  await click(page, EMPTY_BODY);
  await page.waitForFunction(() => document.activeElement.id === "typing");
  await page.keyboard.type("caf");
  await page.keyboard.insertText("é Θ");
  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  assert.deepEqual(JSON.parse(readFileSync(saved)).slides.map((slide) => [slide.title.replaceAll("\\<", "<"), slide.body]), [[title, ["café Θ"]]]);
  await close();
});

test("it exports a PDF, and a page that works", async () => {
  const { page, close } = await open(browser);
  await page.keyboard.press("d");
  const pdf = await downloaded(page, () => choose(page, "Picture, as PDF"));
  assert.equal(readFileSync(pdf, "latin1").slice(0, 5), "%PDF-");
  const file = await downloaded(page, () => choose(page, "Live web page"));
  await close();
  const copy = await open(browser, { file });
  await titled(copy.page, "sparse");
  await copy.close();
});

test("a link holds the scene, and a damaged one says so", async () => {
  const { page, close } = await open(browser);
  await page.keyboard.press("d");
  await page.keyboard.press("4");
  await clickMap(page, 0.18, 0.22);
  await page.mouse.move(...await placeOf(runIn(page), "File"), { steps: 20 });
  await choose(page, "Copy link");
  await page.waitForFunction(() => location.hash.includes("scene="));
  const [hash, title] = [new URL(page.url()).hash, await page.title()];
  await close();
  const whole = await open(browser, { hash });
  await titled(whole.page, title);
  await whole.page.mouse.move(...await onMap(whole.page, 0.43, 0.72));
  await whole.page.mouse.move(...await onMap(whole.page, 0.78, 0.72), { steps: 10 });
  await frames(whole.page);
  await shows(whole.page, HIT, around(await onMap(whole.page, 0.18, 0.22), 100), 500); // the cast is where its sender clicked
  await whole.close();
  const damaged = await open(browser, { hash: hash.slice(0, -9) });
  await shows(damaged.page, HIT, MESSAGE, 300);
  await titled(damaged.page, "clustered");
  await damaged.close();
});

test("it follows the tab's size and pixel density, and leaves the browser its keys", async () => {
  const { page, close } = await open(browser, { deviceScaleFactor: 2, viewport: { width: 800, height: 600 } });
  await page.setViewportSize({ width: 900, height: 500 });
  await page.waitForFunction(() => document.getElementById("canvas").width === 1800);
  await shows(page, [0x0c, 0x0f, 0x15], [1790, 990, 10, 10], 100);
  const isTaken = (key, ctrlKey) => page.evaluate((settings) => {
    return !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...settings, bubbles: true, cancelable: true }));
  }, { key, ctrlKey, code: `Key${key.toUpperCase()}` });
  assert.deepEqual([await isTaken("F5", false), await isTaken("p", true), await isTaken("z", true)], [false, false, true]);
  await close();
});

test("a finger aims, two zoom, and buttons turn the slides", async () => {
  const file = pageOf("touched", { slides: [{}, {}] });
  const { page, close } = await open(browser, { file, hasTouch: true, isMobile: true, viewport: { width: 1100, height: 620 } });
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...places) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    await frames(page);
  };
  await touch("touchStart", [300, 300]);
  await touch("touchMove", [150, 200]);
  await touch("touchEnd");
  await shows(page, HIT, [60, 130, 100, 100], 200);
  await touch("touchStart", [140, 200], [160, 200]);
  await touch("touchMove", [40, 200], [260, 200]);
  await touch("touchEnd");
  await shows(page, HIT, [400, 130, 300, 400], 100);
  await page.tap("#next");
  await titled(page, "slide 2 of 2");
  await close();
});

test("the cases give the same answers as on Linux", async () => {
  const { page, close } = await open(browser);
  const cases = join(ROOT, "tests/cases");
  for (const name of readdirSync(cases)) {
    const expected = JSON.parse(readFileSync(join(cases, name, "expected.json")));
    const input = join(cases, name, expected.input ?? "entities.csv");
    const files = readdirSync(dirname(input)).map((file) => [file, readFileSync(join(dirname(input), file), "utf8")]);
    const flags = [...expected.args, "--detector", "all", "--json"];
    const commands = [["query", ...flags, ...expected.casts.map(({ cast }) => `--cast=${cast}`)]];
    if (expected.pairs) {
      commands.push(["pairs", ...flags]);
    }
    for (const words of commands) {
      const lines = await page.evaluate(async ([given, commandLine]) => {
        const printed = [];
        const packed = Uint8Array.from(atob(document.getElementById("program").textContent), (byte) => byte.charCodeAt(0));
        window.binary ??= await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
        const program = await createProgram({ wasmBinary: window.binary, print: (line) => printed.push(line) });
        given.forEach(([file, text]) => program.FS.writeFile(file, text));
        program.callMain(commandLine);
        return printed;
      }, [files, [...words, basename(input)]]);
      assert.deepEqual(lines, aoe(...words, input).trim().split("\n"), name);
    }
  }
  await close();
});
