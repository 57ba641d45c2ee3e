// Lets Tiled open and save Yesterself's levels, as the format "yesterself". See docs/tiled.md.

(() => {
  const folder = FileInfo.path(__filename);
  const mostFaultsShown = 10;

  /** @param {string} path */
  function readJson(path) {
    const file = new TextFile(path, TextFile.ReadOnly);
    file.codec = "UTF-8";
    const text = file.readAll();
    file.close();
    return JsonText.parse(text);
  }

  function loadSchema() {
    return new LevelSchema(/** @type {Rule} */ (readJson(`${folder}/level.schema.json`).value));
  }

  /** @param {string} path */
  function read(path) {
    const { value, hadComments } = readJson(path);
    if (hadComments) {
      tiled.warn(`${path} has comments, which saving will drop.`, () => {});
    }
    const format = /** @type {TilesetFormat} */ (tiled.tilesetFormat("tsx"));
    return new LevelReader(loadSchema(), format.read(`${folder}/tiles.tsx`)).mapOf(value);
  }

  /**
   * @param {TileMap} map
   * @param {string} path
   * @returns {string | undefined} Why nothing was written.
   */
  function write(map, path) {
    const writer = new LevelWriter(loadSchema(), map);
    const level = writer.levelOfMap();
    const faults = writer.faults.slice(0, mostFaultsShown);
    if (faults.length > 0) {
      // On the command line, Tiled prints only these.
      faults.forEach((fault) => console.error(fault));
      return faults.join("\n");
    }
    const file = new TextFile(path, TextFile.WriteOnly);
    file.codec = "UTF-8";
    file.write(JsonText.file(level));
    file.commit();
    return undefined;
  }

  /** Shows every field of the selected objects, or else of the level. */
  function addFields() {
    const map = /** @type {TileMap | null} */ (tiled.activeAsset);
    if (!map || !map.isTileMap) {
      return;
    }
    const schema = loadSchema();
    map.macro("Add Yesterself Fields", () => {
      for (const object of map.selectedObjects) {
        const form = schema.formOf(LevelWriter.listOf(object.layer, schema), object.type);
        FieldProperties.complete(object, form, ["type", "id", "at", "size", "width"]);
      }
      if (map.selectedObjects.length === 0) {
        FieldProperties.complete(map, schema.level, schema.placedLists().concat("map"));
      }
    });
  }

  tiled.registerMapFormat("yesterself", {
    name: "Yesterself level",
    extension: "json",
    read,
    write,
  });

  const action = tiled.registerAction("AddYesterselfFields", addFields);
  action.text = "Add Yesterself Fields";
  action.shortcut = "Ctrl+Shift+Y";
  // There are no menus on the command line.
  if (tiled.menus.includes("Map")) {
    tiled.extendMenu("Map", [{ action: "AddYesterselfFields", before: "MapProperties" }]);
  }
})();
