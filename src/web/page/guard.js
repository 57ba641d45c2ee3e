// Shows why the game cannot go on. It is part of the page itself, in syntax that any browser
// reads, so that it works when nothing else can be fetched or understood.
(function () {
  var words = wordsForBrowser();
  /** @param {string} english */
  function say(english) {
    return words[english] || english;
  }
  window.say = say;
  var messages = {
    download: say("The game could not be downloaded. Check your connection, and try again."),
    browser: say(
      "This browser cannot run the game. A recent Chrome, Edge, Firefox or Safari is needed.",
    ),
    file: say(
      "The game cannot start from a file. Put its folder on a web server, or use ./run serve.",
    ),
    crash: say("The game has stopped because of a fault. What was saved is safe."),
  };
  var shown = false;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** In the first of the browser's languages that the game speaks. */
  function wordsForBrowser() {
    /** @type {unknown} */
    var parsed = JSON.parse(element("words").textContent);
    var all = /** @type {Record<string, Record<string, string>>} */ (parsed);
    var codes = ["en"].concat(Object.keys(all));
    for (var wanted = 0; wanted < navigator.languages.length; wanted++) {
      var language = String(navigator.languages[wanted]).split("-")[0];
      for (var known = 0; known < codes.length; known++) {
        var code = String(codes[known]);
        if (code.split("_")[0] !== language) continue;
        document.documentElement.lang = code.replace("_", "-");
        return all[code] || {};
      }
    }
    return {};
  }

  Array.prototype.forEach.call(
    document.querySelectorAll("[data-say]"),
    function (/** @type {Element} */ one) {
      one.textContent = say(one.textContent);
    },
  );

  window.showFailure = function (cause, detail) {
    if (shown) return;
    shown = true;
    element("message").textContent = messages[cause];
    element("detail").textContent = detail || "";
    element("progress").hidden = true;
    element("reload").hidden = cause === "browser" || cause === "file";
    element("cover").hidden = false;
    element("cover").focus(); // Or the game would keep the keys.
  };

  window.showGame = function () {
    if (shown) return;
    element("cover").hidden = true;
    element("canvas").focus();
  };

  element("reload").onclick = element("restart").onclick = function () {
    location.reload();
  };

  addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) window.showFailure("download");
      else if (event.error instanceof SyntaxError && !element("cover").hidden) {
        window.showFailure("browser", event.message);
      }
    },
    true,
  );

  if (location.protocol === "file:") window.showFailure("file");
  if (!window.WebAssembly || !window.DecompressionStream || !navigator.userActivation)
    window.showFailure("browser");
})();
