import assert from "node:assert/strict";
import { test } from "node:test";

import { winPack } from "./levels.js";
import { setUp } from "./set_up.js";

/** @import { Player } from "./player.js" */

/**
 * From the title, by way of the Replays screen.
 * @param {Player} player
 */
async function watchNewestWin(player) {
  await player.press("ArrowDown", "Enter");
  await player.reach(/Replays/);
  await player.wait(0.5);
  await player.press("Enter");
}

test("a two-loop level won by keys is there after a reload", async (t) => {
  const { host, folder, player } = await setUp(t);
  await player.visit(host.address);
  await winPack(player, folder, "Reloaded");
  await player.reload();
  await watchNewestWin(player);
  await player.reach(/Reloaded/);
  await player.reach(/Loop 2/, 60);
});

test("two tabs keep each other's wins, and a closed tab loses none", async (t) => {
  const { host, folder, player, newTab } = await setUp(t);
  const other = await newTab();
  await player.visit(host.address);
  await other.visit(host.address);
  await Promise.all([winPack(player, folder, "Here"), winPack(other, folder, "There")]);
  await Promise.all([player.page.close(), other.page.close()]);

  const later = await newTab();
  await later.visit(host.address);
  const files = await later.stored();
  assert.match(files["progress.json"] ?? "", /packs\/Here/);
  assert.match(files["progress.json"] ?? "", /packs\/There/);
  assert.equal(Object.keys(files).filter((path) => path.startsWith("replays/")).length, 2);
});

test("with storage blocked, the player is told and can still win", async (t) => {
  const { host, folder, player } = await setUp(t);
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await player.visit(host.address);
  assert.match(await player.notice(), /does not let the game save/);
  await winPack(player, folder, "Blocked");
});

test("with storage full, the player is told, and the win is saved once there is room", async (t) => {
  const { host, folder, context, player } = await setUp(t, { serviceWorkers: "block" });
  const session = await context.newCDPSession(player.page);
  const { origin } = new URL(host.address);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.visit(host.address);
  await winPack(player, folder, "Full");
  assert.match(await player.page.innerText("#notice-text"), /storage is full/);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  for (let tries = 0; tries < 600 && !(await player.stored())["progress.json"]; ++tries) {
    await player.page.waitForTimeout(100);
  }
  assert.match((await player.stored())["progress.json"] ?? "", /packs\/Full/);
});
