// Gives each test a host of its own, and a fresh profile in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

import { Host } from "./host.js";
import { holdFrames, Player } from "./player.js";

/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContextOptions } from "playwright-core" */

const launchOptions = {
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
