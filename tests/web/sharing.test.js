import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { twoLoopLevel, winByKeys, written } from "./levels.js";
import { setUp } from "./set_up.js";

const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };
/** As the desktop's `share` command printed it. */
const code = readFileSync(
  new URL("../formats/1/codes/every-thing.txt", import.meta.url),
  "utf8",
).trim();

test("a link opens straight into its level, and a cut-off one is refused", async (t) => {
  const { host, player } = await setUp(t);
  await player.visit(`${host.address}#${code}`);
  await player.reach(/^Every thing .* Loop 1 · 0 s · Waiting/i);
  await player.page.goto(`${host.address}#${code.slice(0, 200)}`);
  await player.reach(/cannot be opened/);
  await player.press("Enter");
  await player.reach(/^Every thing/i);
});

test("the link to a win plays it for someone else, followed or pasted", async (t) => {
  const { host, folder, player, newTab } = await setUp(t, withClipboard);
  await player.visit(host.address);
  await player.drop([await written(folder, "a.json", twoLoopLevel("Shown"))]);
  await winByKeys(player);
  await player.press("Escape");
  await player.reach(/Level complete/);
  await player.press("ArrowUp", "ArrowUp", "Enter");
  const link = await player.copiedLink();
  assert.ok(link.startsWith(`${host.address}#ys1.`), link);

  const friend = await newTab();
  await friend.visit(link);
  await friend.reach(/^Shown · Loop 2 .* Replay/);
  await friend.press("Escape");
  await friend.reach(/Main menu/);
  await friend.press("Control+v");
  await friend.reach(/^Shown .* Replay/);
});

test("a win is downloaded as a GIF", async (t) => {
  const { host, folder, player } = await setUp(t);
  await player.visit(host.address);
  await player.drop([await written(folder, "a.json", twoLoopLevel("Filmed"))]);
  await winByKeys(player);
  await player.press("Escape");
  await player.reach(/Level complete/);
  const film = await player.download(async () => {
    await player.press("ArrowUp", "ArrowUp", "ArrowUp", "Enter");
    await player.reach(/The GIF is saved/, 300);
  }, folder);
  assert.match(film, /\.gif$/);
  assert.match(readFileSync(film, "latin1"), /^GIF89a.{10000,};$/s);
});

test("with the clipboard refused, the link is shown to be copied", async (t) => {
  const { host, player } = await setUp(t, { permissions: [] });
  await player.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await player.visit(host.address);
  await player.press("ArrowDown", "ArrowDown", "Enter");
  await player.reach(/Editor/);
  await player.press("F8");
  assert.match(await player.notice(), /Copy this yourself/);
  await player.page.goto(await player.page.inputValue("#notice-copy"));
  await player.reach(/Loop 1 · 0 s · Waiting/);
});
