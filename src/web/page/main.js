// Loads the game and connects it to the page.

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
  return error instanceof Error || !engine ? String(error) : engine.getExceptionMessage(error)[1];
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
    // SDL asks for `createContext` where there is no WebGL, to show what the processor drew.
    const createContext = () => canvas.getContext("2d", { alpha: false });
    return await createEngine({ canvas, wasmBinary, createContext });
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
 * @param {Saves} saves
 */
function saveOnLeaving(game, saves) {
  addEventListener("pagehide", () => {
    game.interrupt();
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
  /** @type {Presence | undefined} */
  let presence = undefined;
  engine.page = {
    download: offerDownload,
    chooseFiles: inbox.choose.bind(inbox, "files"),
    chooseFolder: inbox.choose.bind(inbox, "folder"),
    copy: (text) => void copyText(text),
    address: () => location.href.replace(/#.*/s, ""),
    setFullscreen: (on) => void presence?.setFullscreen(on),
    synchronise: () => void saves.synchronise(),
  };
  await saves.synchronise();

  shareKeys(engine, () => game.editing());
  const game = new engine.Game(playerFolder);
  if (matchMedia("(pointer: coarse)").matches) engine.expectTouch();
  followLinks(engine);
  inbox.acceptDrops();
  saveOnLeaving(game, saves);
  presence = new Presence(engine, game);

  addEventListener("error", (event) => {
    const error = /** @type {unknown} */ (event.error);
    if (!(error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.Exception))
      return;
    presence.stop();
    window.showFailure("crash", describe(error, engine));
  });
  canvas.addEventListener("webglcontextlost", () => {
    presence.stop();
    window.showFailure("graphics");
  });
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
