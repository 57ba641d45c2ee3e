// A level as a map of Tiled's. It takes a level with errors too, so that they can be mended.

var LevelReader = class {
  /**
   * @param {LevelSchema} schema
   * @param {Tileset} tileset
   */
  constructor(schema, tileset) {
    this.schema = schema;
    this.tileset = tileset;
  }

  /** @param {unknown} level */
  mapOf(level) {
    if (!JsonText.isObject(level) || !JsonText.isList(level.map) || level.map.length === 0) {
      throw new Error('This is not a level of Yesterself: it has no "map".');
    }
    const rows = level.map.map(String);
    const map = new TileMap();
    map.setSize(Math.max(...rows.map((row) => row.length)), rows.length);
    map.setTileSize(this.tileset.tileWidth, this.tileset.tileHeight);
    map.backgroundColor = "#1d2233";
    map.addTileset(this.tileset);
    map.addLayer(this.tileLayerOf(rows, map));

    const rest = Object.assign({}, level);
    delete rest.map;
    for (const list of this.schema.placedLists()) {
      map.addLayer(this.objectLayerOf(list, level[list] || []));
      delete rest[list];
    }
    FieldProperties.set(map, rest, this.schema.level);
    return map;
  }

  /**
   * @param {string[]} rows
   * @param {TileMap} map
   */
  tileLayerOf(rows, map) {
    const tiles = new Map(this.tileset.tiles.map((tile) => [tile.property("symbol"), tile]));
    const layer = new TileLayer("map");
    layer.width = map.width;
    layer.height = map.height;
    const edit = layer.edit();
    rows.forEach((row, y) =>
      Array.from(row).forEach((symbol, x) => {
        const tile = tiles.get(symbol);
        if (tile) {
          edit.setTile(x, y, tile);
        } else if (symbol !== "." && symbol !== " ") {
          throw new Error(`map[${y}]: "${symbol}" at [${x}, ${y}] is not a tile.`);
        }
      }),
    );
    edit.apply();
    return layer;
  }

  /**
   * @param {string} list
   * @param {unknown} items
   */
  objectLayerOf(list, items) {
    if (!JsonText.isList(items)) {
      throw new Error(`"${list}" is not a list.`);
    }
    const layer = new ObjectGroup(list);
    layer.color = list === "things" ? "#ffc857" : "#8fb8de";
    layer.drawOrder = ObjectGroup.IndexOrder;
    for (const [index, item] of items.entries()) {
      const fields = JsonText.isObject(item) ? item : {};
      const form = this.schema.formOf(list, fields.type);
      if (isPair(fields.at)) {
        layer.addObject(this.objectOf(fields, fields.at, form));
      } else if (fields === item && !("at" in fields) && !form.required.includes("at")) {
        // The game chooses its place, so it waits above the map.
        layer.addObject(this.objectOf(fields, [index, -2], form));
      } else {
        throw new Error(`${list}[${index}] has no "at": [x, y].`);
      }
    }
    return layer;
  }

  /**
   * @param {Fields} item
   * @param {[number, number]} at
   * @param {Form} form
   */
  objectOf(item, at, form) {
    const rest = Object.assign({}, item);
    /**
     * A field that the object itself shows is not a property as well.
     * @template T
     * @param {string} name
     * @param {(value: unknown) => value is T} fits
     */
    const take = (name, fits) => {
      const rule = form.rules[name];
      const value = name in item ? item[name] : (rule || {}).default;
      if (!rule || !fits(value)) {
        return undefined;
      }
      delete rest[name];
      return value;
    };
    const isText = (/** @type {unknown} */ value) => typeof value === "string";
    const isNumber = (/** @type {unknown} */ value) => typeof value === "number";
    const size = take("size", isPair) || [take("width", isNumber) || 1, 1];
    delete rest.at;

    const { tileWidth, tileHeight } = this.tileset;
    const object = new MapObject(take("id", isText) || "");
    object.type = take("type", isText) || "";
    object.x = at[0] * tileWidth;
    object.y = at[1] * tileHeight;
    object.width = size[0] * tileWidth;
    object.height = size[1] * tileHeight;
    FieldProperties.set(object, rest, form);
    return object;
  }
};
