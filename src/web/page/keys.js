// Shares the keyboard and the clipboard between the game and the browser. Left alone, SDL would
// take every key.

import { canvas } from "./elements.js";
import { playerAsked } from "./gesture.js";
import { showNotice } from "./notice.js";
import { typingField } from "./typing.js";

/** @import { Engine } from "./engine.js" */

/** With Ctrl or Command. The game's text fields use these too. */
const gameLetters = /^[ZYXCA]$/;
const editorLetters = /^[SOD]$/;
const editorFunctionKeys = /^F(1|[5-9]|10)$/;

/**
 * The letter of a shortcut: the layout's if that is Latin, or else the key's own, as in the game.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  return /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace(/^Key/, "");
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} editing
 */
function belongsToGame(event, editing) {
  if (/^(Control|Meta|Alt|AltGraph|Shift)$/.test(event.key)) return true;
  if (event.getModifierState("AltGraph")) return true;
  const command = event.ctrlKey || event.metaKey;
  if (/^F\d+$/.test(event.key)) return editing && !command && editorFunctionKeys.test(event.key);
  if (!command) return !event.altKey || event.key === "Enter";
  const letter = letterOf(event);
  if (event.shiftKey && letter === "C") return false; // The developer tools.
  if (gameLetters.test(letter)) return true;
  return editing && (editorLetters.test(letter) || /^(Arrow|Backspace|Delete)/.test(event.key));
}

/**
 * Must come before the game opens its window, so that these listeners are ahead of SDL's.
 * @param {Engine} engine
 * @param {() => boolean} editing
 */
export function shareKeys(engine, editing) {
  const onPage = () =>
    ![canvas, typingField, document.body].some((one) => one === document.activeElement);
  addEventListener("keydown", (event) => {
    const composing = event.isComposing || event.key === "Process";
    if (onPage() || composing || !belongsToGame(event, editing())) event.stopImmediatePropagation();
    // While text is typed, SDL leaves Command's shortcuts to the browser as well.
    else if (event.metaKey) event.preventDefault();
  });
  addEventListener("keypress", (event) => {
    // Enter types nothing, and Firefox reports a shortcut's letter here.
    if (onPage() || event.key === "Enter" || event.metaKey) event.stopImmediatePropagation();
  });
  addEventListener("paste", (event) => {
    if (!onPage()) engine.paste(event.clipboardData?.getData("text/plain") ?? "");
  });
  // Ctrl with the wheel is the browser's zoom.
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey && !editing()) event.stopImmediatePropagation();
    },
    { passive: true },
  );
  // The right button erases in the editor.
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  // SDL stops a click from moving the focus, which a framed page needs in order to get keys.
  canvas.addEventListener("pointerdown", () => {
    canvas.focus();
  });
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await playerAsked();
    await navigator.clipboard.writeText(text);
  } catch {
    showNotice(
      window.say("The browser keeps the game from its clipboard. Copy this yourself:"),
      text,
    );
  }
}
