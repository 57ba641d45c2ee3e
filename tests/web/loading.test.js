import assert from "node:assert/strict";
import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

import { pack, unpack } from "../../src/web/page/archive.js";
import { builtSite } from "./host.js";
import { twoLoopLevel, written } from "./levels.js";
import { setUp } from "./set_up.js";

/** @import { ServerResponse } from "node:http" */
/** @import { Host } from "./host.js" */
/** @import { Player } from "./player.js" */

const budgetBytes = 2_500_000;

/**
 * @param {Player} player
 * @param {RegExp} message
 */
async function expectFailure(player, message) {
  await player.until(() => document.getElementById("progress")?.hidden);
  assert.ok(await player.page.isVisible("#message"));
  assert.match(await player.page.innerText("#message"), message);
}

/** @param {Player} player */
const keptVersions = (player) =>
  player.page.evaluate(async () => (await caches.keys()).map((name) => name.replace(/.* /, "")));

/**
 * Waits until the browser keeps this version of the site, and no other.
 * @param {Player} player
 * @param {string} version
 */
async function kept(player, version) {
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  for (let tries = 0; tries < 600 && String(await keptVersions(player)) !== version; ++tries) {
    await player.page.waitForTimeout(100);
  }
  assert.deepEqual(await keptVersions(player), [version]);
}

/**
 * Goes as far as the title, while the host holds back the rest. Returns what sends that, or
 * only so much of it.
 * @param {Host} host
 * @param {Player} player
 */
async function visitWithoutRest(host, player) {
  /** @type {Promise<(length?: number) => void>} */
  const asked = new Promise((resolve) => {
    host.faults.set("rest.bin", (bytes, response) => {
      host.faults.clear();
      resolve((length) => response.end(bytes.subarray(0, length)));
    });
  });
  await player.page.goto(host.address, { waitUntil: "commit" });
  await player.uncovered();
  return asked;
}

test("the title shows through WebGL, within the size budget, with no compression by the host", async (t) => {
  const { host, player } = await setUp(t);
  await visitWithoutRest(host, player);
  await player.reach(/Main menu/);
  const sizes = [...host.sent].map(([path, file]) => ({ path, size: file.length }));
  const rest = sizes.find(({ path }) => path.endsWith("rest.bin"))?.size ?? 0;
  const bytes = sizes.reduce((sum, { size }) => sum + size, 0) - rest;
  t.diagnostic(`${bytes} bytes, and ${rest} after the title`);
  assert.ok(bytes <= budgetBytes, `${bytes} bytes`);
  assert.ok(
    await player.page.evaluate(() => !!document.querySelector("canvas")?.getContext("webgl")),
  );
});

test("a choice made before the rest has come waits under a card, which can be given up", async (t) => {
  const { host, player } = await setUp(t);
  const release = await visitWithoutRest(host, player);
  await player.press("ArrowDown", "ArrowDown", "Enter");
  await player.reach(/One moment/);
  await player.press("Escape");
  await player.reach(/Main menu/);
  await player.press("ArrowUp", "ArrowUp", "Enter");
  await player.wait(0.5);
  await player.reach(/One moment/, 0);
  release();
  await player.started();
  for (let presses = 0; presses < 20 && !/Loop 1/.test(await player.page.title()); ++presses) {
    await player.press("Enter");
    await player.wait(0.3);
  }
  await player.reach(/Loop 1/, 0);
});

test("a level dropped before the rest has come opens when it does", async (t) => {
  const { host, folder, player } = await setUp(t);
  const release = await visitWithoutRest(host, player);
  await player.drop([await written(folder, "a.json", twoLoopLevel("Early"))]);
  await player.reach(/One moment/);
  release();
  await player.started();
  await player.reach(/^Early · Loop 1/);
});

test("if the rest fails while the title shows, a message takes its place", async (t) => {
  const { host, player } = await setUp(t);
  const release = await visitWithoutRest(host, player);
  release(100_000);
  await expectFailure(player, /could not be downloaded/);
});

test("the bar follows the download", async (t) => {
  const { host, player } = await setUp(t);
  host.faults.set("game.bin", (bytes, response) =>
    response.write(bytes.subarray(0, bytes.length / 2)),
  );
  await player.page.goto(host.address, { waitUntil: "commit" });
  await player.until(() => (document.querySelector("progress")?.position ?? 0) > 0.49);
  assert.ok(await player.page.isVisible("#progress"));
  assert.ok(
    await player.page.evaluate(() => (document.querySelector("progress")?.position ?? 1) < 0.51),
  );
});

