// Loads the game and connects it to the page.

import { followDensity, followFullscreen, pixelSink, setFullscreen } from "./display.js";
import { canvas } from "./elements.js";
import { Inbox, offerDownload } from "./files.js";
import { Folder } from "./folder.js";
import { copyText, shareKeys } from "./keys.js";
import { dataOnDemand, loadEngine } from "./loading.js";
import { Presence } from "./presence.js";
import { Saves } from "./saves.js";
import { followTyping, stopTyping, typeAt } from "./typing.js";

/** @import { Engine, Game } from "./engine.js" */

const playerFolder = "/player";

/**
 * @param {unknown} error
 * @param {Engine} engine
 */
function describe(error, engine) {
  return error instanceof WebAssembly.Exception
    ? engine.getExceptionMessage(error)[1]
    : String(error);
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

/**
 * Resolves once the game has all of its data, or never will.
 * @param {Engine} engine
 * @param {Promise<boolean>} rest
 */
async function play(engine, rest) {
  void rest.then((came) => {
    if (came) canvas.removeAttribute("aria-busy");
  });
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
    dataIsComing: () => canvas.hasAttribute("aria-busy"),
    fetchData: dataOnDemand(engine),
    typeAt,
    stopTyping,
    synchronise: () => void saves.synchronise(),
  };
  await saves.synchronise();

  shareKeys(engine, () => game.editing());
  const game = new engine.Game(playerFolder);
  if (matchMedia("(pointer: coarse)").matches) engine.expectTouch();
  followTyping(engine);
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
  window.showGame();
  if (!(await rest)) presence.stop();
}

/** It is refused on a plain http host and in some private windows, where the game still plays. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service_worker.js", { updateViaCache: "none" });
  } catch (error) {
    console.info("The game will not start offline:", error);
  }
}

const loaded = await loadEngine();
if (loaded) {
  const { engine, rest } = loaded;
  try {
    await play(engine, rest);
    await keepForOffline();
  } catch (error) {
    window.showFailure("crash", describe(error, engine));
  }
}
