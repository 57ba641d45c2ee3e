// Plays the built site in headless Chromium. The test decides when each frame comes and how long
// it lasts, so that a slow machine plays exactly as a fast one does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

import { Host } from "./host.js";

/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

const patienceMs = Number(process.env.PATIENCE ?? 120_000);
const longestFrame = 0.1;

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/** @type {Browser} */
let browser;
before(async () => {
  browser = await chromium.launch(launchOptions);
});
after(() => browser.close());

/** Runs in the page, before its own scripts. */
function holdFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.nextFrame = (seconds) => {
    now += seconds * 1000;
    for (const callback of waiting.splice(0)) callback(now);
  };
}

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(patienceMs);
  }

  /** @param {string} address */
  async visit(address) {
    await this.page.goto(address);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.until(() => document.getElementById("cover")?.hidden);
    await this.wait(0);
  }

  /** @param {() => unknown} condition Run in the page. */
  async until(condition) {
    await this.page.waitForFunction(condition, undefined, { polling: 50 });
  }

  /** Lets the game run. */
  async wait(seconds = longestFrame) {
    let left = seconds;
    do {
      const step = Math.min(left, longestFrame);
      await this.page.evaluate((length) => {
        window.nextFrame(length);
      }, step);
      left -= step;
    } while (left > 0.001);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait();
    }
  }

  /**
   * @param {string} key
   * @param {number} seconds
   */
  async hold(key, seconds) {
    await this.page.keyboard.down(key);
    await this.wait(seconds);
    await this.page.keyboard.up(key);
    await this.wait();
  }

  /**
   * The page's title names the screen, and in play the loop, the time and the state.
   * @param {RegExp} title
   */
  async reach(title, seconds = 15) {
    for (let left = seconds; left > 0 && !title.test(await this.page.title()); left -= longestFrame) {
      await this.wait();
    }
    assert.match(await this.page.title(), title);
  }

  /**
   * Drags files from the disk, or text, on to the page.
   * @param {string[] | string} what
   */
  async drop(what) {
    const session = await this.page.context().newCDPSession(this.page);
    const content = Array.isArray(what)
      ? { items: [], files: what }
      : { items: [{ mimeType: "text/plain", data: what }] };
    const data = { ...content, dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** The text over the game, once there is some. */
  async notice() {
    await this.until(() => !document.getElementById("notice")?.hidden);
    return this.page.innerText("#notice-text");
  }

  /** @returns {Promise<Record<string, string>>} The text of each file in the browser's storage. */
  stored() {
    return this.page.evaluate(async () => {
      /** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
      const result = (request) =>
        new Promise((resolve) => {
          request.onsuccess = () => {
            resolve(request.result);
          };
        });
      const database = await result(indexedDB.open("yesterself"));
      const reading = database.transaction("files").objectStore("files").getAll();
      const files = /** @type {{ path: string, bytes: Uint8Array }[]} */ (
        /** @type {unknown} */ (await result(reading))
      );
      database.close();
      return Object.fromEntries(
        files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]),
      );
    });
  }
}

/**
 * A host, a browser profile that has never seen it, and a folder, which all last for one test.
 * The test fails if the page asks another host for anything.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [options]
 */
export async function setUp(test, options) {
  const host = await new Host().start();
  const folder = await mkdtemp(join(tmpdir(), "yesterself-"));
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  await context.addInitScript(holdFrames);
  /** @type {string[]} */
  const strays = [];
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(host.address)) strays.push(url);
  });
  test.after(async () => {
    await context.close();
    host.stop();
    await rm(folder, { recursive: true });
    assert.deepEqual(strays, []);
  });
  const newTab = async () => new Player(await context.newPage());
  return { host, folder, context, newTab, player: await newTab() };
}
