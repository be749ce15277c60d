// Which of the files that the user gives is opened.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { PAGE, ROOT, clickMap, downloaded, frames, launch, open, pageOf, says, titled } from "./browser.js";

const file = (name, text, mimeType = "text/plain") => ({ name, mimeType, buffer: Buffer.from(text) });
const SIZE = { tilewidth: 16, tileheight: 16 };
const TILESET = file("a-tiles.json", JSON.stringify({ ...SIZE, name: "tiles", tilecount: 1, columns: 1 }));
const PICTURE = file("a-tiles.jpg", "JFIF", "image/jpeg");
const MAP = file("level.json", JSON.stringify({
  ...SIZE, type: "map", orientation: "orthogonal", width: 4, height: 4, tilesets: [{ firstgid: 1, source: TILESET.name }],
  layers: [{ type: "objectgroup", name: "units", objects: [{ gid: 1, x: 8, y: 24, width: 16, height: 16 }, { x: 40, y: 40 }] }],
}));
const browser = await launch();
after(() => browser.close());

const give = (page, ...files) => page.setInputFiles("#picker", files);

test("a map is found among its tileset, its picture and other files", async () => {
  const { page, close } = await open(browser);
  await give(page, PICTURE, file("README.txt", "Tiles for a dungeon."), TILESET, MAP);
  await titled(page, "custom - 2 entities");
  await close();
});

test("a tileset may come first, and a picture alone replaces nothing", async () => {
  const { page, close } = await open(browser);
  await give(page, TILESET);
  await says(page, "Now open the map.");
  await give(page, MAP);
  await titled(page, "custom - 2 entities");
  await give(page, PICTURE);
  await says(page, "a-tiles.jpg: it is neither a PNG nor a JPEG");
  await close();
});

test("a message names a file without the page's own folders", async () => {
  const { page, close } = await open(browser);
  await give(page, MAP);
  assert.match(await says(page, TILESET.name), /^level\.json: [^/]*$/);
  await give(page, TILESET);
  await titled(page, "custom - 2 entities");
  await close();
});

test("a map's image is asked for, and may come after it", async () => {
  const { page, close } = await open(browser);
  const bundled = (name, mimeType) => file(name, readFileSync(new URL(`../../scenes/${name}`, import.meta.url)), mimeType);
  await give(page, bundled("dungeon.tmx"));
  await says(page, "drop these here too: 'dungeon-tiles.png'");
  await give(page, bundled("dungeon-tiles.png", "image/png"));
  await says(page, "'Decoration'. File, Layers");
  await close();
});

const MAPS = join(ROOT, "tests/faults/maps");
const inMaps = (...paths) => paths.map((path) => join(MAPS, path));

async function saved(page) {
  return JSON.parse(readFileSync(await downloaded(page, () => page.keyboard.press("Control+s")), "utf8"));
}

/** The wall that the desktop program makes of each of these maps. */
const WALL = [[288, 64, 288, 256, 256, 256, 256, 64]];

async function dropPaths(page, ...files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

test("a map never takes the tileset of the one before", async () => {
  const { page, close } = await open(browser);
  await give(page, ...inMaps("forest/forest.tmx", "forest/tileset.tsx", "forest/tiles.png"));
  await says(page, "Walls: 6 tiles");
  await give(page, ...inMaps("castle/castle.tmx"));
  await says(page, "castle.tmx: tileset 'tileset.tsx': the page does not have it yet");
  await give(page, ...inMaps("castle/tileset.tsx"));
  await says(page, "drop these here too: 'tiles.png'");
  assert.deepEqual((await saved(page)).walls, WALL);
  await close();
});

test("parts of one name are asked for one by one, or known by their folders", async () => {
  const { page, close } = await open(browser);
  await give(page, ...inMaps("two/two.tmx", "two/wall/tileset.tsx"));
  await says(page, "Several files are named tileset.tsx. Drop the one that is 'floor/tileset.tsx' now");
  await give(page, ...inMaps("two/floor/tileset.tsx", "two/floor/tiles.png"));
  await says(page, "'wall/tileset.tsx': the page does not have it yet");
  await give(page, ...inMaps("two/wall/tileset.tsx", "two/wall/tiles.png"));
  await says(page, "Walls: 6 tiles");
  const byHand = await saved(page);
  assert.deepEqual(byHand.walls, WALL);
  await dropPaths(page, join(MAPS, "two"));
  await says(page, "Walls: 6 tiles");
  assert.deepEqual((await saved(page)).pictures, byHand.pictures);
  await close();
});

test("a part that comes later keeps the drawing, also in a scene that has been saved", async () => {
  const { page, close } = await open(browser);
  await give(page, ...inMaps("forest/forest.tmx", "forest/tileset.tsx"));
  await says(page, "drop these here too");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await clickMap(page, 0.43, 0.46);
  await frames(page);
  const drawn = await saved(page);
  assert.ok(drawn.entities.length > 6);
  await give(page, file("mine.json", JSON.stringify(drawn)));
  await frames(page, 10);
  await give(page, ...inMaps("forest/tiles.png"));
  await says(page, "Walls: 6 tiles");
  const whole = await saved(page);
  assert.deepEqual(whole.entities, drawn.entities);
  assert.ok(whole.pictures[whole.backdrop].sprites);
  await close();
});

test("of two tables one is opened, and the other is named", async () => {
  const { page, close } = await open(browser);
  await give(page, file("a.csv", "1,2"), file("b.csv", "1,2\n3,4"));
  await says(page, "Left out: b.csv.");
  await titled(page, "custom - 1 entity");
  await close();
});

test("an exported page opens as its talk", async () => {
  const { page, close } = await open(browser);
  await give(page, file("talk.html", readFileSync(pageOf("exported", { slides: [{}, {}, {}] }))));
  await titled(page, "slide 1 of 3");
  await give(page, file("other.html", "<!doctype html><p>Hello"));
  await says(page, "other.html: this web page holds no scene");
  await close();
});

test("the page does not promise to notice that Tiled has saved", () => {
  const [, packed] = /<script id="program"[^>]*>([^<]*)/.exec(readFileSync(PAGE, "utf8"));
  const program = gunzipSync(Buffer.from(packed, "base64"));
  assert.ok(program.includes("After %s has saved the map, open it again."));
  assert.ok(!program.includes("whenever %s saves"));
});
