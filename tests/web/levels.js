// A small level for the tests, and how it is won.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** @import { Player } from "./player.js" */

/**
 * One self must stand on the plate while another fetches the core. Every run ends at a wall, and
 * a jump from the pod reaches the upper floor, which is in the pod too.
 * @param {string} name
 */
export function twoLoopLevel(name) {
  const map = [
    "##########",
    "#....#...#",
    "#........#",
    "#.......C#",
    "#=########",
    "#P.......#",
    "##########",
  ];
  const things = [
    { type: "plate", at: [8, 5], signal: "a" },
    { type: "door", at: [5, 2], when: "a" },
  ];
  return JSON.stringify({ name, map, things });
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {string | Buffer} content
 */
export async function written(folder, name, content) {
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  return path;
}

/** @typedef {"left" | "right" | "jump" | "warp"} Move */

/**
 * @param {Player} player
 * @param {(move: Move, seconds: number) => Promise<void>} hold
 */
export async function winInTwoLoops(player, hold) {
  await player.reach(/Loop 1 · 0 s · Waiting/);
  await hold("right", 3.4);
  await hold("warp", 0.1);
  await player.reach(/Loop 2 · 0 s · Waiting/);
  await hold("jump", 0.4);
  await hold("right", 1.5);
  await hold("left", 1.3);
  await hold("warp", 0.1);
  await player.reach(/Won/);
}

/** @param {Player} player */
export function winByKeys(player) {
  const keys = { left: "ArrowLeft", right: "ArrowRight", jump: "Space", warp: "Enter" };
  return winInTwoLoops(player, (move, seconds) => player.hold(keys[move], seconds));
}

/**
 * Wins the one level of a new pack, whose progress the game then keeps.
 * @param {Player} player
 * @param {string} folder
 * @param {string} name
 */
export async function winPack(player, folder, name) {
  await written(folder, `${name}/level.json`, twoLoopLevel(name));
  await player.drop([`${folder}/${name}`]);
  await winByKeys(player);
}
