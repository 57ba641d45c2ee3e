// What a frame costs the page's own thread, in processor time. Chromium runs the graphics driver in
// another process, so this is the game's work and that of writing its WebGL commands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { setUp } from "./set_up.js";

/** @import { Player } from "./player.js" */

/** Frames are timed so many at once, which makes the cost of reading the clock small. */
const framesInBatch = 15;
const batches = 12;

/** Runs in the page. Every triangle is still sent, but an emulated card is spared filling them. */
function countCommands() {
  window.asked = { draws: 0, uploads: 0 };
  const { prototype } = WebGLRenderingContext;
  /**
   * @param {"clear" | "drawArrays" | "texImage2D" | "texSubImage2D"} name
   * @param {(given: unknown[]) => void} notice
   */
  const watch = (name, notice) => {
    const real = /** @type {() => void} */ (Reflect.get(prototype, name));
    const watched = new Proxy(real, {
      apply(target, gl, given) {
        notice(given);
        Reflect.apply(target, gl, given);
      },
    });
    Reflect.set(prototype, name, watched);
  };
  watch("drawArrays", (given) => {
    ++window.asked.draws;
    given[2] = 3;
  });
  watch("clear", (given) => (given[0] = 0));
  watch("texImage2D", () => ++window.asked.uploads);
  watch("texSubImage2D", () => ++window.asked.uploads);
}

/** Runs in the page. SDL finds no sound, so no frame renders music. The page's own call works. */
function goDeaf() {
  window.AudioContext = new Proxy(AudioContext, {
    construct(real) {
      Reflect.deleteProperty(window, "AudioContext");
      return new real();
    },
  });
}

/**
 * Runs in the page, and returns what each frame asked for.
 * @param {{ count: number, seconds: number }} frames
 */
function playFrames({ count, seconds }) {
  return Array.from({ length: count }, () => {
    window.asked = { draws: 0, uploads: 0 };
    window.nextFrame(seconds);
    return window.asked;
  });
}

/** @param {number[]} times */
const median = (times) => times.sort((a, b) => a - b)[batches / 2]?.toFixed(2);

/** @param {Player} player */
async function measure({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const milliseconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  };
  /** @type {Window["asked"][]} */
  const frames = [];
  const timeBatch = async (/** @type {number} */ seconds) => {
    const start = await milliseconds();
    frames.push(...(await page.evaluate(playFrames, { count: framesInBatch, seconds })));
    return ((await milliseconds()) - start) / framesInBatch;
  };
  const whole = [];
  const drawing = [];
  for (let batch = 0; batch < batches; ++batch) {
    whole.push(await timeBatch(1 / 60));
    // A frame in which no time passes has nothing to do but draw.
    drawing.push(await timeBatch(0));
  }
  await session.detach();
  return {
    drawingMs: median(drawing),
    wholeFrameMs: median(whole),
    framesSkipped: frames.filter(({ draws }) => draws === 0).length,
    mostDrawCalls: Math.max(...frames.map(({ draws }) => draws)),
    framesUploading: frames.filter(({ uploads }) => uploads > 0).length,
  };
}

/**
 * @param {RegExp} title Of the loop to watch.
 * @param {string[]} files From the top of the project.
 */
const watching =
  (title, ...files) =>
  async (/** @type {Player} */ player) => {
    await player.drop(
      files.map((file) => fileURLToPath(new URL(`../../${file}`, import.meta.url))),
    );
    await player.reach(/Replay/);
    await player.page.keyboard.down("f");
    await player.reach(title, 60);
    await player.page.keyboard.up("f");
  };

const busiest = "levels/6-paradox/08-the-first-second";
/** @type {Record<string, (player: Player) => Promise<void>>} */
const scenes = {
  busiest: watching(/Loop 4/, `${busiest}.solution.json`, `${busiest}.json`),
  hall: watching(/Loop 4/, "tests/bench/hall.replay.json"),
  town: (player) => player.reach(/Main menu/),
};

for (const [name, open] of Object.entries(scenes)) {
  test(name, async (t) => {
    const { host, player } = await setUp(t, { viewport: { width: 1280, height: 720 } });
    await player.page.addInitScript(countCommands);
    await player.page.addInitScript(goDeaf);
    await player.visit(host.address);
    // The first showing paints the pictures.
    await open(player);
    await measure(player);
    await player.wait(1);
    await player.press("Escape");
    await player.reach(/Main menu/);
    await open(player);
    const cost = await measure(player);
    t.diagnostic(JSON.stringify(cost));
    assert.equal(cost.framesSkipped, 0);
  });
}
