import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { twoLoopLevel, winPack, written } from "./levels.js";
import { setUp } from "./set_up.js";

test("a chosen level opens, and a broken one gets its message", async (t) => {
  const { host, folder, player } = await setUp(t);
  /** @param {string} path */
  const open = async (path) => {
    await player.press("Enter");
    await player.choose(() => player.press("Enter"), path);
  };
  await player.visit(host.address);
  await player.press("ArrowUp");
  await open(await written(folder, "broken.json", '{"map": ['));
  await player.reach(/cannot be opened/);
  await player.press("Enter");
  await open(await written(folder, "Zoë Ж.json", twoLoopLevel("Chosen")));
  await player.reach(/^Chosen · Loop 1/);
});

test("exported saves bring a win to another browser", async (t) => {
  const { host, folder, player } = await setUp(t);
  await player.visit(host.address);
  await winPack(player, folder, "Moved");
  await player.reload();
  await player.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowUp", "Enter");
  await player.reach(/Move saves/);
  const saves = await player.download(async () => {
    await player.press("Enter");
    await player.reach(/exported/i);
  }, folder);

  const elsewhere = await setUp(t);
  await elsewhere.player.visit(elsewhere.host.address);
  await elsewhere.player.drop([saves]);
  await elsewhere.player.reach(/imported/i);
  await elsewhere.player.reload();
  assert.match((await elsewhere.player.stored())["progress.json"] ?? "", /packs\/Moved/);
});

test("the editor saves to the browser, and offers the same level as a download", async (t) => {
  const { host, folder, player } = await setUp(t);
  await player.visit(host.address);
  await player.press("ArrowDown", "ArrowDown", "Enter");
  await player.reach(/Editor/);
  await player.press("Control+s", "m", "y", "Enter");
  await player.wait(0.5);
  const file = await player.download(
    () => player.press("Escape", "ArrowDown", "ArrowDown", "Enter"),
    folder,
  );
  await player.reload();
  const levels = Object.entries(await player.stored()).filter(([path]) =>
    /^levels\/[^/]*\.json$/.test(path),
  );
  assert.deepEqual(
    levels.map(([, text]) => text),
    [await readFile(file, "utf8")],
  );
});
