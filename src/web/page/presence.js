// Runs the game, and its sound, while the player can see it.

import { canvas, element } from "./elements.js";

/** @import { Game } from "./engine.js" */

export class Presence {
  #game;
  #sound;
  #onFault;
  #graphicsLost = false;
  #watched = false;
  #stopped = false;
  /** @type {number | undefined} */
  #lastFrame;

  /**
   * @param {Game} game
   * @param {AudioContext} sound
   * @param {(error: unknown) => void} onFault
   */
  constructor(game, sound, onFault) {
    this.#game = game;
    this.#sound = sound;
    this.#onFault = onFault;
    for (const event of ["visibilitychange", "resize"]) addEventListener(event, this.#follow);
    // A browser starts sound only from one of these.
    for (const event of ["keydown", "mousedown", "touchend"]) {
      addEventListener(event, this.#followWithSound, { capture: true });
    }
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // This asks for them back.
      this.#setGraphicsLost(true);
    });
    canvas.addEventListener("webglcontextrestored", () => {
      game.resetGraphics();
      this.#setGraphicsLost(false);
    });
    game.frame(0);
    this.#follow();
    requestAnimationFrame(this.#frame);
  }

  /** For good. Returns whether the game was running. */
  stop() {
    const running = !this.#stopped;
    this.#stopped = true;
    this.#watched = false;
    this.#followWithSound();
    return running;
  }

  /** @param {number} now */
  #frame = (now) => {
    if (this.#stopped) return;
    requestAnimationFrame(this.#frame);
    if (!this.#watched) return;
    this.#step((now - (this.#lastFrame ?? now)) / 1000);
    this.#lastFrame = now;
  };

  /** @param {number} seconds */
  #step(seconds) {
    try {
      // The browser says that they are lost only some time after they are.
      if (!canvas.getContext("webgl")?.isContextLost()) this.#game.frame(seconds);
    } catch (error) {
      this.#onFault(error);
    }
  }

  /** @param {boolean} lost */
  #setGraphicsLost(lost) {
    this.#graphicsLost = lost;
    element("no-graphics", HTMLElement).hidden = !lost;
    this.#follow();
  }

  #follow = () => {
    const upright = getComputedStyle(element("upright", HTMLElement)).display !== "none";
    const watched = !document.hidden && !upright && !this.#graphicsLost;
    if (this.#stopped || watched === this.#watched) return;
    this.#watched = watched;
    this.#lastFrame = undefined;
    if (!watched) {
      this.#game.interrupt();
      this.#step(0); // A hidden page gets no more frames, and may be ended without warning.
    }
    this.#followWithSound();
  };

  #followWithSound = () => {
    void (this.#watched ? this.#sound.resume() : this.#sound.suspend());
  };
}
