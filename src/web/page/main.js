// Loads the game and connects it to the page.

import { followDensity, followFullscreen, pixelSink, setFullscreen } from "./display.js";
import { downloadPacked } from "./download.js";
import { canvas, element } from "./elements.js";
import createEngine from "./engine.js";
import { Inbox, offerDownload } from "./files.js";
import { Folder } from "./folder.js";
import { copyText, shareKeys } from "./keys.js";
import { Presence } from "./presence.js";
import { Saves } from "./saves.js";

/** @import { Engine, Game } from "./engine.js" */

const playerFolder = "/player";

/**
 * @param {unknown} error
 * @param {Engine} [engine]
 */
function describe(error, engine) {
  return engine && error instanceof WebAssembly.Exception
    ? engine.getExceptionMessage(error)[1]
    : String(error);
}

/** Nothing, once the failure has been shown. */
async function loadEngine() {
  const progress = element("progress", HTMLProgressElement);
  let wasmBinary;
  try {
    wasmBinary = await downloadPacked(new URL("game.bin", import.meta.url), (bytes) => {
      progress.value = bytes;
    });
  } catch (error) {
    window.showFailure("download", describe(error));
    return undefined;
  }
  try {
    return await createEngine({ canvas, wasmBinary });
  } catch (error) {
    window.showFailure("browser", describe(error));
    return undefined;
  }
}

/** @param {Engine} engine */
function followLinks(engine) {
  const open = () => {
    if (location.hash.length > 1) engine.dropText(location.href);
  };
  addEventListener("hashchange", open);
  open();
}

/**
 * @param {Game} game
 * @param {Presence} presence
 * @param {Saves} saves
 */
function saveOnLeaving(game, presence, saves) {
  addEventListener("pagehide", () => {
    if (!presence.stop()) return;
    game.close();
    saves.storeNow();
  });
  // The Back button may bring back the very page whose game was closed.
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}

/** @param {Engine} engine */
async function play(engine) {
  const inbox = new Inbox(engine);
  const saves = new Saves(new Folder(engine.FS, playerFolder), () => {
    engine.runDiskJobs();
  });
  // At the game's own rate, so that the browser converts it, outside the frame.
  const sound = new AudioContext({ sampleRate: engine.sampleRate });
  engine.SDL2 = { audioContext: sound };
  engine.createContext = pixelSink;
  engine.page = {
    download: offerDownload,
    chooseFiles: () => void inbox.choose("files"),
    chooseFolder: () => void inbox.choose("folder"),
    copy: (text) => void copyText(text),
    address: () => location.href.replace(/#.*/s, ""),
    setFullscreen: (on) => void setFullscreen(game, on),
    synchronise: () => void saves.synchronise(),
  };
  await saves.synchronise();

  shareKeys(engine, () => game.editing());
  const game = new engine.Game(playerFolder);
  if (matchMedia("(pointer: coarse)").matches) engine.expectTouch();
  followLinks(engine);
  followFullscreen(game);
  followDensity();
  inbox.acceptDrops();

  const crash = (/** @type {unknown} */ error) => {
    presence.stop();
    window.showFailure("crash", describe(error, engine));
  };
  const presence = new Presence(game, sound, crash);
  // The game also runs outside its frames: to mix sound, and to save.
  addEventListener("error", (event) => {
    const error = /** @type {unknown} */ (event.error);
    if (error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.Exception) {
      crash(error);
    }
  });
  saveOnLeaving(game, presence, saves);
  element("cover", HTMLElement).hidden = true;
  canvas.focus();
}

/** It is refused on a plain http host and in some private windows, where the game still plays. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service_worker.js", { updateViaCache: "none" });
  } catch (error) {
    console.info("The game will not start offline:", error);
  }
}

const engine = await loadEngine();
if (engine) {
  try {
    await play(engine);
    await keepForOffline();
  } catch (error) {
    window.showFailure("crash", describe(error, engine));
  }
}
