// Tells which names the living tabs hold. A tab's hold ends with it, also in a crash.
//
// A plain http page has no Web Locks, so there the tabs are asked.

const ANSWER_MS = 300;

/** This tab's names, each with the function that lets it go. @type {Map<string, () => void>} */
const ownHolds = new Map();
const otherTabs = new BroadcastChannel("aoe-sandbox");
otherTabs.addEventListener("message", (event) => {
  if (event.data === "who holds what?") {
    otherTabs.postMessage([...ownHolds.keys()]);
  }
});

// A browser may keep a page that the user has left, to come back to it. Such a page holds nothing.
addEventListener("pagehide", () => {
  const names = [...ownHolds.keys()];
  names.forEach(release);
  addEventListener("pageshow", () => names.forEach(hold), { once: true });
});

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @param {string} name */
export function hold(name) {
  if (ownHolds.has(name)) {
    return;
  }
  const released = new Promise((resolve) => ownHolds.set(name, () => resolve(undefined)));
  navigator.locks?.request(name, { mode: "shared" }, () => released).catch(() => {});
}

/** @param {string} name */
export function release(name) {
  ownHolds.get(name)?.();
  ownHolds.delete(name);
}

/** @returns {Promise<Set<string>>} */
async function askOtherTabs() {
  const names = new Set(ownHolds.keys());
  /** @param {MessageEvent} event */
  const listen = (event) => Array.isArray(event.data) && event.data.forEach((name) => names.add(name));
  otherTabs.addEventListener("message", listen);
  otherTabs.postMessage("who holds what?");
  await pause(ANSWER_MS);
  otherTabs.removeEventListener("message", listen);
  return names;
}

/** @returns {Promise<Set<string>>} by any tab, this one too */
export async function heldNames() {
  try {
    const { held = [] } = await navigator.locks.query();
    return new Set(held.map((lock) => lock.name ?? ""));
  } catch {
    return askOtherTabs();
  }
}
