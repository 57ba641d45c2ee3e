// Touches a page with several fingers at once, which Playwright's own touchscreen cannot.

/** @import { CDPSession } from "playwright-core" */
/** @import { Player } from "./player.js" */
/** @typedef {[x: number, y: number]} Place */

export class Fingers {
  #player;
  #session;
  /** @type {Map<number, Place>} */
  #down = new Map();

  /**
   * @param {Player} player
   * @param {CDPSession} session
   */
  constructor(player, session) {
    this.#player = player;
    this.#session = session;
  }

  /** @param {Player} player */
  static async of(player) {
    return new Fingers(player, await player.page.context().newCDPSession(player.page));
  }

  /**
   * Puts a finger down, or moves it.
   * @param {Place} place
   */
  async put(place, id = 0) {
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    this.#down.set(id, place);
    await this.#send(type, [...this.#down]);
  }

  async lift(id = 0) {
    await this.#send(
      "touchEnd",
      [...this.#down].filter(([one]) => one === id),
    );
    this.#down.delete(id);
  }

  /** @param {Place} place */
  async hold(place, seconds = 0.1, id = 0) {
    await this.put(place, id);
    await this.#player.wait(seconds);
    await this.lift(id);
    await this.#player.wait();
  }

  /** @param {Place[]} places */
  async tap(...places) {
    for (const place of places) await this.hold(place);
  }

  /** @param {Place[]} way */
  async drag(...way) {
    for (const place of way) {
      await this.put(place);
      await this.#player.wait();
    }
    await this.lift();
    await this.#player.wait();
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {[number, Place][]} fingers
   */
  async #send(type, fingers) {
    const touchPoints = fingers.map(([id, [x, y]]) => ({ id, x, y }));
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
