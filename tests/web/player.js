// Plays the built site. The test decides when each frame comes and how long it lasts, so that a
// slow machine plays exactly as a fast one does.

import assert from "node:assert/strict";
import { join } from "node:path";

/** @import { Page } from "playwright-core" */

const patienceMs = 120_000;
const longestFrame = 0.1;

/** Runs in the page, before its own scripts. */
export function holdFrames() {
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

  /** Waits for all of the game, so that no test depends on how soon its second part comes. */
  async started() {
    await this.until(() => !document.querySelector("[aria-busy]"));
    await this.uncovered();
  }

  async uncovered() {
    await this.until(() => document.querySelector("#cover[hidden], #progress[hidden]"));
    assert.ok(await this.page.isHidden("#cover"), String(await this.page.textContent("#cover")));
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
    for (
      let left = seconds;
      left > 0 && !title.test(await this.page.title());
      left -= longestFrame
    ) {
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

  /**
   * Answers the file chooser that `ask` opens.
   * @param {() => Promise<void>} ask
   * @param {string[] | string} paths
   */
  async choose(ask, paths) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
    await chooser.setFiles(paths);
  }

  /**
   * Saves the file that `ask` has the game hand out.
   * @param {() => Promise<void>} ask
   * @param {string} folder
   */
  async download(ask, folder) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), ask()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** The link that the game has put on the clipboard. */
  async copiedLink() {
    let text = "";
    for (let tries = 0; tries < 100 && !text.includes("#ys1."); ++tries) {
      await this.wait();
      text = await this.page.evaluate(() => navigator.clipboard.readText());
    }
    return text;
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
