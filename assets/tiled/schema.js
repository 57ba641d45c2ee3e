// What the level schema says of each field. The other scripts name no kind of thing, so a new one
// needs only a fresh level.schema.json.
//
// Tiled 1.8 has no modules. It runs the scripts of this folder as ES2016, and they share each `var`.
// Its engine loses `this` in some arrow functions, so test every one that uses it.

/**
 * The part of JSON Schema that level.schema.json uses.
 * @typedef {object} Rule
 * @property {string} [$ref]
 * @property {string} [description]
 * @property {string} [type]
 * @property {unknown} [default]
 * @property {unknown[]} [enum]
 * @property {Rule[]} [anyOf]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {string} [pattern]
 * @property {Rule} [items]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 * @property {string[]} [required]
 * @property {Record<string, Rule>} [properties]
 * @property {Record<string, Rule>} [definitions]
 */

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{ rules: Record<string, Rule>, required: string[] }} Form */

var LevelSchema = class {
  /** @param {Rule} root */
  constructor(root) {
    this.definitions = root.definitions || {};
    /** @type {Form} */
    this.level = { rules: root.properties || {}, required: [] };
  }

  /** The level's lists of what stands on the map, such as `things`. */
  placedLists() {
    return Object.keys(this.level.rules).filter((list) => "at" in this.formOf(list, "").rules);
  }

  /**
   * The fields of an item of a list, with those of its type if that is known.
   * @param {string} list
   * @param {unknown} type
   * @returns {Form}
   */
  formOf(list, type) {
    const items = (this.level.rules[list] || {}).items || {};
    const shared = this.definitions[String(items.$ref).replace("#/definitions/", "")] || items;
    const types = ((shared.properties || {}).type || {}).enum || [];
    const own = (types.includes(type) && this.definitions[String(type)]) || {};
    // The order is the one in which the game writes them.
    const first =
      "type" in (shared.properties || {})
        ? ["type", "id", "at"].filter((name) => name in (shared.properties || {}))
        : [];
    /** @type {Record<string, Rule>} */
    const rules = {};
    first.forEach((name) => (rules[name] = {}));
    return {
      rules: Object.assign(rules, own.properties, shared.properties),
      required: (shared.required || []).concat(own.required || []),
    };
  }

  /**
   * @param {unknown} value
   * @param {Rule} rule
   * @returns {boolean}
   */
  static allows(value, rule) {
    /** @type {(amount: number, least?: number, most?: number) => boolean} */
    const within = (amount, least = -Infinity, most = Infinity) =>
      least <= amount && amount <= most;
    if (rule.enum) {
      return rule.enum.includes(value);
    }
    if (rule.anyOf) {
      return rule.anyOf.some((choice) => LevelSchema.allows(value, choice));
    }
    switch (rule.type) {
      case "boolean":
        return typeof value === "boolean";
      case "integer":
        return Number.isInteger(value) && within(Number(value), rule.minimum, rule.maximum);
      case "number":
        return typeof value === "number" && within(value, rule.minimum, rule.maximum);
      case "string":
        return (
          typeof value === "string" &&
          within(Array.from(value).length, rule.minLength, rule.maxLength) &&
          new RegExp(rule.pattern || "").test(value)
        );
      case "array":
        return (
          Array.isArray(value) &&
          within(value.length, rule.minItems, rule.maxItems) &&
          value.every((item) => LevelSchema.allows(item, rule.items || {}))
        );
      default:
        return true;
    }
  }

  /**
   * @param {Fields} fields
   * @param {Form} form
   * @returns {string[]}
   */
  static faultsIn(fields, form) {
    const known = Object.keys(form.rules);
    const faults = form.required
      .filter((name) => !(name in fields))
      .map((name) => `"${name}" is missing. ${LevelSchema.takes(form.rules[name] || {})}`);
    for (const name of Object.keys(fields)) {
      const rule = form.rules[name];
      if (!rule || !known.includes(name)) {
        faults.push(`there is no field "${name}". The fields are ${known.join(", ")}.`);
      } else if (!LevelSchema.allows(fields[name], rule)) {
        const shown = JSON.stringify(fields[name]).slice(0, 60);
        faults.push(`"${name}" cannot be ${shown}. ${LevelSchema.takes(rule)}`);
      }
    }
    return faults;
  }

  /**
   * A sentence that says which values will do.
   * @param {Rule} rule
   */
  static takes(rule) {
    const told = /Takes (.*)$/.exec(rule.description || "");
    return `It takes ${told ? told[1] : `one of ${(rule.enum || []).join(", ")}.`}`;
  }
};