/** @type {[string, string, (bytes: Buffer, response: ServerResponse) => void][]} */
const badDownloads = [
  ["missing", "game.bin", (_, response) => response.writeHead(404).end()],
  ["cut short", "game.bin", (bytes, response) => response.end(bytes.subarray(0, 100_000))],
  ["replaced by a page", "game.bin", (_, response) => response.end("<p>Sign in to this network")],
  ["cut short", "rest.bin", (bytes, response) => response.end(bytes.subarray(0, 100_000))],
  ["missing", "loading.js", (_, response) => response.writeHead(404).end()],
];
for (const [how, file, fault] of badDownloads) {
  test(`${file} ${how} gets a message, and a button that tries again`, async (t) => {
    const { host, player } = await setUp(t);
    host.faults.set(file, fault);
    await player.page.goto(host.address);
    await expectFailure(player, /could not be downloaded/);
    host.faults.clear();
    await Promise.all([
      player.page.waitForEvent("load"),
      player.page.keyboard.press("Tab").then(() => player.page.keyboard.press("Enter")),
    ]);
    await player.started();
    await player.reach(/Main menu/);
  });
}

test("a browser with no WebAssembly is told so", async (t) => {
  const { host, player } = await setUp(t);
  await player.page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await player.page.goto(host.address);
  await expectFailure(player, /cannot run the game/);
});

test("a browser that cannot compile the game is told so", async (t) => {
  const { host, player } = await setUp(t);
  host.faults.set("game.bin", (bytes, response) => {
    const files = unpack(new Uint8Array(gunzipSync(bytes)));
    files.set("engine.wasm", new TextEncoder().encode("\0asm\x63\0\0\0"));
    response.end(gzipSync(pack([...files]), { level: 1 }));
  });
  await player.page.goto(host.address);
  await expectFailure(player, /cannot run the game/);
});

test("a browser with scripts off is told so", async (t) => {
  const { host, player } = await setUp(t, { javaScriptEnabled: false });
  await player.page.goto(host.address);
  assert.ok(await player.page.isVisible("noscript p"));
  assert.ok(!(await player.page.isVisible("#progress")));
});

test("the page opened as a file says that it must be served", async (t) => {
  const { player } = await setUp(t);
  await player.page.goto(pathToFileURL(join(builtSite, "index.html")).href);
  await expectFailure(player, /web server/);
});

test("with no WebGL the game still plays", async (t) => {
  const { host, player } = await setUp(t);
  await player.page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- The proxy passes `this` on.
    prototype.getContext = new Proxy(prototype.getContext, {
      apply: (real, canvas, options) =>
        options[0] === "2d" ? /** @type {unknown} */ (Reflect.apply(real, canvas, options)) : null,
    });
  });
  await player.visit(host.address);
  await player.wait(1);
  const colours = await player.page.evaluate(() => {
    const picture = document
      .querySelector("canvas")
      ?.getContext("2d")
      ?.getImageData(0, 0, 640, 360);
    return new Set(new Uint32Array(picture?.data.buffer ?? new ArrayBuffer(0))).size;
  });
  assert.ok(colours > 100, `${colours} colours`);
});

test("lost graphics pause the game with a message, and it draws again when they are back", async (t) => {
  const { host, player } = await setUp(t);
  await player.visit(host.address);
  const graphics = await player.page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context"),
  );
  await graphics.evaluate((it) => {
    it?.loseContext();
  });
  await player.until(() => !document.getElementById("no-graphics")?.hidden);
  await graphics.evaluate((it) => {
    it?.restoreContext();
  });
  await player.until(() => document.getElementById("no-graphics")?.hidden);
  await player.wait(0.5);
  const colours = await player.page.evaluate(() => {
    window.nextFrame(0.1);
    const pixels = new Uint8Array(640 * 360 * 4);
    const gl = document.querySelector("canvas")?.getContext("webgl");
    gl?.readPixels(0, 0, 640, 360, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return new Set(new Uint32Array(pixels.buffer)).size;
  });
  assert.ok(colours > 100, `${colours} colours`);
});

test("after one visit it starts offline, and a new version replaces the old", async (t) => {
  const { host, folder, player } = await setUp(t);
  const old = (await readdir(builtSite)).find((name) => name.startsWith("v-")) ?? "";
  const runningVersion = async () =>
    (await player.page.getAttribute("script[src]", "src"))?.split("/")[0];
  await player.visit(host.address);
  await kept(player, old);
  host.online = false;
  await player.reload();
  await player.reach(/Main menu/);

  await cp(builtSite, folder, { recursive: true });
  await rename(join(folder, old), join(folder, "v-next"));
  for (const name of ["index.html", "service_worker.js"]) {
    const path = join(folder, name);
    await writeFile(path, (await readFile(path, "utf8")).replaceAll(old, "v-next"));
  }
  host.folder = folder;
  host.online = true;
  await player.reload();
  assert.equal(await runningVersion(), "v-next");
  await kept(player, "v-next");

  host.online = false;
  await player.reload();
  await player.reach(/Main menu/);
  assert.equal(await runningVersion(), "v-next");
});
