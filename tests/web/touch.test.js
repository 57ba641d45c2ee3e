import assert from "node:assert/strict";
import { test } from "node:test";
import { Fingers } from "./fingers.js";
import { twoLoopLevel, winInTwoLoops, written } from "./levels.js";
import { setUp } from "./set_up.js";

/** @import { Place } from "./fingers.js" */
/** @import { TestContext } from "node:test" */

const sideways = { width: 844, height: 390 };
const phone = { viewport: sideways, hasTouch: true, isMobile: true };

/** @type {Record<"left" | "right" | "jump" | "warp" | "sky", Place>} */
const places = {
  left: [30, 317],
  right: [116, 317],
  jump: [792, 334],
  warp: [800, 249],
  sky: [420, 60],
};

/**
 * @param {TestContext} t
 * @param {string} level
 */
async function playOnPhone(t, level) {
  const { host, folder, player } = await setUp(t, phone);
  await player.visit(host.address);
  await player.drop([await written(folder, "a.json", level)]);
  await player.reach(/Waiting/);
  const fingers = await Fingers.of(player);
  await fingers.tap(places.sky);
  return { player, fingers };
}

test("a two-loop level is won by touch alone", async (t) => {
  const { player, fingers } = await playOnPhone(t, twoLoopLevel("Touched"));
  await winInTwoLoops(player, (move, seconds) => fingers.hold(places[move], seconds));
});

test("one thumb runs while the other jumps", async (t) => {
  const map = ["#......#", "#....C.#", "#P.#####", "########"];
  const { player, fingers } = await playOnPhone(t, JSON.stringify({ map }));
  await fingers.put(places.right, 1);
  await player.wait(0.5);
  await fingers.hold(places.jump, 0.4, 2);
  await player.wait(0.6);
  await fingers.lift(1);
  await fingers.tap(places.warp);
  await player.reach(/Won/);
});

test("a drag along the lanes opens the timeline at that time", async (t) => {
  const { player, fingers } = await playOnPhone(t, twoLoopLevel("Dragged"));
  await fingers.hold(places.right, 3.2);
  await player.reach(/· 3 s/);
  await fingers.drag([400, 310], [200, 290], [20, 290]);
  await player.reach(/· 0 s · Timeline/);
});

test("held upright, it pauses and asks to be turned", async (t) => {
  const { player, fingers } = await playOnPhone(t, twoLoopLevel("Turned"));
  await fingers.hold(places.right, 0.5);
  await player.reach(/Playing/);
  assert.ok(!(await player.page.isVisible("#upright")));
  await player.page.setViewportSize({ width: sideways.height, height: sideways.width });
  await player.until(() => document.title.includes("Waiting"));
  assert.match(await player.page.innerText("#upright"), /turn/i);
});
