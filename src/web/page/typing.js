// An input method, or a phone's keyboard, needs a real field. This unseen one stands where the
// game's does, and hands on what is composed in it. Plain keys reach the game as ever.

import { canvas, element } from "./elements.js";

/** @import { Engine } from "./engine.js" */

export const typingField = element("typing", HTMLInputElement);

/** @param {Engine} engine */
export function followTyping(engine) {
  const finish = () => {
    if (typingField.value !== "") engine.type(typingField.value);
    else engine.compose("");
    typingField.value = "";
  };
  typingField.addEventListener("compositionupdate", (event) => {
    engine.compose(event.data);
  });
  typingField.addEventListener("compositionend", finish);
  typingField.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) finish();
  });
  // The game pastes for itself.
  typingField.addEventListener("paste", (event) => {
    event.preventDefault();
  });
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} height
 */
export function typeAt(left, top, height) {
  Object.assign(typingField.style, { left: `${left}px`, top: `${top}px`, height: `${height}px` });
  if (document.activeElement === canvas) typingField.focus({ preventScroll: true });
}

export function stopTyping() {
  if (document.activeElement === typingField) canvas.focus();
}
