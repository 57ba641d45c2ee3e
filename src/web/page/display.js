// What SDL leaves undone about the canvas: full screen, density and drawing without WebGL.

import { canvas } from "./elements.js";
import { playerAsked } from "./gesture.js";
import { showNotice } from "./notice.js";

/** @import { Game, PixelSink } from "./engine.js" */

const isFullscreen = () => Boolean(document.fullscreenElement);

/**
 * @param {Game} game
 * @param {boolean} on
 */
export async function setFullscreen(game, on) {
  if (on === isFullscreen()) return;
  try {
    if (!on) {
      await document.exitFullscreen();
      return;
    }
    await playerAsked();
    await document.documentElement.requestFullscreen();
  } catch {
    game.followFullscreen(isFullscreen());
    showNotice(window.say("The browser does not allow full screen here."));
    return;
  }
  // Where it can, a tap on Esc then pauses, and only holding it leaves full screen.
  await navigator.keyboard?.lock(["Escape"]).catch(() => undefined);
}

/** @param {Game} game */
export function followFullscreen(game) {
  document.addEventListener("fullscreenchange", () => {
    game.followFullscreen(isFullscreen());
  });
}

/** SDL measures only on a resize, and a move to a denser screen need not be one. */
export function followDensity() {
  const follow = () => {
    dispatchEvent(new UIEvent("resize"));
    followDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", follow, {
    once: true,
  });
}

/**
 * Where SDL puts what the processor drew, if there is no WebGL. It draws in the page's own pixels
 * then, however dense it has made the canvas.
 * @returns {PixelSink}
 */
export function pixelSink() {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("The browser gives the game nothing to draw on.");
  return {
    createImageData: (width, height) => new ImageData(width, height),
    putImageData(image) {
      if (canvas.width !== image.width) canvas.width = image.width;
      if (canvas.height !== image.height) canvas.height = image.height;
      context.putImageData(image, 0, 0);
    },
  };
}
