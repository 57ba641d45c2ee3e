// A line over the game, for what only the page knows. The game goes on beneath it.

import { canvas, element } from "./elements.js";

const shownForMs = 15_000;
const notice = element("notice", HTMLElement);
const field = element("notice-copy", HTMLInputElement);
let timer = 0;

function closeNotice() {
  notice.hidden = true;
  canvas.focus();
}

element("notice-close", HTMLButtonElement).addEventListener("click", closeNotice);
field.addEventListener("keydown", (event) => {
  if (event.key === "Escape" || event.key === "Enter") closeNotice();
});

/**
 * @param {string} text
 * @param {string} [toCopy] Shown selected, until the player closes the notice.
 */
export function showNotice(text, toCopy) {
  element("notice-text", HTMLElement).textContent = text;
  notice.hidden = false;
  field.hidden = toCopy === undefined;
  clearTimeout(timer);
  if (toCopy === undefined) {
    timer = window.setTimeout(closeNotice, shownForMs);
  } else {
    field.value = toCopy;
    field.focus();
    field.select();
  }
}
