// Runs the game, and its sound, while the player can see it.

import { element } from "./elements.js";
import { showNotice } from "./notice.js";

/** @import { Engine, Game } from "./engine.js" */

export class Presence {
  #engine;
  #game;
  #watched = true;
  #stopped = false;
  /** @type {number | undefined} */
  #lastFrame;

  /**
   * @param {Engine} engine
   * @param {Game} game
   */
  constructor(engine, game) {
    this.#engine = engine;
    this.#game = game;
    for (const event of ["visibilitychange", "resize"]) {
      addEventListener(event, () => {
        this.#follow();
      });
    }
    // A browser starts sound only from one of these.
    for (const event of ["keydown", "mousedown", "touchend"]) {
      addEventListener(
        event,
        () => {
          this.#followWithSound();
        },
        { capture: true },
      );
    }
    document.addEventListener("fullscreenchange", () => {
      game.followFullscreen(document.fullscreenElement !== null);
    });
    game.frame(0);
    this.#follow();
    requestAnimationFrame(this.#frame);
  }

  /** For good. */
  stop() {
    this.#stopped = true;
    this.#watched = false;
    this.#followWithSound();
  }

  /** @param {boolean} on */
  async setFullscreen(on) {
    if (on === (document.fullscreenElement !== null)) return;
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#game.followFullscreen(!on);
      showNotice("The browser does not allow full screen here.");
      return;
    }
    // Where it can, a tap on Esc then pauses, and only holding it leaves full screen.
    if (on) await navigator.keyboard?.lock(["Escape"]).catch(() => undefined);
  }

  /** @param {number} now */
  #frame = (now) => {
    if (this.#stopped) return;
    if (this.#watched) {
      this.#game.frame((now - (this.#lastFrame ?? now)) / 1000);
      this.#lastFrame = now;
    }
    requestAnimationFrame(this.#frame);
  };

  #follow() {
    const upright = getComputedStyle(element("upright", HTMLElement)).display !== "none";
    const watched = !document.hidden && !upright;
    if (this.#stopped || watched === this.#watched) return;
    this.#watched = watched;
    this.#lastFrame = undefined;
    if (!watched) this.#game.interrupt();
    this.#followWithSound();
  }

  #followWithSound() {
    const sound = this.#engine.SDL2?.audioContext;
    void (this.#watched ? sound?.resume() : sound?.suspend());
  }
}
