import assert from "node:assert/strict";
import { test } from "node:test";

import { setUp } from "./set_up.js";

/** @import { Host } from "./host.js" */

/** @param {Host} host */
const languageFiles = (host) =>
  [...host.sent.keys()]
    .map((path) => path.replace(/.*\//, ""))
    .filter((name) => /\.(po|ttf)\./.test(name));

test("English fetches no language and no further font", async (t) => {
  const { host, player } = await setUp(t);
  await player.visit(host.address);
  await player.reach(/Main menu/);
  assert.deepEqual(languageFiles(host), []);
});

test("the browser's language is spoken, with its font and no other", async (t) => {
  const { host, player } = await setUp(t, { locale: "ja-JP" });
  await player.visit(host.address);
  await player.reach(/メニュー/, 120);
  assert.equal(await player.page.getAttribute("html", "lang"), "ja");
  assert.deepEqual(languageFiles(host).sort(), ["font-japanese.ttf.bin", "ja.po.bin"]);
});

test("a language that cannot be fetched leaves English, and says so", async (t) => {
  const { host, player } = await setUp(t, { locale: "de-DE" });
  host.faults.set("de.po.bin", (_bytes, response) => response.writeHead(503).end());
  await player.visit(host.address);
  assert.match(await player.notice(), /Sprache/);
  await player.reach(/Main menu/);
});

test("text from an input method is typed once it is composed", async (t) => {
  const { host, player } = await setUp(t);
  await player.visit(host.address);
  await player.press("ArrowDown", "ArrowDown", "Enter");
  await player.reach(/Editor/);
  await player.press("Control+s", "a");
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Input.imeSetComposition", {
    text: "へや",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await player.wait();
  await session.send("Input.insertText", { text: "部屋" });
  await player.press("b", "Enter");
  await player.reach(/ a部屋b\.json/);
});
