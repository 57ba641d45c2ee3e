// A map of Tiled's as a level, or the reasons why it cannot be one.

/** @typedef {{ object: MapObject, fields: Fields }} Placed */

var LevelWriter = class {
  /**
   * @param {LevelSchema} schema
   * @param {TileMap} map
   */
  constructor(schema, map) {
    this.schema = schema;
    this.map = map;
    /** @type {string[]} */
    this.faults = [];
  }

  /** The level, which is whole only if `faults` is then empty. */
  levelOfMap() {
    const { map, schema } = this;
    const most = (schema.level.rules.map || {}).maxItems || 0;
    if (map.infinite || map.orientation !== TileMap.Orthogonal) {
      this.faults.push("The map must be orthogonal, and not infinite.");
    } else if (Math.max(map.width, map.height) > most) {
      this.faults.push(`The map must be at most ${most} tiles each way.`);
    }
    if (this.faults.length > 0) {
      return {};
    }
    const layers = LevelWriter.layersIn(map);
    const fields = FieldProperties.get(map, schema.level);
    fields.map = this.rowsOf(/** @type {TileLayer[]} */ (layers.filter((one) => one.isTileLayer)));
    for (const list of schema.placedLists()) {
      const placed = layers
        .filter((layer) => layer.isObjectLayer && LevelWriter.listOf(layer, schema) === list)
        .map((layer) => Array.from(/** @type {ObjectGroup} */ (layer).objects))
        .reduce((all, objects) => all.concat(objects), [])
        .map((object) => ({ object, fields: this.fieldsOf(object, list) }));
      this.checkNames(placed);
      if (placed.length > 0) {
        fields[list] = placed.map((item) => item.fields);
      }
    }
    const level = FieldProperties.tidy(fields, schema.level);
    for (const fault of LevelSchema.faultsIn(level, schema.level)) {
      this.faults.push(`The map's properties: ${fault}`);
    }
    return level;
  }

  /**
   * From the bottom up, with groups opened.
   * @param {TileMap | GroupLayer} parent
   * @returns {Layer[]}
   */
  static layersIn(parent) {
    return Array.from({ length: parent.layerCount }, (_, index) => parent.layerAt(index))
      .map((layer) =>
        layer.isGroupLayer ? LevelWriter.layersIn(/** @type {GroupLayer} */ (layer)) : [layer],
      )
      .reduce((all, layers) => all.concat(layers), []);
  }

  /**
   * An object layer holds things, unless it has the name of another list.
   * @param {Layer} layer
   * @param {LevelSchema} schema
   */
  static listOf(layer, schema) {
    return schema.placedLists().includes(layer.name) ? layer.name : "things";
  }

  /** @param {TileLayer[]} layers */
  rowsOf(layers) {
    const topFirst = layers.slice().reverse();
    const rows = Array.from({ length: this.map.height }, (_, y) =>
      Array.from({ length: this.map.width }, (_, x) => this.symbolAt(topFirst, x, y)).join(""),
    );
    for (const [symbol, name] of Object.entries({ P: "pod", C: "core" })) {
      const count = rows.join("").split(symbol).length - 1;
      if (count !== 1) {
        this.faults.push(`The map needs one ${name}, and has ${count}.`);
      }
    }
    return rows;
  }

  /**
   * @param {TileLayer[]} topFirst
   * @param {number} x
   * @param {number} y
   */
  symbolAt(topFirst, x, y) {
    const layer = topFirst.find((one) => one.tileAt(x, y));
    const tile = layer && layer.tileAt(x, y);
    if (!layer || !tile) {
      return ".";
    }
    const symbol = tile.property("symbol");
    const row = (this.schema.level.rules.map || {}).items || {};
    if (typeof symbol === "string" && symbol.length === 1 && LevelSchema.allows(symbol, row)) {
      return symbol;
    }
    const text = `Layer "${layer.name}": the tile at [${x}, ${y}] is not one of Yesterself's.`;
    this.faults.push(text);
    return ".";
  }

  /**
   * @param {MapObject} object
   * @param {string} list
   */
  fieldsOf(object, list) {
    const form = this.schema.formOf(list, object.type);
    const typeRule = form.rules.type;
    if (typeRule && !LevelSchema.allows(object.type, typeRule)) {
      this.blame(object, `its type cannot be "${object.type}". ${LevelSchema.takes(typeRule)}`);
      return {};
    }
    const given = FieldProperties.get(object, form);
    const names = { type: typeRule ? object.type : "", id: form.rules.id ? object.name : "" };
    const fields = FieldProperties.tidy(
      Object.assign(names, this.placeOf(object, form), given),
      form,
    );
    LevelSchema.faultsIn(fields, form).forEach((fault) => this.blame(object, fault));
    this.checkOnMap(object, fields, form);
    return fields;
  }

  /**
   * `at`, and the size if it is not the default, to the nearest tile.
   * @param {MapObject} object
   * @param {Form} form
   */
  placeOf(object, form) {
    const { tileWidth, tileHeight } = this.map;
    const isPoint = object.width === 0 && object.height === 0;
    const whole = ((form.rules.at || {}).items || {}).type === "integer";
    const snap = whole ? (isPoint ? Math.floor : Math.round) : Number;
    // Tiled holds a tile object by its bottom left corner.
    const top = object.y - (object.tile ? object.height : 0);
    /** @type {Fields} */
    const place = {};
    if (snap(top / tileHeight) >= 0 || form.required.includes("at")) {
      place.at = [snap(object.x / tileWidth), snap(top / tileHeight)];
    }
    if (object.rotation !== 0 || ![MapObject.Rectangle, MapObject.Point].includes(object.shape)) {
      this.blame(object, "it must be a rectangle or a point, and not rotated.");
    }
    const width = Math.max(1, Math.round(object.width / tileWidth));
    const height = Math.max(1, Math.round(object.height / tileHeight));
    const name = form.rules.size ? "size" : "width";
    const rule = form.rules[name];
    const size = name === "size" ? [width, height] : width;
    if ((height > 1 && name !== "size") || (width > 1 && !rule)) {
      this.blame(object, `it must be one tile ${rule ? "high" : "in size"}.`);
    } else if (rule && !isPoint && JsonText.inline(size) !== JsonText.inline(rule.default)) {
      place[name] = size;
    }
    return place;
  }

  /**
   * @param {MapObject} object
   * @param {Fields} fields
   * @param {Form} form
   */
  checkOnMap(object, fields, form) {
    const valueOf = (/** @type {string} */ name) =>
      name in fields ? fields[name] : (form.rules[name] || {}).default;
    const size = valueOf("size");
    const [width, height] = isPair(size) ? size : [Number(valueOf("width")) || 1, 1];
    for (const name of Object.keys(fields)) {
      const value = fields[name];
      const told = (form.rules[name] || {}).description || "";
      const tiles = /Takes a tile/.test(told)
        ? [value]
        : /Takes a list.* tiles/.test(told) && value;
      const outside = (JsonText.isList(tiles) ? tiles : [])
        .filter(isPair)
        .find(([x, y]) => x + width > this.map.width || y + height > this.map.height);
      if (outside) {
        this.blame(object, `with "${name}" at ${JsonText.inline(outside)} it is outside the map.`);
      }
    }
  }

  /**
   * That no id is used twice, and that something drives each signal.
   * @param {Placed[]} placed
   */
  checkNames(placed) {
    const driven = placed.map((item) => item.fields.signal);
    const ids = placed.map((item) => item.fields.id);
    for (const [index, { object, fields }] of placed.entries()) {
      if (fields.id !== undefined && ids.indexOf(fields.id) < index) {
        this.blame(object, "another object has the same name.");
      }
      for (const term of JsonText.isList(fields.when) ? fields.when : [fields.when]) {
        if (typeof term === "string" && !driven.includes(term.replace(/^!/, ""))) {
          this.blame(object, `nothing drives the signal of "${term}".`);
        }
      }
    }
  }

  /**
   * @param {MapObject} object
   * @param {string} fault
   */
  blame(object, fault) {
    const x = Math.floor(object.x / this.map.tileWidth);
    const y = Math.floor(object.y / this.map.tileHeight);
    const names = [object.type, object.name && `"${object.name}"`, `at [${x}, ${y}]`];
    const text = `Object ${object.id} (${names.filter(Boolean).join(" ")}): ${fault}`;
    this.faults.push(text);
  }
};
