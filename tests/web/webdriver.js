// Chromium, Firefox and WebKit as Debian ships them, each behind the same WebDriver commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { FOLDER } from "./browser.js";

const PATIENCE_MS = 1000 * (process.env.AOE_PATIENCE ?? 120);
const KEYS = { Control: "\uE009", Shift: "\uE008", Enter: "\uE006", Escape: "\uE00C", Backspace: "\uE003", Home: "\uE011", End: "\uE010", PageDown: "\uE00F", Delete: "\uE017" };

/** Each command's path over HTTP, and its name in Firefox's Marionette. */
const COMMANDS = {
  visit: ["url", "Navigate"],
  reload: ["refresh", "Refresh"],
  run: ["execute/async", "ExecuteAsyncScript"],
  act: ["actions", "PerformActions"],
  enterFrame: ["frame", "SwitchToFrame"],
  newTab: ["window/new", "NewWindow"],
  enterTab: ["window", "SwitchToWindow"],
  resize: ["window/rect", "SetWindowRect"],
  screenshot: ["screenshot", "TakeScreenshot"],
  find: ["element", "FindElement"],
  fill: ["element/ID/value", "ElementSendKeys"],
};

/** Asks again until the answer is true, and returns it. An error counts as "not yet". */
export async function until(condition) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause;
  while (Date.now() < deadline) {
    try {
      const answer = await condition();
      if (answer) {
        return answer;
      }
    } catch (error) {
      cause = error;
    }
    await pause(50);
  }
  throw new Error(`gave up waiting for ${condition}`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `start` runs a program that ends with the session. Returns a function that sends a command. */
async function connectOverHttp(start, driver, capabilities) {
  const port = await freePort();
  start(driver, [`--port=${port}`]);
  const post = async (path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) {
      throw new Error(`${value.error}: ${value.message}`);
    }
    return value;
  };
  await until(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post("session", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: PATIENCE_MS } } } });
  return (command, body) => post(`session/${sessionId}/${COMMANDS[command][0].replace("ID", body?.id)}`, body);
}

/** Debian 12 has no geckodriver, so this speaks Marionette: a length, a colon, and that many bytes of JSON. */
async function connectToFirefox(start, home) {
  const preferences = { "marionette.port": 0, "browser.download.folderList": 2, "browser.download.dir": home, "browser.download.alwaysOpenPanel": false };
  const profile = mkdtempSync(join(home, "profile-"));
  writeFileSync(join(profile, "user.js"), Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""));
  start("firefox-esr", ["--headless", "--marionette", "--offline", "--no-remote", "--profile", profile]);
  const socket = connect(await until(() => Number(readFileSync(join(profile, "MarionetteActivePort")))), "127.0.0.1");
  const chunks = socket[Symbol.asyncIterator]();
  socket.on("error", () => {}); // `receive` reports it
  const receive = async () => {
    let bytes = Buffer.alloc(0);
    while (!bytes.includes(":") || bytes.length <= bytes.indexOf(":") + parseInt(bytes.toString("latin1", 0, 12))) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
    }
    return JSON.parse(bytes.subarray(bytes.indexOf(":") + 1));
  };
  const send = async (name, body = { full: false }) => {
    const message = JSON.stringify([0, 0, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) {
      throw new Error(`${error.error}: ${error.message}`);
    }
    return result?.handle ? result : result?.value;
  };
  await receive(); // its greeting
  await send("NewSession", { timeouts: { script: PATIENCE_MS } });
  return (command, body) => send(COMMANDS[command][1], body);
}

export const ENGINES = {
  Chromium: (start) => connectOverHttp(start, "chromedriver", {
    "goog:chromeOptions": {
      args: ["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update", ...process.getuid() === 0 ? ["--no-sandbox"] : []],
    },
  }),
  Firefox: connectToFirefox,
  WebKit: async (start, home, env) => {
    const server = start("Xvfb", ["-displayfd", "3", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"]);
    env.DISPLAY = `:${String(await once(server.stdio[3], "data")).trim()}`;
    return connectOverHttp(start, "WebKitWebDriver", {});
  },
};

/** Starts a browser that ends with the test. Its downloads go to somewhere in `home`. */
export async function startBrowser(engine, context) {
  const home = mkdtempSync(join(FOLDER, `${engine}-`));
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const start = (program, words) => {
    const child = spawn(program, words, { env, detached: true, stdio: ["ignore", "ignore", "ignore", "pipe"] });
    context.after(() => process.kill(-child.pid, program === "Xvfb" ? "SIGTERM" : "SIGKILL"));
    return child;
  };
  const send = await ENGINES[engine](start, home, env);

  /** Runs a function in the page. */
  const run = (script, ...args) => send("run", { script: `Promise.resolve((${script})(...arguments)).then(arguments[${args.length}]);`, args });
  /** WebKit may answer a command to load a page while the old one is still there. */
  const load = async (command, body) => {
    await run(() => window.isOldPage = true);
    await send(command, body);
    await until(() => run(() => !window.isOldPage));
  };
  const pressAll = (chords) => send("act", { actions: [{ type: "key", id: "keys", actions: chords.flatMap((chord) => [
    ...chord.map((key) => ({ type: "keyDown", value: KEYS[key] ?? key })),
    ...chord.toReversed().map((key) => ({ type: "keyUp", value: KEYS[key] ?? key })),
  ]) }] });
  return {
    home,
    send,
    run,
    visit: (url) => load("visit", { url }),
    reload: () => load("reload", {}),
    press: (...chords) => pressAll(chords.map((chord) => chord.split("+"))),
    type: (text) => pressAll([...text].map((letter) => [letter])),
    click: (x, y) => send("act", { actions: [{ type: "pointer", id: "mouse", actions: [
      { type: "pointerMove", x, y, duration: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 },
    ] }] }),
  };
}
