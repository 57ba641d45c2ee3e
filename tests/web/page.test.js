import assert from "node:assert/strict";
import { test } from "node:test";

import { twoLoopLevel, written } from "./levels.js";
import { setUp } from "./set_up.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
const canvasSize = (player) =>
  player.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    return [canvas?.width, canvas?.height];
  });

test("the game fills the page in real pixels, at any size", async (t) => {
  const { host, player } = await setUp(t, { deviceScaleFactor: 1.5 });
  await player.visit(host.address);
  assert.deepEqual(await canvasSize(player), [960, 540]);
  await player.page.setViewportSize({ width: 300, height: 500 });
  await player.until(() => document.querySelector("canvas")?.width === 450);
  await player.wait();
  assert.deepEqual(await canvasSize(player), [450, 750]);
});

test("Alt+Enter goes full screen, also after the browser has left it", async (t) => {
  const { host, player } = await setUp(t);
  await player.visit(host.address);
  for (let round = 0; round < 2; ++round) {
    await player.press("Alt+Enter");
    await player.until(() => document.fullscreenElement);
    await player.page.evaluate(async () => {
      const left = new Promise((resolve) => {
        addEventListener("fullscreenchange", () => document.fullscreenElement ?? resolve(0));
      });
      await Promise.all([document.exitFullscreen(), left]);
    });
    await player.wait();
    assert.equal(await player.page.evaluate(() => document.fullscreenElement), null);
  }
});

test("the game takes its keys, and leaves the browser its shortcuts", async (t) => {
  const { host, folder, player } = await setUp(t);
  await player.page.addInitScript(() => {
    window.keysLeft = [];
    const note = (/** @type {KeyboardEvent} */ event) =>
      setTimeout(() => event.defaultPrevented || window.keysLeft.push(event.key));
    addEventListener("keydown", note, { capture: true });
  });
  await player.visit(host.address);
  await player.drop([await written(folder, "a.json", twoLoopLevel("Keys"))]);
  await player.reach(/Waiting/);
  await player.press("Tab");
  await player.reach(/Timeline/);
  await player.press("Tab", "Space", "ArrowDown", "ArrowRight", "Control+z", "Control+Shift+Z");
  await player.press("F5", "F11", "F12", "Control+r", "Control+l", "Control+=", "Alt+ArrowLeft");
  await player.until(() => window.keysLeft.includes("ArrowLeft"));
  const left = await player.page.evaluate(() => window.keysLeft);
  assert.deepEqual(left, ["F5", "F11", "F12", "r", "l", "=", "ArrowLeft"]);
});

test("there is sound from the first key, and a hidden tab pauses and is silent", async (t) => {
  const { host, folder, player } = await setUp(t);
  await player.page.addInitScript(() => {
    window.loudest = 0;
    let pressed = false;
    addEventListener("keydown", () => (pressed = true), { capture: true });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sound = this;
        void this.suspend();
      }

      // As a browser does when no test drives it.
      async resume() {
        if (pressed) await super.resume();
      }

      /** @param {number[]} sizes */
      createScriptProcessor(...sizes) {
        const node = super.createScriptProcessor(...sizes);
        queueMicrotask(() => {
          node.addEventListener("audioprocess", ({ outputBuffer }) => {
            window.loudest = Math.max(window.loudest, ...outputBuffer.getChannelData(0));
          });
        });
        return node;
      }
    };
  });
  await player.visit(host.address);
  await player.until(() => window.sound.state === "suspended");
  await player.press("ArrowDown");
  await player.until(() => window.loudest > 0.001);

  await player.drop([await written(folder, "a.json", twoLoopLevel("Hidden"))]);
  await player.reach(/Waiting/);
  await player.hold("ArrowRight", 0.5);
  await player.reach(/Playing/);
  // A headless tab is never really hidden.
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  assert.match(await player.page.title(), /Waiting/);
  await player.until(() => window.sound.state === "suspended");
});
